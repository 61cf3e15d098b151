// The pieces that a designer builds a track from. design/laying.hpp turns them into its points.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

inline constexpr std::size_t maxPieces = 2000;
inline constexpr std::size_t maxKeys = 200;

enum class ElementKind {
  Straight,
  Lift,
  Launch,
  Brake,
  Drop,
  Hill,
  Turn,
  Helix,
  Loop,
  Corkscrew,
  Immelmann,
  Roll
};

inline constexpr Names<ElementKind, 12> elementKinds{{{ElementKind::Straight, "straight"},
                                                      {ElementKind::Lift, "lift"},
                                                      {ElementKind::Launch, "launch"},
                                                      {ElementKind::Brake, "brake"},
                                                      {ElementKind::Drop, "drop"},
                                                      {ElementKind::Hill, "hill"},
                                                      {ElementKind::Turn, "turn"},
                                                      {ElementKind::Helix, "helix"},
                                                      {ElementKind::Loop, "loop"},
                                                      {ElementKind::Corkscrew, "corkscrew"},
                                                      {ElementKind::Immelmann, "immelmann"},
                                                      {ElementKind::Roll, "roll"}}};

constexpr bool isSizedByHeight(ElementKind kind) {
  return kind == ElementKind::Loop || kind == ElementKind::Immelmann;
}

struct Element {
  ElementKind kind = ElementKind::Straight;
  double length = 0;  ///< Along the track. A loop and an Immelmann take theirs from their height.
  /// The top of a hill or an inversion; for the others, how much higher the end is than the start.
  double height = 0;
  double turn = 0;   ///< Degrees to the right. An inversion takes only its sign, as its handedness.
  double bank = 0;   ///< Degrees into a turn or a helix, at its fullest.
  double speed = 0;  ///< Of a lift, a launch or a brake.

  bool operator==(const Element&) const = default;
};

/// Where one element ends and the next starts.
struct Joint {
  Vec3 position{0};
  double heading = 0;  ///< Radians from +x towards +z.

  bool operator==(const Joint&) const = default;
};

/// To a millionth of a degree, so that a file holds it exactly.
inline double radiansOfHeading(double degrees) {
  return glm::radians(roundedTo(degrees, 1e6));
}

/// Values by time, in order, and eased between. The first and the last hold beyond their times.
using Keys = std::vector<Vec2>;

/// A force piece's pulls and its last roll can be trimmed until it ends level and unbanked, or
/// flush with its start as well.
enum class Ends { Free, Level, Flush };
inline constexpr Names<Ends, 3> endsNames{
    {{Ends::Free, "free"}, {Ends::Level, "level"}, {Ends::Flush, "flush"}}};

/// The track is whatever gives the rider these.
struct Forces {
  double seconds = 2;
  Keys normal{{0, 1}};    ///< In g.
  Keys lateral{{0, 0}};   ///< In g, throwing the rider to the right.
  Keys rollRate{{0, 0}};  ///< Degrees a second, to the right.
  Ends ends = Ends::Free;

  bool operator==(const Forces&) const = default;
};

/// What a force piece draws, with its name in files and its greatest value.
struct Channel {
  Keys Forces::*keys;
  const char* name;
  double limit;
};
inline constexpr std::array<Channel, 3> channels{{{&Forces::normal, "normal", 20},
                                                  {&Forces::lateral, "lateral", 20},
                                                  {&Forces::rollRate, "roll_rate", 720}}};

/// Both are ahead of, above and to the right of the piece's start.
struct FreePoints {
  std::vector<Vec3> points{};
  std::vector<Vec3> ups{};  ///< One for each point, or none.

  bool operator==(const FreePoints&) const = default;
};

/// The last piece of a circuit, which finds the start from wherever the others end.
struct WayHome {
  double radius = 40;  ///< Of its turns.
  double height = 0;   ///< Of a hump, to pass over other track; or below 0, a dip.
  double speed = 9;    ///< At which it arrives.
  int way = 1;         ///< 1 for the shortest, 2 for the next, and so on.

  bool operator==(const WayHome&) const = default;
};

using PieceShape = std::variant<Element, Forces, FreePoints, WayHome>;

struct Piece {
  PieceShape shape{};
  std::string name{};  ///< The designer's own.

  // These are set when the track is laid. A piece that has moved in the list keeps them until then,
  // so that what stands on it can follow.
  double from = 0;
  double to = 0;
  std::size_t lastPoint = 0;
  std::optional<Sentence> fault{};  ///< Why a straight stands in for it.
  /// Of a force piece that had to be trimmed. `shape` stays as it was drawn, so that a change of
  /// speed and back leaves no trace.
  std::optional<Forces> trimmed{};
  bool askew = false;  ///< No trim ends it as it asks.

  /// As it was built, if it is a force piece.
  const Forces* forces() const { return trimmed ? &*trimmed : std::get_if<Forces>(&shape); }

  bool operator==(const Piece&) const = default;
};

/// As files call it.
inline const char* kindOf(const PieceShape& shape) {
  if (const auto* element = std::get_if<Element>(&shape))
    return nameOf(elementKinds, element->kind);
  return std::array{"", "force", "points", "home"}.at(shape.index());
}

inline std::string titleOf(const Piece& piece) {
  return piece.name.empty() ? kindOf(piece.shape) : piece.name;
}

}  // namespace heartline
