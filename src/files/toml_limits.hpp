// A quick look at TOML before it is parsed. The parser has no limits of its own on the size of a
// list or the depth of a dotted key, and would run out of memory or of stack.
#pragma once

#include <filesystem>
#include <string_view>

namespace heartline {

/// Throws FileError for text that is far bigger or deeper than any of the game's files can be.
void requireModestToml(std::string_view text, const std::filesystem::path& file);

}  // namespace heartline
