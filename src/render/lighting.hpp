// What the world's programs are told of the light in one frame.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "gpu_mesh.hpp"
#include "heartline/scenery/frustum.hpp"

namespace heartline {

/// The sun, the sky, and fog that is solid at 1 / `perViewRange`.
void setDaylight(const Program& program, const Theme& theme, double perViewRange);

/// They take that `depth` of the sun's light, from 0 to 1.
void setCloudShadows(const Program& program, const Vec3& eye, double clock, double depth);

/// The few lamps that matter most to a view.
class Lamps {
 public:
  /// Each fades before the next in line takes its place, so that none comes on at a stroke.
  void choose(std::span<const GpuMesh* const> meshes, const Frame& camera, int most);
  void set(const Program& program) const;

 private:
  static constexpr std::size_t mostLamps = 12;  // As in air.vert.

  std::vector<std::pair<double, const Lamp*>> ranked_;
  int count_ = 0;
  std::array<glm::vec4, mostLamps> places_{};
  std::array<glm::vec4, mostLamps> colours_{};
};

}  // namespace heartline
