#include "banking.hpp"

#include <fmt/core.h>

#include "heartline/design/import.hpp"
#include "heartline/files/rides.hpp"

namespace heartline {
namespace {

Trace designOf(const std::string& name) {
  if (isTraceFile(name)) return parseTrace(readTraceFile(name), name);
  const Course course = loadRide(name).ride.course;
  return {course.name, course.shape, course.ups};
}

}  // namespace

void compareBanking(std::span<const std::string> names) {
  fmt::print("{:<24}", "mean error of up, degrees");
  for (const auto& [mode, name] : frameModes) {
    if (mode != FrameMode::Authored) fmt::print("{:>10}", name);
  }
  std::array<double, frameModes.size()> sums{};
  int rows = 0;
  const auto printRow = [](const std::string& label, const auto& errorOf) {
    fmt::print("\n{:<25.24}", label);
    for (std::size_t i = 0; i < frameModes.size(); ++i) {
      if (frameModes.at(i).value != FrameMode::Authored) fmt::print("{:10.1f}", errorOf(i));
    }
  };
  for (const std::string& name : names) {
    const Trace design = designOf(name);
    if (design.ups.empty()) continue;
    ++rows;
    printRow(design.name, [&](std::size_t i) {
      const double error = bankingErrorOf(design, frameModes.at(i).value);
      sums.at(i) += error;
      return error;
    });
  }
  if (rows > 0) printRow("mean", [&](std::size_t i) { return sums.at(i) / rows; });
  fmt::print("\n");
}

}  // namespace heartline
