// `rider` frames: the roll that is most comfortable over the whole ride. docs/frames.md has the
// cost.
#pragma once

#include <vector>

#include "heartline/track/motion.hpp"
#include "heartline/track/roll.hpp"

namespace heartline {

/// One key a metre, whatever the track's own sample count.
std::vector<UpKey> riderKeys(const Curve& curve, const Motion& motion, double gravity);

std::vector<UpKey> rider2Keys(const Curve& curve, const Motion& motion, double gravity);

}  // namespace heartline
