// Draws scenes with OpenGL 3.3. A context must be current, and glad loaded, for its whole life.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "heartline/render/scene.hpp"

namespace heartline {

struct DrawCounts {
  int calls = 0;
  int triangles = 0;
};

class Renderer {
 public:
  /// `samples` above 1 turns on anti-aliasing. Keeps a reference to the ride.
  Renderer(const Ride& ride, const Theme& theme, int samples);
  ~Renderer();

  /// Call after the ride's frames have changed.
  void rebuildCoaster();

  /// Into the window's framebuffer, which is `size` pixels.
  DrawCounts draw(const Scene& scene, const glm::ivec2& size);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Whether OpenGL is running on the processor, where anti-aliasing would halve the frame rate.
bool rendersInSoftware();

/// The window's framebuffer: three bytes a pixel, top row first.
std::vector<std::uint8_t> readPixels(const glm::ivec2& size);

}  // namespace heartline
