// The models of the places that a ride passes through. Each leaves out what would be in the way.
#pragma once

#include <span>

#include "heartline/course/random.hpp"
#include "rock_face.hpp"
#include "siting.hpp"

namespace heartline {

/// One `bayLength` of a place.
struct Bay {
  const Place& place;
  int index;  ///< From the start of the track.
  Detail detail;
  bool first;
  bool last;
  bool blind;  ///< It outlasts an open track, and leads into the dark.
};

void drawRockBay(const Pen& world, const Site& site, const Bay& bay);
/// A cutting's walls are stacks of stone, so that they match the cliffs round them.
void drawCuttingStacks(const Pen& world, const Site& site, const RockFace& face, const Bay& bay);
void drawFallenRock(const Pen& world, const Site& site, const Vec3& middle, const Vec3& size,
                    Random& random);
/// At a mouth that faces +z, and is `swell` times the usual width.
void drawPortal(const Pen& pen, const Site& site, SetPieceKind kind, double swell);
/// A barn's, a big top's or a light tunnel's.
void drawHallBay(const Pen& world, const Site& site, const Bay& bay);

// `stand` is on the track, and upright.
void drawRockArch(const Pen& world, const Site& site, const Frame& stand);
void drawBigWheel(const Pen& world, const Site& site, const Frame& stand, Detail detail);

inline void drawDeadEnd(const Pen& world, std::span<const Vec3> outline) {
  world.face(outline, {rgb(0x0c0e1c), 1});
}

}  // namespace heartline
