#include <algorithm>
#include <filesystem>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "sheet.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

/// Points along the uniform Catmull-Rom curve, which the game's centripetal one would not follow.
CurveShape sampledUniformly(const std::vector<Vec3>& p) {
  CurveShape shape;
  shape.closed =
      p.size() >= 6 && std::equal(p.begin(), p.begin() + 3, p.end() - 3,
                                  [](auto& a, auto& b) { return glm::distance(a, b) < 1e-5; });
  const std::size_t steps = std::clamp<std::size_t>(maxPoints / p.size(), 1, 16);
  for (std::size_t i = 1; i + 2 < p.size(); ++i) {
    const Cubic piece =
        hermite(p[i], (p[i + 1] - p[i - 1]) / 2.0, p[i + 1], (p[i + 2] - p[i]) / 2.0);
    for (std::size_t step = 0; step < steps; ++step)
      shape.points.push_back(
          piece.position(static_cast<double>(step) / static_cast<double>(steps)));
  }
  if (!shape.closed) shape.points.push_back(p[p.size() - 2]);
  return shape;
}

}  // namespace

RawTrace readSplineFile(std::string_view text, const std::filesystem::path& file) {
  Sheet sheet(text, file);
  bool found = sheet.next();
  while (found && sheet.numericCells() < sheet.cells().size()) found = sheet.next();
  if (!found || sheet.cells().size() > 2)
    sheet.fail("a .sp file starts with its number of points, then has x y z on each line");
  const UpAxis up = sheet.cells().size() == 2 ? UpAxis::Z : UpAxis::Y;

  std::vector<Vec3> points;  // The header's count is often wrong, so it is not used.
  while (sheet.next()) {
    if (points.size() == maxPoints) sheet.fail(tooManyPoints);
    if (sheet.cells().size() != 3)
      sheet.fail(
          fmt::format("a point is x y z, and this line has {} values", sheet.cells().size()));
    points.emplace_back(sheet.number(0), sheet.number(1), sheet.number(2));
  }
  if (points.size() < 4) throw FileError(file, 0, "a .sp curve needs at least 4 points");
  return {sampledUniformly(points), {}, up, true};
}

}  // namespace heartline
