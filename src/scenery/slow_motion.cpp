#include "heartline/scenery/slow_motion.hpp"

#include <algorithm>

namespace heartline {

void SlowMotion::follow(const Ride& ride, const Session& session, const Take& take,
                        double seconds) {
  constexpr double fastest = 5.6;  // Metres a second. The ribs are 2 m apart.
  if (take.rig != Rig::Lead || session.paused()) return stop();
  if (!slowed_ || take.from != takeFrom_ || session.state().tick < slowed_->state().tick) {
    slowed_ = session;
    takeFrom_ = take.from;
    return;
  }
  slowed_->advance(seconds * fastest /
                   std::max(fastest, cartAt(ride.motion, slowed_->moment()).velocity));
}

}  // namespace heartline
