#include <cstdlib>

#include <sys/wait.h>
#include <unistd.h>

#include "heartline/platform/disk.hpp"
#include "support/support.hpp"

namespace heartline::test {
namespace {

std::string shellWord(const std::string& word) {
  std::string quoted = " '";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace

Ran runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment) {
  const Scratch scratch;
  std::string command = "cd" + shellWord(scratch.folder()) +
                        " && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER" +
                        shellWord("XDG_RUNTIME_DIR=" + scratch.folder().string()) +
                        shellWord("XDG_DATA_HOME=" + scratch.folder().string());
  for (const std::string& word : environment) command += shellWord(word);
  command += shellWord(assetFolder().parent_path() / program);
  for (const std::string& word : arguments) command += shellWord(word);
  const int status = std::system((command + " >out 2>err").c_str());
  return {WEXITSTATUS(status), readFile(scratch.path("out")), readFile(scratch.path("err"))};
}

void link(const std::filesystem::path& file, const std::filesystem::path& name) {
  std::filesystem::create_symlink(file, name);
}

int idOfEndedProcess() {
  const pid_t child = fork();
  if (child == 0) _exit(0);
  waitpid(child, nullptr, 0);
  return child;
}

}  // namespace heartline::test
