#pragma once

#include <string>
#include <string_view>

namespace heartline {

/// Any text as a TOML string, in its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string tomlString(const std::string& text);

}  // namespace heartline
