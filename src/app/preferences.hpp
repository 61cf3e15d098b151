// Carries the player's settings out as they change, and saves them.
#pragma once

#include <optional>

#include "commons.hpp"

namespace heartline {

/// The preset that was chosen, or the one that suits the graphics card.
Quality qualityOr(const std::optional<Quality>& chosen);

class Preferences {
 public:
  /// A window whose size is `fixed` for this run starts windowed, and its size is not kept.
  Preferences(Commons& commons, bool fixed);

  /// Returns whether the event was one of its own: a resize, or the key for fullscreen.
  bool handle(const SDL_Event& event);
  void advance(double seconds);
  void saveNow();

 private:
  Commons& commons_;
  Settings applied_;
  std::optional<double> saveIn_;  ///< Seconds.
  bool fixed_;
};

}  // namespace heartline
