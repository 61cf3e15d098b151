// The theme file: TOML, as docs/look.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "heartline/course/course.hpp"
#include "heartline/course/theme.hpp"

namespace heartline {

/// `file` only names it. Throws FileError.
Theme parseTheme(std::string_view text, const std::filesystem::path& file);

/// One of `themeNames`. Any other name gives the first.
Theme loadTheme(const std::string& name);
/// The course's, at its time of day.
Theme themeOf(const Course& course);

}  // namespace heartline
