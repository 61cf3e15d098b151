#include "heartline/files/trace_file.hpp"

#include <fmt/core.h>

#include "heartline/course/course.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

using Reader = RawTrace (*)(std::string_view, const std::filesystem::path&);

constexpr Names<Reader, 7> readers{{{readPointTable, ".csv"},
                                    {readPointTable, ".tsv"},
                                    {readPointTable, ".txt"},
                                    {readPointTable, ".xyz"},
                                    {readObjFile, ".obj"},
                                    {readSplineFile, ".sp"},
                                    {readElementFile, ".nl2elem"}}};

struct Foreign {
  std::string_view extensions;  ///< Each with a space after it.
  const char* what;
  const char* instead;
};
constexpr std::array<Foreign, 9> foreigners{
    {{".kex ", "a KexEdit project", "export it from KexEdit as a NoLimits 2 element (.nl2elem)"},
     {".fvd ", "an FVD++ project", "export it from FVD++ as a NoLimits 2 element (.nl2elem)"},
     {".td6 .td4 ", "a RollerCoaster Tycoon design",
      "export its centreline as a .csv of x, y and z"},
     {".gpx .kml .kmz ", "a GPS track", "export it as a .csv of x, y and z in metres, not degrees"},
     {".nltrack .nlpack .nlelem ", "a NoLimits 1 file",
      "open it in NoLimits 2, and save it as a park (.nl2park)"},
     {".nl2pkg ", "a NoLimits 2 package",
      "use the park (.nl2park) that it was made from, or export the track as CSV"},
     {".xlsx .xls .ods ", "a spreadsheet", "export its x, y and z as CSV"},
     {".blend .fbx .gltf .glb .dae .3ds .stl .dxf ", "a 3D model",
      "export the track's centreline as .obj"},
     {".zip .7z .rar .gz ", "an archive", "unpack it, and open the track inside"}}};

Trace inGameUnits(RawTrace raw, const TraceOptions& options) {
  const bool zUp = options.up.value_or(raw.up) == UpAxis::Z;
  const auto turned = [&](const Vec3& v) { return zUp ? Vec3{v.x, v.z, -v.y} : v; };
  for (Vec3& up : raw.ups)
    up = turned(up / std::max({std::abs(up.x), std::abs(up.y), std::abs(up.z), 1.0}));
  const double scale = options.scale.value_or(raw.unit);
  for (Machine& machine : raw.machines) machine = machine.scaled(scale);
  for (Vec3& point : raw.shape.points) {
    point = turned(point) * scale;
    const double farthest = std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
    if (farthest <= maxCoordinate) continue;
    throw std::invalid_argument(
        fmt::format("a point lies {:.4g} km out, past the limit of 100; if the file is not in "
                    "metres give --scale (0.01 for centimetres), and --up z if z is up",
                    farthest / 1000));
  }
  return {std::move(raw.name),     std::move(raw.shape),
          std::move(raw.ups),      raw.unitless && !options.scale,
          std::move(raw.machines), std::move(raw.notes),
          std::move(raw.warnings)};
}

}  // namespace

bool isTraceFile(const std::filesystem::path& file) {
  return isParkFile(file) || valueNamed(readers, file.extension().string()).has_value();
}

bool isParkFile(const std::filesystem::path& file) {
  return lowerCase(file.extension().string()) == ".nl2park";
}

std::string readTraceFile(const std::filesystem::path& file) {
  return isParkFile(file) ? readFileUpTo(512, file) : readFile(file);
}

std::optional<std::string> adviceOnForeign(const std::filesystem::path& file) {
  const std::string extension = lowerCase(file.extension().string());
  for (const Foreign& format : foreigners) {
    if (!extension.empty() && format.extensions.find(extension + ' ') != std::string_view::npos)
      return fmt::format("{} is {}, which is not read; {}", extension, format.what, format.instead);
  }
  return std::nullopt;
}

std::string adviceOnUnknown(const std::filesystem::path& file) {
  return fmt::format(
      "{} is not a format that is read; export the track as a .csv of x, y and z. A course ends in "
      ".toml, and another tool's track in .nl2park, {}",
      file.has_extension() ? file.extension().string() : "this", listOf(readers));
}

RawTrace railsUnder(const Centreline& line, std::vector<Vec3> ups, double height) {
  RawTrace trace{{CurveKind::CatmullRom, line.closed}, std::move(ups)};
  trace.shape.points.reserve(line.size());
  for (std::size_t i = 0; i < line.size(); ++i)
    trace.shape.points.push_back(line.points[i].position - height * trace.ups[i]);
  return trace;
}

double lengthThrough(std::span<const Vec3> points) {
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
  return length;
}

Trace parseTrace(std::string_view text, const std::filesystem::path& file,
                 const TraceOptions& options) {
  const std::optional<Reader> read = valueNamed(readers, file.extension().string());
  if (!isTraceFile(file))
    throw FileError(file, 0, adviceOnForeign(file).value_or(adviceOnUnknown(file)));
  if (read && options.coaster) throw FileError(file, 0, "--coaster is for a .nl2park");
  try {
    Trace trace = inGameUnits(
        read ? (*read)(text, file) : readParkFile(text, file, options.coaster), options);
    if (trace.name.empty()) trace.name = file.stem().string();
    const Curve refusesWhatIsTooLongOrShort(trace.shape);
    return trace;
  } catch (const std::invalid_argument& error) {
    throw FileError(file, 0, error.what());
  }
}

}  // namespace heartline
