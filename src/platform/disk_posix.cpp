#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "heartline/platform/disk.hpp"
#include "system.hpp"

namespace heartline {

namespace fs = std::filesystem;

namespace native {

OpenFile openToRead(const fs::path& file) {
  return OpenFile(std::fopen(file.c_str(), "rb"));
}

OpenFile openToWrite(const fs::path& file) {
  return OpenFile(std::fopen(file.c_str(), "wb"));
}

bool replace(OpenFile stream, const fs::path& written, const fs::path& target) {
  if (fsync(fileno(stream.get())) != 0 || std::rename(written.c_str(), target.c_str()) != 0)
    return false;
  // So that the rename outlasts a power cut. Where that cannot be done, the file is still whole.
  if (const OpenFile folder = openToRead(target.parent_path() / ".")) fsync(fileno(folder.get()));
  return true;
}

void takeOnAttributes(const OpenFile& stream, const fs::path& of) {
  struct stat old {};
  if (!stream || stat(of.c_str(), &old) != 0) return;
  std::ignore = fchown(fileno(stream.get()), old.st_uid, old.st_gid);
  fchmod(fileno(stream.get()), old.st_mode);
}

bool isWriteProtected(const fs::path& file) {
  return access(file.c_str(), W_OK) != 0 && errno == EACCES;
}

int processId() {
  return getpid();
}

bool hasEnded(int process) {
  return kill(process, 0) != 0 && errno == ESRCH;
}

}  // namespace native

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
