#include "heartline/files/trace_file.hpp"

#include <fmt/core.h>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

using Reader = RawTrace (*)(std::string_view, const std::filesystem::path&);

constexpr Names<Reader, 5> readers{{{readPointTable, ".csv"},
                                    {readPointTable, ".tsv"},
                                    {readPointTable, ".txt"},
                                    {readSplineFile, ".sp"},
                                    {readElementFile, ".nl2elem"}}};

Trace inGameUnits(RawTrace raw, const TraceOptions& options) {
  const bool zUp = options.up.value_or(raw.up) == UpAxis::Z;
  const auto turned = [&](const Vec3& v) { return zUp ? Vec3{v.x, v.z, -v.y} : v; };
  for (Vec3& up : raw.ups)
    up = turned(up / std::max({std::abs(up.x), std::abs(up.y), std::abs(up.z), 1.0}));
  for (Vec3& point : raw.shape.points) {
    point = turned(point) * options.scale.value_or(1);
    const double farthest = std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
    if (farthest <= maxCoordinate) continue;
    throw std::invalid_argument(
        fmt::format("a point lies {:.4g} km out, past the limit of 100; if the file is not in "
                    "metres give --scale (0.01 for centimetres), and --up z if z is up",
                    farthest / 1000));
  }
  return {"", std::move(raw.shape), std::move(raw.ups), raw.unitless && !options.scale};
}

}  // namespace

bool isTraceFile(const std::filesystem::path& file) {
  return valueNamed(readers, file.extension().string()).has_value();
}

Trace parseTrace(std::string_view text, const std::filesystem::path& file,
                 const TraceOptions& options) {
  const std::optional<Reader> read = valueNamed(readers, file.extension().string());
  if (!read) throw FileError(file, 0, "a track from another tool ends in " + listOf(readers));
  try {
    Trace trace = inGameUnits((*read)(text, file), options);
    trace.name = file.stem().string();
    const Curve refusesWhatIsTooLongOrShort(trace.shape);
    return trace;
  } catch (const std::invalid_argument& error) {
    throw FileError(file, 0, error.what());
  }
}

}  // namespace heartline
