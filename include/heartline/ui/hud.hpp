// What the player reads while riding.
#pragma once

#include <string>

#include "heartline/modes/play.hpp"
#include "heartline/ui/menu.hpp"

namespace heartline {

/// Lives, score, the ride's profile, force and speed.
void drawHud(const Canvas& canvas, const Play& play);

/// Under rules 2: the moment that is coming, the grade of the last, and the Heartbeat's meter.
void drawForces(const Canvas& canvas, const KeyNames& keys, const Play& play);

/// The countdown with the ride's lesson, and on an easy ride the keys as each is first needed.
void drawMessages(const Canvas& canvas, const KeyNames& keys, const Play& play,
                  const std::string& lesson);

/// Something that the player should know, shown for a while over whatever else is on the screen.
struct Notice {
  std::string text{};
  double secondsLeft = 10;
};

/// Each is a part of the window in which some screens have nothing to be read.
enum class NoticePlace {
  TopRight,
  BottomRight,
  BesideHeading,
  BesideTrack,
  BetweenPanels,
  OverMap,
  UnderCard,
  LeftOfTour,
  PastStandings
};

void drawNotice(const Canvas& canvas, const Notice& notice,
                NoticePlace place = NoticePlace::TopRight);

/// What importing did to the track, if anything.
void drawImportCard(const Canvas& canvas, const Play& play);

}  // namespace heartline
