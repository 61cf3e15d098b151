// The kinds of hazard and pick-up. Rules, proof, files, sound and studio all read this one table.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "heartline/course/cues.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

enum class ObjectKind {
  Barrier,
  Beam,
  Sweeper,
  Coin,
  Star,
  Shield,
  Magnet,
  Hurdle,
  Hole,
  Runaway,
  Ring,
  Gem,
  Gap
};

/// What the rider does about an object. Where the rules have a jump, that raises the hands.
enum class Answer {
  ChangeLane,
  Duck,
  SitUp,       ///< Takes a pick-up.
  RaiseHands,  ///< Takes a high one.
  Jump,        ///< Another lane will do too.
};

/// What is drawn in one lane, in metres. The hit box is a share of it.
struct Body {
  double width;
  double bottom;
  double top;
  double depth;

  constexpr double middle() const { return (bottom + top) / 2; }
  static constexpr Body hazard(double bottom, double top) {
    return {size::hazardWidth, bottom, top, size::hazardDepth};
  }
  static constexpr Body sign() { return hazard(size::signBottom, size::signTop); }
  static constexpr Body pickup(double height) {
    constexpr double radius = size::coinRadius;
    return {2 * radius, height - radius, height + radius, 2 * radius};
  }
};

struct ObjectTraits {
  ObjectKind kind;
  int id;            ///< Record keys hash it, so it is never changed or used again.
  const char* name;  ///< In files.
  Answer answer;
  Body body;
  int score;    ///< For passing a hazard or taking a pick-up, before the multiplier.
  CueKind cue;  ///< Heard ahead of a hazard, or as a pick-up is taken.
  std::uint32_t colour;
  bool swings = false;     ///< Across the track, to reach its lanes as the cart does.
  int since = 1;           ///< The first rules that have it.
  double rolls = 0;        ///< Metres a second down its lane, to reach its place as the cart does.
  bool stretches = false;  ///< It is missing track, and has a length. Its body is its sign.
  bool floats = false;     ///< A designer chooses its height.
};

// clang-format off
inline constexpr std::array objectTraits{
  ObjectTraits{ObjectKind::Barrier, 0, "barrier", Answer::ChangeLane,
               Body::hazard(0, size::barrierHeight), 20, CueKind::BarrierAhead, 0xf5293d},
  ObjectTraits{ObjectKind::Beam, 1, "beam", Answer::Duck,
               Body::hazard(size::beamUnderside, size::beamTop), 20, CueKind::BeamAhead, 0xa544ff},
  ObjectTraits{ObjectKind::Sweeper, 2, "sweeper", Answer::ChangeLane,
               Body::hazard(0, size::barrierHeight), 20, CueKind::SweeperAhead, 0xff8a1c, true},
  ObjectTraits{ObjectKind::Coin, 3, "coin", Answer::SitUp,
               Body::pickup(size::coinHeight), 50, CueKind::Coin, 0xffc61a},
  ObjectTraits{ObjectKind::Star, 4, "star", Answer::RaiseHands,
               Body::pickup(size::starHeight), 250, CueKind::Star, 0xffd84a},
  ObjectTraits{ObjectKind::Shield, 5, "shield", Answer::SitUp,
               Body::pickup(size::coinHeight), 0, CueKind::Help, 0x2a9bff},
  ObjectTraits{ObjectKind::Magnet, 6, "magnet", Answer::SitUp,
               Body::pickup(size::coinHeight), 0, CueKind::Help, 0x2fe08a},
  ObjectTraits{.kind = ObjectKind::Hurdle, .id = 7, .name = "hurdle", .answer = Answer::Jump,
               .body = Body::hazard(0, size::hurdleHeight), .score = 20,
               .cue = CueKind::HurdleAhead, .colour = 0x12dcf0, .since = 2},
  ObjectTraits{.kind = ObjectKind::Hole, .id = 8, .name = "hole", .answer = Answer::Jump,
               .body = Body::sign(), .score = 40,
               .cue = CueKind::HoleAhead, .colour = 0x12dcf0, .since = 2, .stretches = true},
  ObjectTraits{.kind = ObjectKind::Runaway, .id = 9, .name = "runaway", .answer = Answer::ChangeLane,
               .body = Body::hazard(0, size::runawayHeight), .score = 30,
               .cue = CueKind::RunawayAhead, .colour = 0xff4422, .since = 2, .rolls = 8},
  ObjectTraits{.kind = ObjectKind::Ring, .id = 10, .name = "ring", .answer = Answer::SitUp,
               .body = Body::pickup(size::coinHeight), .score = 60,
               .cue = CueKind::Ring, .colour = 0xb8ff3c, .since = 2, .floats = true},
  ObjectTraits{.kind = ObjectKind::Gem, .id = 11, .name = "gem", .answer = Answer::SitUp,
               .body = Body::pickup(size::coinHeight), .score = 600,
               .cue = CueKind::Gem, .colour = 0xff4fc3, .since = 2, .floats = true},
  ObjectTraits{.kind = ObjectKind::Gap, .id = 12, .name = "gap", .answer = Answer::Jump,
               .body = Body::sign(), .score = 150,
               .cue = CueKind::GapAhead, .colour = 0x12dcf0, .since = 2, .stretches = true},
};
// clang-format on

/// One value for each kind, made from its row and in the table's order.
template <typename Make>
constexpr auto forEachKind(Make make) {
  std::array<decltype(make(objectTraits[0])), objectTraits.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = make(objectTraits[i]);
  return values;
}

/// Those that a chart can hold.
inline constexpr auto chartKinds = forEachKind([](const ObjectTraits& row) {
  return Named<ObjectKind>{row.kind, row.name};
});

/// Those that a course lists among its objects. A gap is one of its sections.
inline constexpr auto objectKinds = [] {
  Names<ObjectKind, chartKinds.size() - 1> kinds{};
  std::copy_if(chartKinds.begin(), chartKinds.end(), kinds.begin(),
               [](const auto& kind) { return kind.value != ObjectKind::Gap; });
  return kinds;
}();

/// The rows are in the order of the enumeration.
constexpr const ObjectTraits& traitsOf(ObjectKind kind) {
  return objectTraits[static_cast<std::size_t>(kind)];
}

/// Whether only another lane gets past it.
constexpr bool blocksLanes(ObjectKind kind) {
  return traitsOf(kind).answer == Answer::ChangeLane;
}

constexpr bool isDuckedUnder(ObjectKind kind) {
  return traitsOf(kind).answer == Answer::Duck;
}

constexpr bool isJumped(ObjectKind kind) {
  return traitsOf(kind).answer == Answer::Jump;
}

constexpr bool isHazard(ObjectKind kind) {
  return blocksLanes(kind) || isDuckedUnder(kind) || isJumped(kind);
}

/// Where it stands unless a designer says otherwise: what is ducked under spans the track.
constexpr bool spansTrack(ObjectKind kind) {
  return isDuckedUnder(kind) || kind == ObjectKind::Gap;
}

/// How near, along the track, the car's centre must come to touch its hit box.
constexpr double reachOf(ObjectKind kind) {
  const double share = isHazard(kind) ? size::hazardShare : size::pickupShare;
  return share * (size::carLength + traitsOf(kind).body.depth) / 2;
}

}  // namespace heartline
