// Design by force: the track that gives a rider the forces that were drawn.
#pragma once

#include <span>
#include <vector>

#include "heartline/course/course.hpp"

namespace heartline {

double valueAt(const Keys& keys, double time);

/// Where the track has got to, and how the cart is doing there.
struct TrackEnd {
  Frame frame;
  double distance = 0;
  double speed = 0;
};

/// What acts on the cart.
struct Running {
  Physics physics{};
  std::vector<Section> drives{};  ///< In order.

  /// Its speed after `length` more metres that rise that much, or 0 if it stops.
  double speedAfter(const TrackEnd& start, double length, double rise) const;
};

/// Closely spaced, from the start to the end. Throws Refusal if the cart runs out of speed.
std::vector<TrackEnd> pathOf(const Forces& forces, const TrackEnd& start, const Running& running);

struct Levelled {
  Forces forces;
  bool asAsked;
};
/// Trimmed to end as it asks, or else level, or else not at all. Its pulls are the stretches after
/// the second key of the normal force and before the last but one.
Levelled levelled(const Forces& forces, const TrackEnd& start, const Running& running);

/// The same forces, spread over that time.
Forces lasting(Forces forces, double seconds);

enum class ForceRecipe { Blank, AirtimeHill, ClothoidLoop, ZeroGRoll, OverbankedTurn };
inline constexpr Names<ForceRecipe, 5> forceRecipes{
    {{ForceRecipe::AirtimeHill, "airtime hill"},
     {ForceRecipe::ClothoidLoop, "clothoid loop"},
     {ForceRecipe::ZeroGRoll, "zero-g roll"},
     {ForceRecipe::OverbankedTurn, "overbanked turn"},
     {ForceRecipe::Blank, "plain forces"}}};

/// A starting point, sized for a cart that enters level at that speed.
Forces forcesOf(ForceRecipe recipe, double speed);

}  // namespace heartline
