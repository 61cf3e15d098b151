#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "sheet.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

using Triple = std::array<std::size_t, 3>;

struct Columns {
  std::size_t count;
  Triple position;
  std::optional<Triple> up{};
  std::optional<std::size_t> rowNumber{};
};

/// "Pos X (m)" as "posx".
std::string plainName(std::string_view cell) {
  std::string name = lowerCase(cell);
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '.' || c == '-'; });
  if (name.ends_with("(m)") || name.ends_with("[m]")) name.resize(name.size() - 3);
  return name;
}

std::optional<std::size_t> columnNamed(const Sheet& header, const std::string& name) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < header.cells().size(); ++i) {
    if (plainName(header.cells()[i]) != name) continue;
    if (found) header.fail("two columns are named " + header.cells()[i]);
    found = i;
  }
  return found;
}

std::optional<Triple> tripleNamed(const Sheet& header, const std::string& stem) {
  const auto x = columnNamed(header, stem + "x");
  const auto y = columnNamed(header, stem + "y");
  const auto z = columnNamed(header, stem + "z");
  if (x && y && z) return Triple{*x, *y, *z};
  if ((x && y) || (x && z) || (y && z))
    header.fail(fmt::format("the header needs all of {0}x, {0}y and {0}z", stem));
  return std::nullopt;
}

std::optional<Columns> columnsNamed(const Sheet& header) {
  for (const char* stem : {"pos", "position", ""}) {
    if (const auto position = tripleNamed(header, stem)) {
      return Columns{header.cells().size(), *position, tripleNamed(header, "up"),
                     columnNamed(header, "no")};
    }
  }
  return std::nullopt;
}

Columns columnsByCount(const Sheet& row) {
  switch (row.cells().size()) {
    case 3: return {3, {0, 1, 2}};
    case 12: return {12, {0, 1, 2}, Triple{9, 10, 11}};
    case 13: return {13, {1, 2, 3}, Triple{10, 11, 12}, 0};
    default:
      row.fail(fmt::format(
          "a table of {} columns needs a header that names x, y and z, or PosX, PosY and PosZ",
          row.cells().size()));
  }
}

/// Skips any title, and leaves the sheet on its first row of numbers.
std::optional<Columns> findColumns(Sheet& sheet) {
  std::size_t cellsAbove = 0;
  while (sheet.next()) {
    if (const auto named = columnsNamed(sheet)) {
      sheet.fixSeparator();
      return sheet.next() ? named : std::nullopt;
    }
    if (sheet.numericCells() >= 2 && 2 * sheet.numericCells() > sheet.cells().size()) {
      if (cellsAbove == sheet.cells().size())
        sheet.fail(
            "the header above these numbers must name x, y and z, or PosX, PosY and PosZ, in "
            "metres");
      sheet.fixSeparator();
      return columnsByCount(sheet);
    }
    cellsAbove = sheet.separatedByMarks() ? sheet.cells().size() : 0;
  }
  return std::nullopt;
}

Vec3 vectorAt(Sheet& row, const Triple& columns) {
  return {row.number(columns[0]), row.number(columns[1]), row.number(columns[2])};
}

}  // namespace

RawTrace readPointTable(std::string_view text, const std::filesystem::path& file) {
  Sheet sheet(text, file);
  const std::optional<Columns> columns = findColumns(sheet);
  if (!columns) throw FileError(file, 0, "there are no rows of x, y and z numbers");

  RawTrace trace;
  double lastNumber = -HUGE_VAL;
  do {
    if (trace.shape.points.size() == maxPoints) sheet.fail(tooManyPoints);
    if (sheet.cells().size() > columns->count) {
      sheet.fail(
          fmt::format("this row has {} cells and the table has {} columns; decimal commas need "
                      "semicolons between cells",
                      sheet.cells().size(), columns->count));
    }
    trace.shape.points.push_back(vectorAt(sheet, columns->position));
    if (columns->up) trace.ups.push_back(vectorAt(sheet, *columns->up));
    if (!columns->rowNumber) continue;
    const double number = sheet.number(*columns->rowNumber);
    if (number < lastNumber) sheet.fail("the rows are out of order; sort them by No.");
    lastNumber = number;
  } while (sheet.next());

  // Some exporters fill the columns that they do not know with zeros.
  if (std::all_of(trace.ups.begin(), trace.ups.end(), [](auto& up) { return up == Vec3{0}; }))
    trace.ups.clear();
  // A table that is not from NoLimits, and too small for any coaster, is not in metres.
  double length = 0;
  for (std::size_t i = 1; i < trace.shape.points.size(); ++i)
    length += glm::distance(trace.shape.points[i - 1], trace.shape.points[i]);
  trace.unitless = !columns->up && length < 40;
  return trace;
}

}  // namespace heartline
