// The shapes of hazards and pick-ups. Each kind has its own outline as well as its own colour.
#pragma once

#include "heartline/course/course.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

Paint colourOf(ObjectKind kind);

/// How one lane's share of an object stands in this frame.
struct Stance {
  bool detailed = true;
  LaneSet lanes = LaneSet::of(0);
  int lane = 0;
  double swing = 0;      ///< Metres to the right of its lane.
  bool tall = false;     ///< The car can jump, so what no jump clears must show it.
  bool jumpable = true;  ///< Of a hole.
  Height height = Height::Middle;
  double clock = 0;
  double secondsAway = HUGE_VAL;  ///< Until the cart reaches a hazard.
};

/// The white of arrows and rims.
Paint marking();

/// A band along an outline, between two multiples of its distance from `middle`.
void drawRim(const Pen& pen, std::span<const Vec2> outline, const Vec2& middle, double inner,
             double outer, const Paint& paint);

// The models that come with the jump.
void drawHurdle(const Pen& pen);
void drawSign(const Pen& pen, const Stance& stance);
inline constexpr double runawayLength = 1.4;
void drawRunaway(const Pen& pen, const Stance& stance);
void drawRing(const Pen& pen, const Stance& stance);
void drawGem(const Pen& pen);
inline constexpr double spikeTop = 3.18;  ///< Metres above the rails. Wires end below it.
/// Spiked bars over a hazard, to well above a jump. They are thin, so that they hide little.
void drawSpikes(const Pen& pen, const Paint& paint);

/// A hazard stands on the pen's origin and faces +z. A pick-up is centred on it.
void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance = {});

}  // namespace heartline
