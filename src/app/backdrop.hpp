// The ride that plays itself behind the menus.
#pragma once

#include <optional>

#include "heartline/app/stage.hpp"
#include "heartline/modes/play.hpp"
#include "heartline/scenery/slow_motion.hpp"

namespace heartline {

class Backdrop {
 public:
  explicit Backdrop(const Ride& ride) : play_(Mode::Scored, ride) { takeOver(ride); }

  const Play& play() const { return play_; }
  /// As the film shows it.
  const Session& shown() const { return slowMotion_.shownFor(play_.session); }

  /// At once. The cart waits in the station until the bot has found its line.
  void takeOver(const Ride& ride);
  /// As soon as its park is built. It joins the ride a little way in.
  void changeTo(const Ride& ride);

  /// Moves on any change, which is the only time that it uses the stage.
  void settle(Stage& stage, double patience);
  /// It is filmed in those takes, if there are any.
  void advance(double seconds, bool running, std::span<const Take> takes = {});
  void jumpTo(double seconds);

 private:
  const Ride& wanted() const { return other_ ? *other_ : play_.ride; }

  Play play_;
  bool settled_ = false;       ///< The ride that is wanted is riding.
  std::optional<Ride> other_;  ///< That ride, if it is not the one of `play_`.
  Job<Play> finding_;
  std::optional<Play> found_;
  SlowMotion slowMotion_;
};

}  // namespace heartline
