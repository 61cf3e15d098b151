// What whole-file writes need from the system. Each has a version for POSIX and one for Windows.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace heartline::native {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Each of these three sets errno when it fails.
OpenFile openToRead(const std::filesystem::path& file);
OpenFile openToWrite(const std::filesystem::path& file);
/// Gets the stream's bytes on to the disk, closes it, and gives its file the target's place.
bool replace(OpenFile stream, const std::filesystem::path& written,
             const std::filesystem::path& target);

/// A file system that has no owners or permissions refuses, and the bytes matter more.
void takeOnAttributes(const OpenFile& stream, const std::filesystem::path& of);
bool isWriteProtected(const std::filesystem::path& file);

int processId();
bool hasEnded(int process);

}  // namespace heartline::native
