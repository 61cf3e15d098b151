// Writing where the user says, without losing what was there.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace heartline {

// Each throws FileError.

/// Keeps the bytes beside the file, under its name with `.bak` added, and returns where. An earlier
/// backup is never replaced.
std::filesystem::path keepBackup(const std::filesystem::path& file, std::string_view bytes);

/// Backs up the file unless it is empty, holds those bytes, or is a picture that makes way for
/// another. Returns the backup, if it has made one.
std::optional<std::filesystem::path> writeOverSafely(const std::filesystem::path& file,
                                                     std::string_view bytes);

/// Refuses an output that is the file behind `input`, which is a path or a shipped ride's id.
void requireApart(const std::string& input, const std::filesystem::path& output);

/// For a command's output: `writeOverSafely`, with a note of any backup on standard error.
void writeOutput(const std::filesystem::path& file, std::string_view bytes);

}  // namespace heartline
