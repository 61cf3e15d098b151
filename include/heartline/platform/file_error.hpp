#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace heartline {

/// "file:line: cause", or "file: cause" when `line` is 0.
std::string located(const std::filesystem::path& file, int line, const std::string& cause);

/// That message with the file's folder left out, for where the player has just chosen the file.
std::string withoutFolder(const std::string& message, const std::filesystem::path& file);

/// A file that cannot be read, understood or written. The message is meant for the user.
class FileError : public std::runtime_error {
 public:
  FileError(const std::filesystem::path& file, int line, const std::string& cause)
      : std::runtime_error(located(file, line, cause)) {}
};

/// A file that the system will not hand over just now. Nothing is known to be wrong with it.
class UnreadableFile : public FileError {
 public:
  using FileError::FileError;
};

/// A file from a later version of the game, which must be left as it is.
class NewerFile : public FileError {
 public:
  using FileError::FileError;
};

}  // namespace heartline
