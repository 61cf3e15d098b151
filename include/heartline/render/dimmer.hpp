// Holds any picture to three flashes a second, by dimming the part that is about to flash a fourth
// time. It all stays on the card, so the game never waits to read a picture back.
#pragma once

#include <memory>

#include <glm/vec2.hpp>

namespace heartline {

/// A context must be current for its whole life.
class Dimmer {
 public:
  Dimmer();
  ~Dimmer();

  /// To the window's framebuffer, which is `size` pixels, that long after the last frame.
  void apply(const glm::ivec2& size, double seconds);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace heartline
