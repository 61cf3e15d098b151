// How a cartoon shows speed. These are solid, so in play they keep behind the car, where no hazard
// is.
#pragma once

#include "heartline/scenery/actors.hpp"

namespace heartline {

/// A stroke through the points that swells to that radius, and tapers to a point at each end.
void drawSwoosh(const Pen& pen, std::span<const Vec3> points, double radius, const Colour& head,
                const Colour& tail);

/// From the pen's origin towards +z, about `strength` metres long. In a Heartbeat's `surge` it
/// burns red.
void drawFlame(const Pen& jet, double strength, double clock, double surge, bool fine);

/// For a film: ribbons of light from the jets and the fins, which follow the track. The car's
/// `floor` is in the frame under it.
void drawTrail(const Pen& world, const Scene& scene, const Vec3& floor);

}  // namespace heartline
