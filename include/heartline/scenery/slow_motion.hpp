// A film's close-ups, slowed down. At full speed the track's ribs would flash as they passed the
// lens.
#pragma once

#include <optional>

#include "heartline/scenery/takes.hpp"

namespace heartline {

/// It falls behind the ride during a close-up, and the cut that ends it hides the jump. So the
/// music never slows.
class SlowMotion {
 public:
  /// After the bot's `session` has gone on by that many seconds, in that take.
  void follow(const Ride& ride, const Session& session, const Take& take, double seconds);
  void stop() { slowed_.reset(); }

  /// What the picture shows in place of that session.
  const Session& shownFor(const Session& session) const { return slowed_ ? *slowed_ : session; }

 private:
  std::optional<Session> slowed_;
  int takeFrom_ = 0;
};

}  // namespace heartline
