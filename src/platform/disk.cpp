#include "heartline/platform/disk.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

template <typename Error = FileError>
Error systemError(const fs::path& file, const std::string& action) {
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

/// A file system that has no owners or permissions refuses, and the bytes matter more.
void takeOnAttributes(const OpenFile& stream, const fs::path& of) {
  struct stat old {};
  if (!stream || stat(of.c_str(), &old) != 0) return;
  std::ignore = fchown(fileno(stream.get()), old.st_uid, old.st_gid);
  fchmod(fileno(stream.get()), old.st_mode);
}

/// Of a file named NAME.EXTENSION.PID.tmp, whether that process has ended.
bool isAbandoned(const fs::path& file) {
  const std::string id = file.stem().extension().string();
  const char* end = id.data() + id.size();
  pid_t writer = 0;
  return file.extension() == ".tmp" && id.size() > 1 &&
         std::from_chars(&id[1], end, writer).ptr == end && writer > 0 && kill(writer, 0) != 0 &&
         errno == ESRCH;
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
  const OpenFile stream(std::fopen(file.c_str(), "rb"));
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
    if (put(OpenFile(std::fopen(file.c_str(), "wb")), bytes)) return;
    throw systemError(file, "cannot be written");
  }
  const fs::path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : file;
  // A rename would get round a file's own protection.
  if (access(target.c_str(), W_OK) != 0 && errno == EACCES)
    throw systemError(file, "cannot be written");
  removeLeftovers(target.parent_path() / ".", target.filename());
  const fs::path temporary = target.string() + "." + std::to_string(getpid()) + ".tmp";
  const OpenFile stream(std::fopen(temporary.c_str(), "wb"));
  takeOnAttributes(stream, target);
  if (put(stream, bytes) && fsync(fileno(stream.get())) == 0 &&
      std::rename(temporary.c_str(), target.c_str()) == 0) {
    return syncFolderOf(target);
  }
  const int cause = errno;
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

bool isStandardOutput(const fs::path& file) {
  struct stat named {};
  struct stat output {};
  // All that is sent to /dev/null is lost alike, and mixes with nothing.
  return file != "/dev/null" && stat(file.c_str(), &named) == 0 &&
         fstat(STDOUT_FILENO, &output) == 0 && named.st_dev == output.st_dev &&
         named.st_ino == output.st_ino;
}

FileLock::FileLock(const fs::path& file)
    : descriptor_(open(file.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666)),
      heldByAnother_(descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
                     errno == EWOULDBLOCK) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

fs::path assetFolder() {
  return fs::canonical("/proc/self/exe").parent_path() / "assets";
}

fs::path musicFolder() {
  if (const char* chosen = std::getenv("XDG_MUSIC_DIR"); chosen && *chosen == '/') return chosen;
  const char* named = std::getenv("HOME");
  const fs::path home = named && *named == '/' ? named : "/";
  std::error_code absent;
  return fs::is_directory(home / "Music", absent) ? home / "Music" : home;
}

}  // namespace heartline
