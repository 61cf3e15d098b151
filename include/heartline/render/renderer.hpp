// Draws scenes with OpenGL 3.3. A context must be current, and glad loaded, for its whole life.
// Without a stencil buffer in the window, `low` and `medium` draw the cart over the hazards.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/scenery/park.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

class Renderer {
 public:
  /// Compiles every shader that the preset will use.
  explicit Renderer(Quality quality);
  /// As it would draw on that kind of renderer, whichever this is.
  Renderer(Quality quality, bool software);
  ~Renderer();

  /// The park of the scenes to come. Without `atOnce`, its shade fills in over a second or so and
  /// holds no frame up.
  void show(std::unique_ptr<Park> park, bool atOnce);
  /// The park to follow the one on show, or none. It is sent to the card a little with each frame,
  /// so that `showQueued` holds none up.
  void queue(std::unique_ptr<Park> park);
  bool hasQueued() const;
  void showQueued();
  /// Call after the ride's frames have changed.
  void reframe(const Ride& ride);

  /// Of the park on show.
  const Site& site() const;

  /// That much real time has passed. Only frames that are so timed are held to the limit on
  /// flashing.
  void advance(double seconds);
  /// Into the window's framebuffer, which is `size` pixels. A park must have been shown.
  /// `drawOver` adds what lies on top of the picture.
  DrawCounts draw(const Scene& scene, const glm::ivec2& size,
                  const std::function<void()>& drawOver = {});

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The preset that suits the graphics card, going by its name.
Quality qualityFor(std::string_view rendererName);
std::string rendererName();

/// The window's framebuffer: three bytes a pixel, top row first.
std::vector<std::uint8_t> readPixels(const glm::ivec2& size);

}  // namespace heartline
