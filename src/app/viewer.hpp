// How a ride that plays itself is watched: its cameras, and photo mode.
#pragma once

#include <optional>

#include "commons.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

class Viewer {
 public:
  explicit Viewer(bool filmed) : filmed_(filmed) {}

  /// The picture is not the player's own, so it has no HUD.
  bool hidesHud() const { return filmed_ || photo_; }
  bool inPhotoMode() const { return photo_; }
  /// Out of the film, or else between the chase and the front seat.
  void changeView(ViewSettings& view);
  void stopFilming() { filmed_ = photo_ = false; }

  /// A replay's controls. It carries out the choices that are its own.
  Choice draw(const Ui& ui, Play& play, ViewSettings& view);
  /// `aside` is as for `film`.
  void aim(Scene& scene, std::span<const Take> takes, double aside) const;

 private:
  bool filmed_;
  bool photo_ = false;
  FreeCamera camera_;
  std::optional<Vec2> dragged_;
};

}  // namespace heartline
