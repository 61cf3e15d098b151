#include <cerrno>
#include <string>

#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include "heartline/platform/disk.hpp"
#include "system.hpp"

namespace heartline {

namespace fs = std::filesystem;

namespace native {

OpenFile openToRead(const fs::path& file) {
  if (std::error_code absent; fs::is_directory(file, absent)) {
    errno = EISDIR;  // Windows would say that permission is denied.
    return nullptr;
  }
  return OpenFile(_wfopen(file.c_str(), L"rb"));
}

OpenFile openToWrite(const fs::path& file) {
  return OpenFile(_wfopen(file.c_str(), L"wb"));
}

bool replace(OpenFile stream, const fs::path& written, const fs::path& target) {
  if (_commit(_fileno(stream.get())) != 0) return false;
  stream.reset();
  // A virus scanner or an indexer may hold either file for a moment.
  for (int tries = 0; tries < 10; ++tries) {
    constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (MoveFileExW(written.c_str(), target.c_str(), how) != 0) return true;
    Sleep(10);
  }
  errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
  return false;
}

/// A new file has its folder's, as the old one had unless somebody changed them.
void takeOnAttributes(const OpenFile& /*stream*/, const fs::path& /*of*/) {}

bool isWriteProtected(const fs::path& file) {
  constexpr int toWrite = 2;
  return _waccess(file.c_str(), toWrite) != 0 && errno == EACCES;
}

int processId() {
  return static_cast<int>(GetCurrentProcessId());
}

bool hasEnded(int process) {
  HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, process);
  if (handle == nullptr) return GetLastError() == ERROR_INVALID_PARAMETER;
  const bool ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
  CloseHandle(handle);
  return ended;
}

}  // namespace native

bool isStandardOutput(const fs::path& file) {
  return file == "/dev/stdout";  // Windows has no name of its own for it.
}

FileLock::FileLock(const fs::path& file) : descriptor_(-1), heldByAnother_(false) {
  // To have it open for writing is to hold it.
  HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                              nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  const DWORD failure = GetLastError();
  descriptor_ = _open_osfhandle(reinterpret_cast<intptr_t>(handle), 0);
  heldByAnother_ = descriptor_ < 0 && failure == ERROR_SHARING_VIOLATION;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

fs::path assetFolder() {
  constexpr DWORD longestPath = 32'768;
  std::wstring program(longestPath, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
  return fs::path(program).parent_path() / "assets";
}

fs::path musicFolder() {
  wchar_t* named = nullptr;
  const bool known = SHGetKnownFolderPath(FOLDERID_Music, 0, nullptr, &named) == S_OK;
  fs::path folder = known ? fs::path(named) : assetFolder().root_path();
  CoTaskMemFree(named);
  return folder;
}

}  // namespace heartline
