// Lifts, launches and brakes for a track that comes without them.
#pragma once

#include <vector>

#include "heartline/course/trace.hpp"
#include "heartline/track/motion.hpp"

namespace heartline {

struct Drives {
  double startSpeed;
  std::vector<Section> sections;
  Physics physics{};  ///< But for the start speed.
};

/// The drives that get a cart round under the default physics, placed as a real park would.
Drives planDrives(const Curve& curve);

/// Drives that do what the designer's machines did, though at no less than `slowestDesigned`. If
/// the cart would stall it gets less friction, and only then more drives.
Drives followMachines(const Curve& curve, std::span<const Machine> machines);
inline constexpr double slowestDesigned = 4;

/// Speeds the cart through each long crawl, such as a station or a lift, and has it leave at the
/// speed that it did before. Returns where each starts and ends.
std::vector<Vec2> hurryCrawls(const Curve& curve, Drives& drives);

}  // namespace heartline
