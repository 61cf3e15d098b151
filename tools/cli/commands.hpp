// The commands of heartline-tool. Each prints to standard output and returns its exit status.
#pragma once

#include <optional>
#include <string>

namespace heartline {

struct ToolOptions {
  std::string ride;
  std::optional<std::string> mode;
  std::optional<std::string> split;
  std::optional<int> samples;
  std::string bot = "perfect";
  bool json = false;
};

int listRides(const ToolOptions& options);
int printFrames(const ToolOptions& options);
int printMotion(const ToolOptions& options);
int checkRide(const ToolOptions& options);
int playRide(const ToolOptions& options);

}  // namespace heartline
