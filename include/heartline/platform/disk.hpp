// Whole files in and out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heartline {

/// Throws FileError for a file that is missing, unreadable or over 64 MiB.
std::string readFile(const std::filesystem::path& file);

/// Replaces the file in one step: after a failure or a crash the old one is still whole.
/// Throws FileError.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// The shipped rides and fonts, found from the program's own place rather than the working folder.
std::filesystem::path assetFolder();

}  // namespace heartline
