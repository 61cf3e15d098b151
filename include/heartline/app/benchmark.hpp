// Frame times, gathered and summed up.
#pragma once

#include <string>
#include <vector>

#include "heartline/scenery/scene.hpp"

namespace heartline {

class FrameLog {
 public:
  FrameLog() { frames_.reserve(1U << 16U); }
  void add(double seconds, const DrawCounts& counts) { frames_.push_back({seconds, counts}); }
  /// The figures that docs/performance.md describes. There is at least one frame.
  std::string json(const std::string& renderer) const;

 private:
  struct Entry {
    double seconds;
    DrawCounts counts;
  };
  std::vector<Entry> frames_;
};

}  // namespace heartline
