#include <cstdio>
#include <tuple>

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <windows.h>

#include "heartline/platform/desktop.hpp"

namespace heartline {
namespace {

bool leadsSomewhere(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

std::vector<std::string> startProgram(int /*argc*/, char** /*argv*/) {
  // The game has no console of its own, so it borrows any that it was started from.
  const bool hadOutput = leadsSomewhere(STD_OUTPUT_HANDLE);
  const bool hadErrors = leadsSomewhere(STD_ERROR_HANDLE);
  if (!(hadOutput && hadErrors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    if (!hadOutput) std::ignore = std::freopen("CONOUT$", "w", stdout);
    if (!hadErrors) std::ignore = std::freopen("CONOUT$", "w", stderr);
  }
  for (std::FILE* stream : {stdout, stderr}) {
    // With nowhere to print, printing must still not fail.
    if (_fileno(stream) < 0) std::ignore = std::freopen("NUL", "w", stream);
    if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }

  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments(count);
  for (int i = 0; i < count; ++i) {
    const std::u8string word = std::filesystem::path(wide[i]).u8string();
    arguments[i].assign(word.begin(), word.end());
  }
  LocalFree(wide);
  return arguments;
}

void tellPlayer(const std::function<void()>& show) {
  const DWORD kind = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
  if (GetConsoleWindow() == nullptr && kind != FILE_TYPE_DISK && kind != FILE_TYPE_PIPE) show();
}

std::vector<SystemFont> systemFontsFor(char32_t /*letter*/) {
  std::wstring system(MAX_PATH, L'\0');
  system.resize(GetWindowsDirectoryW(system.data(), MAX_PATH));
  std::vector<SystemFont> fonts;
  // Windows 10 and 11 come with all of these, in any language.
  for (const char* name : {"segoeui.ttf", "YuGothM.ttc", "msyh.ttc", "msjh.ttc", "malgun.ttf",
                           "Nirmala.ttf", "LeelawUI.ttf", "seguisym.ttf"})
    fonts.push_back({std::filesystem::path(system) / "Fonts" / name});
  return fonts;
}

}  // namespace heartline
