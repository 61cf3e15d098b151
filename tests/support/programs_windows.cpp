#include <stdexcept>

#include <windows.h>

#include "heartline/platform/disk.hpp"
#include "support/support.hpp"

namespace heartline::test {
namespace {

std::wstring wideOf(const std::string& text) {
  return std::filesystem::path(text).wstring();
}

HANDLE fileToInherit(const std::string& file) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  return CreateFileW(wideOf(file).c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                     CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
}

/// With "NAME=VALUE", or with `on` false without that name.
void setVariable(const std::string& word, bool on) {
  const std::size_t equals = word.find('=');
  SetEnvironmentVariableW(wideOf(word.substr(0, equals)).c_str(),
                          on ? wideOf(word.substr(equals + 1)).c_str() : nullptr);
}

struct Ended {
  DWORD id;
  DWORD status;
};

/// No argument may hold a quote or end in a backslash.
Ended runToEnd(const std::string& program, const std::vector<std::string>& arguments,
               const Scratch& scratch) {
  std::wstring command = L'"' + (assetFolder().parent_path() / (program + ".exe")).wstring() + L'"';
  for (const std::string& word : arguments) command += L" \"" + wideOf(word) + L'"';
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdOutput = fileToInherit(scratch.path("out"));
  start.hStdError = fileToInherit(scratch.path("err"));
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, 0, nullptr,
                     scratch.folder().c_str(), &start, &child) == 0)
    throw std::runtime_error("cannot start " + program);
  WaitForSingleObject(child.hProcess, INFINITE);
  Ended ended{child.dwProcessId, 0};
  GetExitCodeProcess(child.hProcess, &ended.status);
  for (HANDLE handle : {child.hProcess, child.hThread, start.hStdOutput, start.hStdError})
    CloseHandle(handle);
  return ended;
}

}  // namespace

Ran runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment) {
  const Scratch scratch;
  for (const std::string& word : environment) setVariable(word, true);
  const DWORD status = runToEnd(program, arguments, scratch).status;
  for (const std::string& word : environment) setVariable(word, false);
  return {static_cast<int>(status), readFile(scratch.path("out")), readFile(scratch.path("err"))};
}

void link(const std::filesystem::path& file, const std::filesystem::path& name) {
  std::filesystem::create_hard_link(file, name);
}

int idOfEndedProcess() {
  return static_cast<int>(runToEnd("heartline-tool", {"--version"}, Scratch()).id);
}

}  // namespace heartline::test
