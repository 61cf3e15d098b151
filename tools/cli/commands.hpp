// The commands of heartline-tool. Each prints to standard output and returns its exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "heartline/design/generate.hpp"
#include "heartline/files/trace_file.hpp"
#include "heartline/track/banking.hpp"

namespace heartline {

struct ToolOptions {
  std::string ride;
  std::string output;
  TraceOptions trace;

  std::optional<Split> split;
  std::optional<int> samples;
  std::string bot = "perfect";
  std::uint64_t seed = 1;
  int difficulty = 2;
  int generator = newestGenerator;
  bool json = false;
  bool all = false;
};

int listRides(const ToolOptions& options);
int printFrames(const ToolOptions& options);
int printMotion(const ToolOptions& options);
int checkRide(const ToolOptions& options);
int playRide(const ToolOptions& options);
int importRide(const ToolOptions& options);
int verifyReplay(const ToolOptions& options);
int generateCourse(const ToolOptions& options);
int rideSong(const ToolOptions& options);

}  // namespace heartline
