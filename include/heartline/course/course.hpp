// A course as its file states it: plain values, nothing computed.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "heartline/course/music.hpp"
#include "heartline/course/objects.hpp"
#include "heartline/course/piece.hpp"
#include "heartline/course/set_piece.hpp"
#include "heartline/track/banking.hpp"
#include "heartline/track/curve.hpp"
#include "heartline/track/motion.hpp"

namespace heartline {

inline constexpr std::size_t maxPoints = 500'000;
inline constexpr std::size_t maxObjects = 20'000;
inline constexpr double maxCoordinate = 100'000;

/// Lanes are -1, 0 and 1, from left to right.
inline constexpr Names<int, 3> laneNames{{{-1, "left"}, {0, "middle"}, {1, "right"}}};

struct LaneSet {
  unsigned bits = 0;

  static constexpr LaneSet of(int lane) { return {1U << (lane + 1)}; }
  static constexpr LaneSet all() { return {0b111U}; }
  static constexpr LaneSet allBut(int lane) { return {all().bits & ~of(lane).bits}; }
  constexpr bool has(int lane) const { return (bits & of(lane).bits) != 0; }
  constexpr LaneSet with(int lane) const { return {bits | of(lane).bits}; }

  bool operator==(const LaneSet&) const = default;
};

inline constexpr std::array<int, 3> everyLane{-1, 0, 1};

/// Of a ring or a gem: taken seated, ducked or in the air.
enum class Height { Middle, Low, High };
inline constexpr Names<Height, 3> heightNames{
    {{Height::Middle, "middle"}, {Height::Low, "low"}, {Height::High, "high"}}};

/// One hazard across its lanes, or a pick-up in each of them. One that moves is described as it is
/// when the cart arrives.
struct CourseObject {
  ObjectKind kind = ObjectKind::Coin;
  double at = 0;  ///< Metres along the track.
  LaneSet lanes = LaneSet::of(0);
  double length = 0;               ///< Of a kind that stretches.
  Height height = Height::Middle;  ///< Of a kind that floats.
  bool filled = false;             ///< The studio placed it, and may replace it.

  bool operator==(const CourseObject&) const = default;
};

/// The object as that kind, with the usual length or height where the kind has one, and else none.
CourseObject asKind(CourseObject object, ObjectKind kind);

/// Metres above the rails of a pick-up's middle.
double heightOf(ObjectKind kind, Height height);

inline constexpr int newestRules = 2;

inline constexpr int hardest = 5;  ///< Difficulty runs from 1.

struct Course {
  std::string name{};
  std::string theme = "meadow";
  int difficulty = 1;
  CurveShape shape{};
  std::vector<Vec3> ups{};  ///< For `authored` frames: one for each point, or none.
  std::vector<RollKey> rolls{};
  FrameSettings frames{};
  Physics physics{};
  std::vector<Section> sections{};
  std::vector<CourseObject> objects{};
  int rules = 1;  ///< The version that it plays by.
  std::string author{};
  std::vector<SetPiece> setPieces{};  ///< With none, the park chooses its own.
  bool afterHours = false;            ///< At the second of its park's two times of day.
  /// If there are any, `shape`, `ups` and some of the sections follow from them and from `start`.
  std::vector<Piece> pieces{};
  Joint start{{0, 10, 0}};
  Music music{};

  bool operator==(const Course&) const = default;
};

/// Whether the rules of that version have the jump, and all that comes with it.
constexpr bool hasJump(int rules) {
  return rules >= 2;
}

/// One of the course's objects; or, counting on from those through its sections, a gap.
CourseObject objectAt(const Course& course, std::size_t source);

/// The `source` of each object and each gap.
std::vector<std::size_t> sourcesOf(const Course& course);

}  // namespace heartline
