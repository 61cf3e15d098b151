// Rows of cells, as exporters, spreadsheets and people save them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heartline {

/// Reads a row at a time, so that a huge file is refused before it is held twice.
class Sheet {
 public:
  /// Throws FileError for bytes that are not text.
  Sheet(std::string_view text, std::filesystem::path file);

  /// Moves to the next row that is neither blank nor a # comment. Until `fixSeparator`, each row is
  /// split at whichever of tab, semicolon, bar, comma and space it holds first in that order.
  bool next();
  /// The same, but it stops at a comment too, which is read without its mark.
  bool nextOrComment();
  bool inComment() const { return comment_; }
  void fixSeparator() { fixed_ = true; }
  void fixSeparator(char separator) {
    separator_ = separator;
    fixed_ = true;
  }

  /// Unquoted and trimmed. Empty cells at the end are left out.
  const std::vector<std::string>& cells() const { return cells_; }
  std::size_t numericCells() const;
  /// Rather than by spaces, which any title has.
  bool separatedByMarks() const { return separator_ != ' '; }

  /// Takes a decimal point or a decimal comma, but not both in one file. Throws FileError.
  double number(std::size_t column);

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  void split(std::string_view line);

  std::string_view rest_;
  std::filesystem::path file_;
  int line_ = 0;
  char separator_ = ',';
  bool fixed_ = false;
  bool comment_ = false;
  std::optional<char> decimalMark_;
  std::vector<std::string> cells_;
};

/// The whole of `text` as a number, whatever the locale. It may be infinite or NaN.
std::optional<double> numberFrom(std::string_view text);

}  // namespace heartline
