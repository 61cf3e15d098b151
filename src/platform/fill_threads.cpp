#include "heartline/platform/fill_threads.hpp"

#ifdef __linux__

#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

#include <sched.h>

namespace heartline {
namespace {

cpu_set_t allowedCores() {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  return cores;
}

/// A refusal, as of an empty set on a single core, leaves the thread as it was.
void confine(int thread, const cpu_set_t& cores) {
  sched_setaffinity(thread, sizeof cores, &cores);
}

}  // namespace

FillThreads::FillThreads() {
  std::error_code unlisted;
  for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", unlisted)) {
    std::string name;
    std::ifstream(thread.path() / "comm") >> name;
    if (name.starts_with("llvmpipe-")) ids_.push_back(std::stoi(thread.path().filename()));
  }
}

void FillThreads::standAside() const {
  if (ids_.empty()) return;
  cpu_set_t others = allowedCores();
  CPU_CLR(sched_getcpu(), &others);
  for (const int thread : ids_) confine(thread, others);
}

void FillThreads::spreadOut() const {
  if (ids_.empty()) return;
  cpu_set_t here{};
  CPU_SET(sched_getcpu(), &here);
  confine(ids_.front(), here);
  const cpu_set_t all = allowedCores();
  for (const int thread : ids_) confine(thread, all);
}

}  // namespace heartline

#else

heartline::FillThreads::FillThreads() = default;
void heartline::FillThreads::standAside() const {}
void heartline::FillThreads::spreadOut() const {}

#endif
