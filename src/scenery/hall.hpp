// One bay of a building round the track.
#pragma once

#include <algorithm>
#include <array>

#include "set_pieces.hpp"

namespace heartline {

/// The right half of a hall's cross-section, from the floor to the ridge.
using Gable = std::array<Vec2, 5>;
inline constexpr int hallPanels = 8;

inline Vec2 cornerOf(const Gable& gable, int corner) {
  return corner <= hallPanels / 2 ? gable.at(corner) : gable.at(hallPanels - corner) * Vec2{-1, 1};
}

/// A bay's two ends, in which to draw by metres right and up, and a share of the way along.
struct Hall {
  const Pen& world;
  const Site& site;
  Frame near;
  Frame far;

  Vec3 at(const Vec2& point, double along) const {
    return glm::mix(near.offset(point.x, point.y), far.offset(point.x, point.y), along);
  }
  /// With one paint towards the track, and another away from it.
  void panel(const Vec2& from, const Vec2& to, const Vec2& along, Paint inside,
             const Paint& outside) const {
    inside.sunless = 1;
    std::array corners{at(from, along.x), at(to, along.x), at(to, along.y), at(from, along.y)};
    site.drawIfClear(world, [&] {
      world.face(corners, inside);
      std::reverse(corners.begin(), corners.end());
      world.face(corners, outside);
    });
  }
  /// A part of an end wall, the same from both sides.
  void wall(std::array<Vec2, 4> outline, double along, const Paint& paint) const {
    site.drawIfClear(world, [&] {
      for (int side = 0; side < 2; ++side) {
        world.face({at(outline[0], along), at(outline[1], along), at(outline[2], along),
                    at(outline[3], along)},
                   paint);
        std::reverse(outline.begin(), outline.end());
      }
    });
  }
  void beam(const Vec2& from, const Vec2& to, double along, double radius,
            const Paint& paint) const {
    site.drawIfClear(world, [&] { world.tube(at(from, along), at(to, along), radius, paint); });
  }
  /// The height of the lower ground beside it, from the track.
  double foot(double x) const {
    const auto under = [&](double side) {
      const Vec3 point = at({side, 0}, 0.5);
      return site.terrain.heightAt(planOf(point)) - point.y;
    };
    return std::clamp(std::min(under(x), under(-x)) - 1, -14.0, -1.5);
  }
};

/// Stone from the floor straight down to the ground, just inside walls that stand `halfWidth` to
/// either side. It shows only where a banked track lifts the building.
void drawFooting(const Hall& hall, const Bay& bay, double halfWidth);
void drawBarnBay(const Hall& hall, const Bay& bay);
void drawLightTunnelBay(const Hall& hall, const Bay& bay);

}  // namespace heartline
