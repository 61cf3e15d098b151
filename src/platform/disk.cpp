#include "heartline/platform/disk.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <unistd.h>

#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

FileError systemError(const fs::path& file, const std::string& action) {
  return {file, 0, action + ": " + std::generic_category().message(errno)};
}

/// So that a rename outlasts a power cut. Some file systems cannot do it, and the file is whole
/// either way.
void syncFolderOf(const fs::path& file) {
  const OpenFile folder(std::fopen((file.parent_path() / ".").c_str(), "rb"));
  if (folder) fsync(fileno(folder.get()));
}

bool put(const OpenFile& stream, std::string_view bytes) {
  return stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
         std::fflush(stream.get()) == 0;
}

}  // namespace

std::string readFile(const fs::path& file) {
  constexpr std::size_t limit = std::size_t{64} << 20U;
  const OpenFile stream(std::fopen(file.c_str(), "rb"));
  if (!stream) throw systemError(file, "cannot be opened");
  std::string bytes;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    if (bytes.size() + count > limit) throw FileError(file, 0, "the file is larger than 64 MiB");
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw systemError(file, "cannot be read");
  return bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  if (fs::is_other(file, ignored)) {  // A device or a pipe must be written to, not replaced.
    if (put(OpenFile(std::fopen(file.c_str(), "wb")), bytes)) return;
    throw systemError(file, "cannot be written");
  }
  const fs::path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : file;
  const fs::path temporary = target.string() + "." + std::to_string(getpid()) + ".tmp";
  const OpenFile stream(std::fopen(temporary.c_str(), "wb"));
  if (put(stream, bytes) && fsync(fileno(stream.get())) == 0 &&
      std::rename(temporary.c_str(), target.c_str()) == 0) {
    return syncFolderOf(target);
  }
  const int cause = errno;
  fs::remove(temporary, ignored);
  errno = cause;
  throw systemError(file, "cannot be written");
}

fs::path assetFolder() {
  return fs::canonical("/proc/self/exe").parent_path() / "assets";
}

}  // namespace heartline
