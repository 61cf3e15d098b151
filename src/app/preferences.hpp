// Carries the player's settings out as they change, and saves them.
#pragma once

#include <optional>

#include "commons.hpp"
#include "heartline/player/display.hpp"

namespace heartline {

/// The preset that was chosen, or the one that suits the graphics card as far as is known.
Quality qualityOf(const Settings& settings);

class Preferences {
 public:
  /// A window whose size is `fixed` for this run starts windowed, and its size is not kept.
  /// With `watchesPace`, an automatic preset steps down when it is too slow.
  Preferences(Commons& commons, bool fixed, bool watchesPace);

  /// Returns whether the event was one of its own: a resize, or the key for fullscreen.
  bool handle(const SDL_Event& event);
  /// A change of preset takes a moment, so it waits while the player is `riding`.
  void advance(double seconds, bool riding);
  void saveNow();

 private:
  double scale() const;
  void watchPace(double seconds, bool riding);

  Commons& commons_;
  Settings applied_;
  std::optional<double> saveIn_;  ///< Seconds.
  bool fixed_;
  std::optional<FramePace> pace_;
  bool tooSlow_ = false;
};

}  // namespace heartline
