// Whole files in and out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace heartline {

/// Throws UnreadableFile, or FileError for a file over 64 MiB.
std::string readFile(const std::filesystem::path& file);
std::string readFileUpTo(std::size_t mebibytes, const std::filesystem::path& file);

/// Replaces the file in one step: after a failure or a crash the old one is still whole.
/// It keeps its owner and permissions. Throws FileError.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Removes the temporary files that killed saves have left in the folder. With a `name`, only
/// those of that file.
void removeLeftovers(const std::filesystem::path& folder, const std::string& name = "");

/// Whether writing to it would mix with what the program prints.
bool isStandardOutput(const std::filesystem::path& file);

/// A claim that other copies of the game respect. It ends with this object, or with the process.
class FileLock {
 public:
  /// Makes the file if need be.
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool heldByAnother() const { return heldByAnother_; }

 private:
  int descriptor_;
  bool heldByAnother_;
};

/// The shipped rides and fonts, found from the program's own place rather than the working folder.
std::filesystem::path assetFolder();

/// Where the player's songs are likely to be: XDG_MUSIC_DIR, Music in their home, or the home.
/// On Windows, their Music folder.
std::filesystem::path musicFolder();

}  // namespace heartline
