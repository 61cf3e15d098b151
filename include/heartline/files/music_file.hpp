// A park's band and tunes: TOML, as docs/sound.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "heartline/course/repertoire.hpp"

namespace heartline {

/// Throws FileError.
Repertoire parseRepertoire(std::string_view text, const std::filesystem::path& file);

/// A shipped park's, or the meadow's if there is no such park.
Repertoire loadRepertoire(const std::string& theme);

}  // namespace heartline
