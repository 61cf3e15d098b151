#include "heartline/platform/disk.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <system_error>
#include <utility>

#include "heartline/platform/file_error.hpp"
#include "system.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

using native::OpenFile;

template <typename Error = FileError>
Error systemError(const fs::path& file, const std::string& action) {
  return {file, 0, action + ": " + std::generic_category().message(errno)};
}

bool put(const OpenFile& stream, std::string_view bytes) {
  return stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
         std::fflush(stream.get()) == 0;
}

/// Of a file named NAME.EXTENSION.PID.tmp, whether that process has ended.
bool isAbandoned(const fs::path& file) {
  const std::string id = file.stem().extension().string();
  const char* end = id.data() + id.size();
  int writer = 0;
  return file.extension() == ".tmp" && id.size() > 1 &&
         std::from_chars(&id[1], end, writer).ptr == end && writer > 0 && native::hasEnded(writer);
}

}  // namespace

std::string readFile(const fs::path& file) {
  return readFileUpTo(64, file);
}

std::string readFileUpTo(std::size_t mebibytes, const fs::path& file) {
  const auto requireRoom = [&](std::uintmax_t size) {
    if (size > mebibytes << 20U)
      throw FileError(file, 0, "the file is larger than " + std::to_string(mebibytes) + " MiB");
  };
  const OpenFile stream = native::openToRead(file);
  if (!stream) throw systemError<UnreadableFile>(file, "cannot be opened");
  std::error_code hasNoSize;
  const std::uintmax_t size = fs::file_size(file, hasNoSize);
  requireRoom(hasNoSize ? 0 : size);
  std::string bytes;
  bytes.reserve(hasNoSize ? 0 : size);
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    requireRoom(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw systemError<UnreadableFile>(file, "cannot be read");
  return bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  if (isStandardOutput(file)) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() &&
        std::fflush(stdout) == 0)
      return;
    throw systemError(file, "cannot be written");
  }
  if (fs::is_other(file, ignored)) {  // A device or a pipe must be written to, not replaced.
    if (put(native::openToWrite(file), bytes)) return;
    throw systemError(file, "cannot be written");
  }
  const fs::path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : file;
  // A rename would get round a file's own protection.
  if (native::isWriteProtected(target)) throw systemError(file, "cannot be written");
  removeLeftovers(target.parent_path() / ".", target.filename().string());
  const fs::path temporary = target.string() + "." + std::to_string(native::processId()) + ".tmp";
  OpenFile stream = native::openToWrite(temporary);
  native::takeOnAttributes(stream, target);
  if (put(stream, bytes) && native::replace(std::exchange(stream, {}), temporary, target)) return;
  const int cause = errno;
  stream.reset();  // Windows removes no file that is open.
  fs::remove(temporary, ignored);
  errno = cause;
  throw systemError(file, "cannot be written");
}

void removeLeftovers(const fs::path& folder, const std::string& name) {
  std::error_code unlisted;
  for (fs::directory_iterator entry(folder, unlisted);
       !unlisted && entry != fs::directory_iterator(); entry.increment(unlisted)) {
    const fs::path& file = entry->path();
    const fs::path saved = file.stem().stem();
    std::error_code staysForNow;
    if ((name.empty() ? saved.has_extension() : saved == name) && isAbandoned(file))
      fs::remove(file, staysForNow);
  }
}

}  // namespace heartline
