#include <fcntl.h>
#include <unistd.h>

#include "heartline/platform/desktop.hpp"

namespace heartline {

std::vector<std::string> startProgram(int argc, char** argv) {
  return {argv, argv + argc};
}

void tellPlayer(const std::function<void()>& show) {
  // A launcher and a script look alike from here, so the showing is left to a process of its own.
  if (isatty(STDERR_FILENO) != 0 || fork() != 0) return;
  const int nowhere = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
  show();
  _exit(0);
}

}  // namespace heartline
