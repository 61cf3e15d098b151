// The ride that plays itself behind the menus.
#pragma once

#include <optional>

#include "heartline/app/stage.hpp"
#include "heartline/modes/play.hpp"

namespace heartline {

class Backdrop {
 public:
  explicit Backdrop(const Ride& ride) : play_(Mode::Scored, ride) { takeOver(ride); }

  const Play& play() const { return play_; }

  /// At once. The cart waits in the station until the bot has found its line.
  void takeOver(const Ride& ride);
  /// As soon as its park is built. It joins the ride a little way in.
  void changeTo(const Ride& ride);

  /// Moves on any change, which is the only time that it uses the stage.
  void settle(Stage& stage, double patience);
  void advance(double seconds, bool running);
  void jumpTo(double seconds);

 private:
  Play play_;
  std::optional<Ride> wanted_;  ///< Until it is riding.
  Job<Play> finding_;
  std::optional<Play> found_;
};

}  // namespace heartline
