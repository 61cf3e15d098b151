// What the giants are made of. A body lies straight, from the nape at the origin towards +z, and is
// bent as it flies. A head has a radius of about 1, and faces +z.
#pragma once

#include "actor_shapes.hpp"

namespace heartline {

/// Sizes are in metres. A model's variety is 1 if it is fine.
struct Giant {
  void (*makeBody)(const Pen& pen, int fine);
  void (*makeHead)(const Pen& pen, int fine);
  double headSize;
  double length;
  double girth;        ///< The radius that holds its trunk and its legs.
  double wingsAt;      ///< Behind the nape.
  double shoulder;     ///< From the spine. All beyond it beats.
  double span;         ///< From the spine to the tip of a wing.
  double flap;         ///< Radians, each way.
  double beats;        ///< A second.
  double wriggle;      ///< Of its tail, up and down.
  double neck;         ///< The length that bends as it looks round.
  double neckTurn;     ///< Radians, at the most.
  double headTurn;     ///< And as many more.
  double coil = 0.36;  ///< Radians of its wriggle in each metre.
};

Giant dragon();
Giant thunderbird();
Giant narwhal();
Giant lanternDragon();

Giant giantOf(Build build);

/// Turns what lies beyond the shoulder about it, and the tip of a wing a little after its root.
void beatWing(const Giant& giant, double beat, glm::vec3& position, glm::vec3& normal);

/// Draws what `draw` does, and its mirror image across the model's x = 0.
void drawBothSides(const Pen& pen, const std::function<void()>& draw);

/// A slice of a trunk.
struct Girth {
  double z;
  double wide;  ///< Half of its width, and of its height.
  double tall;
  double rise = 0;
};

/// On a smooth curve through the slices.
Girth girthAt(std::span<const Girth> slices, double z);

/// `round` is in turns from the top of the back, to 0.5 under the belly.
Vec3 onHide(std::span<const Girth> slices, double z, double round);

/// A place on a trunk, for its paint.
struct HidePlace {
  int band;
  double along;  ///< 0 at the front of that band, and 1 at its back.
  double round;  ///< As for `onHide`.
  bool belly;
};

/// In `bands` from end to end, which meet at a firm edge, as the belly and the flank do at
/// `bellyFrom` turns.
void drawHide(const Pen& pen, std::span<const Girth> slices, int bands, double bellyFrom, bool fine,
              const std::function<Paint(const HidePlace&)>& paintAt);

/// It looks along +z, and has a radius of 1. Its lid comes down to `open`, from 0 to 1.
void drawGiantEye(const Pen& pen, const Colour& iris, const Paint& lid, double open, bool fine);

/// A point that bows out by `bow` halfway.
void drawTusk(const Pen& pen, const Corner& root, const Corner& tip, const Vec3& bow, double radius,
              bool fine);

/// It lies flat across `across`, and has a bar of `bar` before its tip.
void drawPlume(const Pen& pen, const Corner& root, const Corner& tip, const Paint& bar,
               const Vec3& across, double halfWidth, bool fine);

/// A thin skin between two lines, which run from a share of 0 to one of 1.
void drawVane(const Pen& pen, int rows, const std::function<Corner(double)>& rootAt,
              const std::function<Corner(double)>& edgeAt);

}  // namespace heartline
