#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "columns.hpp"
#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "sheet.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

Vec3 vectorAt(Sheet& row, std::span<const std::size_t> columns) {
  return {row.number(columns[0]), row.number(columns[1]),
          columns.size() > 2 ? row.number(columns[2]) : 0};
}

/// Whether a first row of 0, 1, 2 is pandas' header: as a point, it would not follow the track.
bool startsAstray(std::span<const Vec3> points) {
  if (points.size() < 4) return false;
  const Vec3 step = points[2] - points[1];
  return glm::distance(points[0], points[1] - step) > 0.8 * glm::length(step);
}

void describe(RawTrace& trace, const Columns& columns) {
  if (trace.unit != 1) trace.notes.push_back(fmt::format("The file's unit is {:g} m.", trace.unit));
  if (columns.position.size() == 2)
    trace.notes.emplace_back("It has only x and y, so it is read as a side profile.");
  if (!columns.ignored.empty())
    trace.warnings.push_back(fmt::format("ignored the column{} {}",
                                         columns.ignored.size() > 1 ? "s" : "",
                                         someOf(columns.ignored, 12)));
}

}  // namespace

RawTrace readPointTable(std::string_view text, const std::filesystem::path& file) {
  Sheet sheet(text, file);
  const std::optional<Columns> columns = findColumns(sheet);
  if (!columns) throw FileError(file, 0, "there are no rows of x, y and z numbers");

  RawTrace trace{.unit = columns->units[0].value_or(1)};
  const Vec3 relative =
      Vec3{trace.unit, columns->units[1].value_or(1), columns->units[2].value_or(1)} / trace.unit;
  double lastNumber = -HUGE_VAL;
  do {
    if (trace.shape.points.size() == maxPoints) sheet.fail(tooManyPoints);
    if (sheet.cells().size() > columns->count) {
      sheet.fail(
          fmt::format("this row has {} cells and the table has {} columns; decimal commas need "
                      "semicolons between cells",
                      sheet.cells().size(), columns->count));
    }
    trace.shape.points.push_back(relative * vectorAt(sheet, columns->position));
    if (!columns->up.empty()) trace.ups.push_back(vectorAt(sheet, columns->up));
    if (!columns->rowNumber) continue;
    const double number = sheet.number(*columns->rowNumber);
    if (number < lastNumber) sheet.fail("the rows are out of order; sort them by No.");
    lastNumber = number;
  } while (sheet.next());

  // Some exporters fill the columns that they do not know with zeros.
  if (std::all_of(trace.ups.begin(), trace.ups.end(), [](auto& up) { return up == Vec3{0}; }))
    trace.ups.clear();
  if (columns->numbered && startsAstray(trace.shape.points)) {
    trace.shape.points.erase(trace.shape.points.begin());
    trace.notes.emplace_back("Its first row only numbers the columns, so it is no point.");
  }
  trace.unitless = columns->up.empty() && !columns->units[0] &&
                   lengthThrough(trace.shape.points) < shortestInMetres;
  describe(trace, *columns);
  return trace;
}

}  // namespace heartline
