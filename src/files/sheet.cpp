#include "sheet.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

constexpr std::size_t mostCells = 1000;
constexpr std::size_t longestNumber = 400;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::optional<double> cellNumber(std::string cell) {
  std::replace(cell.begin(), cell.end(), ',', '.');
  return numberFrom(cell);
}

std::vector<std::string> cellsOf(std::string_view line, char separator) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size() && cells.size() <= mostCells; ++i) {
    const bool divides = line[i] == separator || (separator == ' ' && line[i] == '\t');
    if (line[i] == '"') {
      quoted = !quoted;
    } else if (quoted || !divides) {
      cells.back() += line[i];
    } else if (separator != ' ' || !cells.back().empty()) {
      cells.emplace_back();
    }
  }
  for (std::string& cell : cells) cell = std::string(trimmed(cell));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

char separatorOf(std::string_view line) {
  line = trimmed(line);
  for (const char separator : {'\t', ';', '|'}) {
    if (line.find(separator) != std::string_view::npos) return separator;
  }
  // "1,5 2,5 3,5" is three numbers with decimal commas.
  const std::vector<std::string> words = cellsOf(line, ' ');
  const bool spaced = words.size() > 1 && std::all_of(words.begin(), words.end(), [](auto& word) {
                        return !word.ends_with(',') && !word.starts_with(',') && cellNumber(word);
                      });
  return spaced || line.find(',') == std::string_view::npos ? ' ' : ',';
}

}  // namespace

std::optional<double> numberFrom(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  constexpr std::string_view minusSign = "\u2212";
  std::string plain;
  if (text.size() < longestNumber && text.find(minusSign) != std::string_view::npos) {
    plain = text;
    for (std::size_t at = 0; (at = plain.find(minusSign, at)) != std::string::npos;)
      plain.replace(at, minusSign.size(), 1, '-');
    text = plain;
  }
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

Sheet::Sheet(std::string_view text, std::filesystem::path file)
    : rest_(text), file_(std::move(file)) {
  if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
  if (rest_.find('\0') != std::string_view::npos)
    fail("this is UTF-16 or a binary file; save it as UTF-8 text");
}

bool Sheet::next() {
  while (nextOrComment()) {
    if (!comment_) return true;
  }
  return false;
}

bool Sheet::nextOrComment() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n\x1a"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
    ++line_;
    if (line.find_first_not_of(" \t;,|\"") == std::string_view::npos) continue;
    split(line);
    // "#DIV/0!" is a cell gone wrong, and "#" heads a column of row numbers.
    comment_ = line.starts_with("# ") || (line.starts_with('#') && cells_.size() == 1);
    if (comment_) split(line.substr(1));
    if (!cells_.empty()) return true;
  }
  return false;
}

void Sheet::split(std::string_view line) {
  if (!fixed_) separator_ = separatorOf(line);
  cells_ = cellsOf(line, separator_);
  // A spreadsheet that took a whole line for one cell saves it in quotes.
  if (cells_.size() == 1) cells_ = cellsOf(std::string(cells_[0]), separator_);
}

std::size_t Sheet::numericCells() const {
  return std::count_if(cells_.begin(), cells_.end(),
                       [](auto& cell) { return cellNumber(cell).has_value(); });
}

double Sheet::number(std::size_t column) {
  if (column >= cells_.size() || cells_[column].empty())
    fail(fmt::format("column {} is empty", column + 1));
  const std::string& cell = cells_[column];
  const std::optional<double> value = cellNumber(cell);
  if (!value || !std::isfinite(*value))
    fail(fmt::format("\"{}\" in column {} is not a finite number", cell.substr(0, 40), column + 1));
  if (const std::size_t mark = cell.find_first_of(".,"); mark != std::string::npos) {
    if (decimalMark_.value_or(cell[mark]) != cell[mark]) {
      fail(
          fmt::format("\"{}\" has another decimal mark than the numbers before it; use one, and no "
                      "thousands separator",
                      cell));
    }
    decimalMark_ = cell[mark];
  }
  return *value;
}

void Sheet::fail(const std::string& cause) const {
  throw FileError(file_, line_, cause);
}

}  // namespace heartline
