// Lifts, launches and brakes for a track that comes without them.
#pragma once

#include <vector>

#include "heartline/track/motion.hpp"

namespace heartline {

struct Drives {
  double startSpeed;
  std::vector<Section> sections;
};

/// The drives that get a cart round under the default physics, placed as a real park would.
Drives planDrives(const Curve& curve);

}  // namespace heartline
