// What the game's logic has to tell a player, as a value. Only `inWords` turns one into English.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace heartline {

enum class Say {
  Nothing,

  // Why a hit happened.
  DuckedLate,
  HandsStillUp,
  RoseTooSoon,
  DidNotDuck,
  MovedBackTooSoon,
  MovedLate,
  NoLaneOpen,
  OneLaneOpen,
  TwoLanesOpen,
  JumpedEarly,
  JumpedLate,
  DidNotJump,
  TooHeavyToJump,
  TooLongToJump,
  TooTallToJump,
  SlammedTooSoon,
  SlammedLate,
  StillInAir,
  RunawayInLane,

  // What the check finds.
  Stall,
  Rollback,
  TimedOut,
  Flip,
  FlipInForceMode,
  Kink,
  InGround,
  MeetsItself,
  HazardInNarrow,
  HazardOnSteep,
  HazardOnBank,
  HazardInRoll,
  HiddenByStart,
  HiddenByWindow,
  HiddenByTrack,
  HiddenByGround,
  HiddenByHazard,
  Impassable,
  CoinsLeadIntoHazard,
  CoinOutOfReach,
  DeadEnd,
  FewHazards,
  FewCoins,
  LowCoverage,
  LateFirstObject,
  LateFirstHazard,
  TooHeavy,
  GemOutOfReach,
  RingsOutOfReach,
  TooMuchForce,
  TooLittleForce,
  TooMuchLateral,

  // What an import has done.
  ScaledWithoutUnits,
  MayLieOnItsSide,
  BridgedGap,
  RoundedBends,
  EasedApart,
  Raised,
  Lowered,
  AddedDrive,
  Narrowed,
  ScaledToPass,
  StartedAtStation,
  Hurried,
  LessFriction,
  PastForceLimits,
  PlacedObjects,
  TooShortToRide,

  // Why a course or an edit is refused.
  PointOutOfReach,
  TrackTooLong,
  TrackTooShort,
  BezierTooLong,
  TrackNeedsPoints,
  CircuitNeedsPoints,
  OutOfRange,
  ListTooLong,
  OffTheTrack,
  EndsBeforeStart,
  SectionsOverlap,
  NeedsUps,
  UpsDoNotMatch,
  NeedsLane,
  Crowded,
  NeedsNewerRules,
  CircuitHasNoEnd,
  NeedsCatmullRom,
  NoWayHome,
  NoRoomForSection,

  // Seeds and rewards.
  BadSeed,
  OtherGenerator,
  CartColour,

  // What a moment is called.
  Force,
  Airtime,
  Ejector,
  Loop,
  Immelmann,
  DiveLoop,
  ZeroGRoll,
  Corkscrew,

  // What is wrong with a piece.
  InPiece,
  PieceCannotBeBuilt,
  OutOfSpeed,
  KeysOutOfOrder,
  HomeComesLast,
  NeedsOnePiece,
  NotAFreePoint,
  NoTrackForSong,
  BeatOutOfStep,
};

struct Sentence {
  /// A figure, or a name from a file.
  using Term = std::variant<double, std::string>;

  Say what = Say::Nothing;
  std::vector<Term> terms{};

  bool operator==(const Sentence&) const = default;
};

template <typename... Terms>
Sentence say(Say what, const Terms&... terms) {
  return {what, {std::conditional_t<std::is_arithmetic_v<Terms>, double, std::string>(terms)...}};
}

std::string inWords(const Sentence& sentence);

/// Something that cannot be done. Its message is the sentence in words.
class Refusal : public std::invalid_argument {
 public:
  explicit Refusal(Sentence why) : std::invalid_argument(inWords(why)), sentence(std::move(why)) {}

  Sentence sentence;
};

/// Such as "a, b and c", or past `most` of them "a, b and 5 more".
std::string someOf(const std::vector<std::string>& items, std::size_t most);

}  // namespace heartline
