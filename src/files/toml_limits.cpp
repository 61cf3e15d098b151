#include "toml_limits.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

constexpr std::size_t mostValues =
    8 * maxPoints + 20 * maxObjects;  // Points and ups, as lists of three.
constexpr std::size_t mostKeys = 13 * maxObjects;
constexpr std::size_t deepestList = 16;
constexpr int mostDots = 7;

/// The index of the last character of the comment or string that starts at `start`.
std::size_t endOfText(std::string_view text, std::size_t start) {
  const char mark = text[start];
  if (mark == '#') return std::min(text.find('\n', start), text.size()) - 1;
  const std::string triple(3, mark);
  const std::size_t width = text.substr(start).starts_with(triple) ? 3 : 1;
  std::size_t i = start + width;
  while (i < text.size() &&
         (text[i] != mark || (width == 3 && !text.substr(i).starts_with(triple))))
    i += mark == '"' && text[i] == '\\' ? 2 : 1;
  // A long string may end with quotes of its own, just inside the closing three.
  while (width == 3 && i + 1 < text.size() && text[i + 1] == mark) ++i;
  return i;
}

class Tally {
 public:
  /// Returns what is wrong, once something is.
  const char* count(char letter) {
    switch (letter) {
      case '.': return ++dots_ > mostDots ? "a key has too many dotted parts" : nullptr;
      case '[':
      case '{':
        ++(letter == '{' || commas_.empty() ? keys_ : values_);
        commas_.push_back(0);
        break;
      case ']':
      case '}':
        if (commas_.size() <= 2 && !assigned_) keys_ += dots_;  // A table's header.
        if (!commas_.empty()) commas_.pop_back();
        break;
      case ',':
        ++values_;
        if (!commas_.empty() && ++commas_.back() > maxPoints)
          return "a list has more than 500,000 items";
        break;
      case '=':
        keys_ += 1 + dots_;
        assigned_ = true;
        break;
      case '\n': assigned_ = !commas_.empty(); break;
      default: return nullptr;
    }
    dots_ = 0;
    if (commas_.size() > deepestList) return "lists are nested too deeply";
    return values_ > mostValues || keys_ > mostKeys
               ? "the file holds more than 500,000 points and 20,000 objects could need"
               : nullptr;
  }

 private:
  std::vector<std::size_t> commas_;  ///< In each bracket that is open.
  std::size_t values_ = 0;
  std::size_t keys_ = 0;
  int dots_ = 0;
  bool assigned_ = false;
};

}  // namespace

void requireModestToml(std::string_view text, const std::filesystem::path& file) {
  Tally tally;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '#' || text[i] == '"' || text[i] == '\'') {
      i = endOfText(text, i);
    } else if (const char* fault = tally.count(text[i])) {
      const std::string_view before = text.substr(0, i);
      throw FileError(file, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                      fault);
    }
  }
}

}  // namespace heartline
