// What the player reads while riding.
#pragma once

#include "heartline/sim/session.hpp"
#include "heartline/ui/canvas.hpp"

namespace heartline {

/// Lives, score, progress and speed.
void drawHud(const Canvas& canvas, const Ride& ride, const Session& session);

/// The countdown, the first lessons, and the pause, finish and game-over cards.
void drawMessages(const Canvas& canvas, const Ride& ride, const Session& session);

/// Something that the player should know, shown for a while over whatever else is on the screen.
struct Notice {
  std::string text{};
  double secondsLeft = 10;
};

void drawNotice(const Canvas& canvas, const Notice& notice);

}  // namespace heartline
