// Players' names. One may come from any file, so it is only ever shown, and kept short and plain.
#pragma once

#include <string>
#include <string_view>

namespace heartline {

inline constexpr int longestName = 14;  ///< Letters.

/// UTF-8 with no control characters, no space in front, and no more letters than that.
std::string cleanName(std::string_view text);

void dropLastLetter(std::string& name);

}  // namespace heartline
