#include "heartline/files/output.hpp"

#include <fmt/format.h>

#include "heartline/files/rides.hpp"
#include "heartline/platform/disk.hpp"

namespace heartline {

namespace fs = std::filesystem;

fs::path keepBackup(const fs::path& file, std::string_view bytes) {
  std::error_code absent;
  fs::path backup = file.string() + ".bak";
  for (int number = 2; fs::exists(backup, absent); ++number) {
    if (fs::file_size(backup, absent) == bytes.size() && readFile(backup) == bytes) return backup;
    backup = fmt::format("{}-{}.bak", file.string(), number);
  }
  // It is made empty first, so that it is never more open than the file itself.
  writeFile(backup, "");
  if (fs::exists(file, absent))
    fs::permissions(backup, fs::status(file, absent).permissions() | fs::perms::owner_write,
                    absent);
  writeFile(backup, bytes);
  return backup;
}

std::optional<fs::path> writeOverSafely(const fs::path& file, std::string_view bytes) {
  constexpr std::string_view picture = "\x89PNG";
  std::optional<fs::path> backup;
  if (std::error_code absent; fs::is_regular_file(file, absent) && !isStandardOutput(file)) {
    const std::string old = readFile(file);
    if (!old.empty() && old != bytes && !(old.starts_with(picture) && bytes.starts_with(picture)))
      backup = keepBackup(file, old);
  }
  writeFile(file, bytes);
  return backup;
}

void requireApart(const std::string& input, const fs::path& output) {
  if (std::error_code absent; fs::equivalent(fileOfRide(input), output, absent))
    throw FileError(output, 0, "that would overwrite the file that was read");
}

void writeOutput(const fs::path& file, std::string_view bytes) {
  if (const auto backup = writeOverSafely(file, bytes))
    fmt::print(stderr, "note: what {} held is kept as {}\n", file.string(), backup->string());
}

}  // namespace heartline
