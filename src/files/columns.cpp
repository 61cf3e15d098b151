#include "columns.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "heartline/track/names.hpp"

namespace heartline {
namespace {

constexpr int mostRowsAbove = 10'000;

// clang-format off
constexpr Names<double, 25> lengthUnits{{
    {1, "m"}, {1, "metre"}, {1, "metres"}, {1, "meter"}, {1, "meters"},
    {0.3048, "ft"}, {0.3048, "foot"}, {0.3048, "feet"},
    {0.0254, "in"}, {0.0254, "inch"}, {0.0254, "inches"},
    {0.9144, "yd"}, {0.9144, "yard"}, {0.9144, "yards"},
    {0.01, "cm"}, {0.01, "centimetres"}, {0.01, "centimeters"},
    {0.001, "mm"}, {0.001, "millimetres"}, {0.001, "millimeters"},
    {1000, "km"}, {1000, "kilometres"}, {1000, "kilometers"},
    {1609.344, "mi"}, {1609.344, "miles"}}};
// clang-format on

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// "Pos X (m)" as "posxm".
std::string lettersOf(std::string_view cell) {
  std::string name = lowerCase(cell.substr(0, 100));
  std::erase_if(name, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return name;
}

std::optional<double> unitNamed(const std::string& letters) {
  const std::optional<double> unit = valueNamed(lengthUnits, letters);
  return unit || !letters.starts_with("in") ? unit : valueNamed(lengthUnits, letters.substr(2));
}

/// Between spaces, a unit in brackets belongs to the name before it, and a label to none.
std::vector<std::string> headingsOf(const Sheet& row) {
  std::vector<std::string> headings;
  for (const std::string& cell : row.cells()) {
    const bool unit = cell.starts_with('(') || cell.starts_with('[');
    if (unit && !row.separatedByMarks() && !headings.empty()) {
      headings.back() += cell;
    } else if (row.inComment() && cell.find(':') != std::string::npos) {
      headings.assign(cell.ends_with(':') ? 0 : 1, cell.substr(cell.rfind(':') + 1));
    } else {
      headings.push_back(cell);
    }
  }
  return headings;
}

class Header {
 public:
  explicit Header(const Sheet& row)
      : row_(row), headings_(headingsOf(row)), used_(headings_.size()) {}

  std::optional<Columns> read() {
    Columns columns{headings_.size()};
    for (const char* stem : {"pos", "position", "", "point", "p"}) {
      if (columns.position.empty()) columns.position = axesOf(stem, &columns);
    }
    if (columns.position.empty()) return std::nullopt;
    for (const char* stem : {"up", "normal", "n", "u"}) {
      if (columns.up.empty()) columns.up = axesOf(stem);
    }
    for (std::size_t i = 0; i < headings_.size(); ++i) {
      const std::string name = lettersOf(headings_[i]);
      if (name == "no") columns.rowNumber = i;
      // NoLimits' own front and left follow from the rest.
      const bool implied =
          isAmong(name, {"", "no", "frontx", "fronty", "frontz", "leftx", "lefty", "leftz"});
      if (!used_[i] && !implied) columns.ignored.push_back(headings_[i].substr(0, 40));
    }
    if (columns.position.size() == 3 || columns.ignored.empty()) return columns;
    row_.fail(
        fmt::format("the header has x and y but no z. Name \"{}\" z if it is that; a side "
                    "profile has only x and y",
                    columns.ignored.front()));
  }

 private:
  /// With `placed`, they may have units.
  std::vector<std::size_t> axesOf(const std::string& stem, Columns* placed = nullptr) {
    std::vector<std::size_t> found;
    std::array<std::optional<double>, 3> units{};
    std::string axes;
    for (const char axis : {'x', 'y', 'z'}) {
      for (std::size_t i = 0; i < headings_.size(); ++i) {
        const std::optional<std::string> rest = restOf(headings_[i], stem, axis);
        if (!rest || !(rest->empty() || (placed != nullptr && unitNamed(*rest)))) continue;
        if (axes.ends_with(axis)) row_.fail("two columns are named " + headings_[i].substr(0, 40));
        units.at(axis - 'x') = unitNamed(*rest);
        axes += axis;
        found.push_back(i);
      }
    }
    // Two of a triple that is only sometimes an up vector are just other columns.
    if (axes.size() < (placed != nullptr || stem == "up" ? 2U : 3U)) return {};
    if (axes.size() == 2 && (axes != "xy" || placed == nullptr))
      row_.fail(fmt::format("the header needs all of {0}x, {0}y and {0}z", stem));
    for (const std::size_t i : found) used_[i] = true;
    if (placed != nullptr) placed->units = units;
    return found;
  }

  /// What follows the name, which may be "pos x" or "x pos".
  static std::optional<std::string> restOf(const std::string& heading, const std::string& stem,
                                           char axis) {
    const std::string name = lettersOf(heading);
    if (!name.starts_with(stem + axis) && !name.starts_with(axis + stem)) return std::nullopt;
    return name.substr(stem.size() + 1);
  }

  const Sheet& row_;
  std::vector<std::string> headings_;
  std::vector<bool> used_;
};

Columns columnsByCount(const Sheet& row) {
  const std::vector<std::string>& cells = row.cells();
  switch (cells.size()) {
    case 2: return {.count = 2, .position = {0, 1}, .numbered = cells[0] + cells[1] == "01"};
    case 3:
      return {
          .count = 3, .position = {0, 1, 2}, .numbered = cells[0] + cells[1] + cells[2] == "012"};
    case 12: return {12, {0, 1, 2}, {9, 10, 11}};
    case 13: return {13, {1, 2, 3}, {10, 11, 12}, 0};
    default:
      row.fail(fmt::format(
          "a table of {} columns needs a header that names x, y and z, or PosX, PosY and PosZ",
          cells.size()));
  }
}

/// In a title or a comment: "units: ft", or "in feet".
std::optional<double> unitStatedIn(const Sheet& row) {
  std::string last;
  for (const std::string& cell : row.cells()) {
    for (std::size_t from = 0, to = 0; to != std::string::npos; from = to + 1) {
      to = cell.find_first_of(" :=", from);
      const std::string word = lettersOf(std::string_view(cell).substr(from, to - from));
      if (isAmong(last, {"unit", "units", "in"}) && word != "in" && unitNamed(word))
        return unitNamed(word);
      if (!word.empty()) last = word;
    }
  }
  return std::nullopt;
}

/// A title has spaces too, so between those it takes a word that speaks of an axis.
bool mayBeHeader(const Sheet& row) {
  const auto namesAxis = [](const std::string& cell) {
    return isAmong(lettersOf(cell.substr(0, cell.find_first_of("([_"))),
                   {"x", "y", "z", "east", "easting", "north", "northing", "height", "elevation",
                    "alt", "altitude", "lat", "latitude", "lon", "longitude", "distance"});
  };
  return (row.separatedByMarks() && !row.inComment()) ||
         std::any_of(row.cells().begin(), row.cells().end(), namesAxis);
}

bool isRowOfNumbers(const Sheet& row) {
  return !row.inComment() && row.numericCells() >= 2 && 2 * row.numericCells() > row.cells().size();
}

/// A comment that speaks of x and y may be mere prose, unless it has a name for each column.
std::optional<Columns> headerIn(const Sheet& row) {
  if (row.inComment() && mayBeHeader(row)) {
    Sheet below = row;
    for (int rows = 0; rows < 20 && below.inComment() && below.nextOrComment(); ++rows) continue;
    if (!isRowOfNumbers(below) || below.cells().size() != headingsOf(row).size())
      return std::nullopt;
  }
  return Header(row).read();
}

/// Goes on to the first row under the header, past any row of units.
bool leaveHeader(Sheet& sheet, Columns& columns) {
  if (!sheet.inComment() && sheet.separatedByMarks()) sheet.fixSeparator();
  if (!sheet.next()) return false;
  sheet.fixSeparator();
  const auto unitOf = [&](std::size_t column) {
    return column < sheet.cells().size() ? unitNamed(lettersOf(sheet.cells()[column]))
                                         : std::nullopt;
  };
  if (!std::all_of(columns.position.begin(), columns.position.end(), unitOf)) return true;
  std::transform(columns.position.begin(), columns.position.end(), columns.units.begin(), unitOf);
  return sheet.next();
}

/// One column's unit, or else the title's, speaks for those that have none.
Columns withUnits(Columns columns, std::optional<double> stated) {
  for (const std::optional<double>& unit : columns.units) stated = unit ? unit : stated;
  for (std::optional<double>& unit : columns.units) unit = unit ? unit : stated;
  return columns;
}

}  // namespace

std::optional<Columns> findColumns(Sheet& sheet) {
  std::optional<double> stated;
  std::size_t headingsAbove = 0;
  for (int rows = 0; rows < mostRowsAbove && sheet.nextOrComment(); ++rows) {
    const bool pandasIndexed = sheet.cells() == std::vector<std::string>{"", "0", "1", "2"};
    if (isRowOfNumbers(sheet) && !pandasIndexed) {
      if (headingsAbove == sheet.cells().size())
        sheet.fail(
            "the header above these numbers must name x, y and z, or PosX, PosY and PosZ, "
            "in metres or with a unit such as ft");
      sheet.fixSeparator();
      return withUnits(columnsByCount(sheet), stated);
    }
    if (auto columns = pandasIndexed ? Columns{4, {1, 2, 3}} : headerIn(sheet)) {
      if (!leaveHeader(sheet, *columns)) break;
      return withUnits(*columns, stated);
    }
    if (const auto unit = unitStatedIn(sheet)) stated = unit;
    if (!sheet.inComment()) headingsAbove = 0;
    if (mayBeHeader(sheet)) headingsAbove = headingsOf(sheet).size();
  }
  return std::nullopt;
}

}  // namespace heartline
