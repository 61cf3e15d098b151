#include <fmt/args.h>

#include "heartline/words/sentence.hpp"

namespace heartline {
namespace {

const char* patternOf(Say what) {
  switch (what) {
    case Say::Nothing: break;

    case Say::DuckedLate: return "Ducked {} ms late";
    case Say::HandsStillUp: return "Your hands were still up: ducked {} ms late";
    case Say::RoseTooSoon: return "Came up too soon: hold the duck until it has passed";
    case Say::DidNotDuck: return "Duck under {}s";
    case Say::MovedBackTooSoon: return "Moved back too soon";
    case Say::MovedLate: return "Moved {} ms late";
    case Say::NoLaneOpen: return "No lane was open";
    case Say::OneLaneOpen: return "The {} lane was open";
    case Say::TwoLanesOpen: return "The {} and {} lanes were open";
    case Say::JumpedEarly: return "Jumped {} ms early";
    case Say::JumpedLate: return "Jumped {} ms late";
    case Say::DidNotJump: return "Jump over {}s";
    case Say::TooHeavyToJump: return "Too heavy here to clear that {}";
    case Say::TooLongToJump: return "That {} is too long to jump: change lane";
    case Say::TooTallToJump: return "A {} is too tall to jump: go round";
    case Say::SlammedTooSoon: return "Slammed down too soon";
    case Say::SlammedLate: return "Slammed {} ms late";
    case Say::StillInAir: return "Still in the air: duck to slam down";
    case Say::RunawayInLane: return "The runaway was coming down your lane";

    case Say::Stall: return "the cart stops here; add a lift or a launch before it";
    case Say::Rollback:
      return "the cart runs out of speed on this climb and rolls back; lower the hill, or add a "
             "lift or a launch";
    case Say::TimedOut: return "after 6 hours the cart has got no farther; speed it up";
    case Say::Flip:
      return "the frames flip, rolling {:.0f} degrees a metre; try rider frames, or spread the "
             "roll over more track";
    case Say::FlipInForceMode:
      return "the frames flip, rolling {:.0f} degrees a metre; in force mode keep crests wider "
             "than 35 m and loops at 9-18 m, with the plane split, or use rider frames with no "
             "roll keys";
    case Say::Kink:
      return "the track bends too sharply for the cart (a radius of {:.1f} m); spread the points "
             "out";
    case Say::InGround: return "the ride dips into the ground; raise it by {:.1f} m";
    case Say::MeetsItself:
      return "the ride runs into its own track at {:.0f} m; move the two apart, or make both "
             "narrow";
    case Say::HazardInNarrow:
      return "a hazard stands in a narrow section or its taper; move it to wide track";
    case Say::HazardOnSteep:
      return "a hazard stands where the track is too steep or overturned (up.y {:.2f}, under 0.5); "
             "move it to upright track";
    case Say::HazardOnBank:
      return "a hazard stands where the track banks {:.0f} degrees, over 45; move it to upright "
             "track";
    case Say::HazardInRoll:
      return "a hazard stands where the track rolls {:.0f} degrees a second, over 60; move it to "
             "upright track";
    case Say::HiddenByStart:
      return "this {} is in view for {:.2f} s and needs {:g}: it comes too soon after the start; "
             "move it on";
    case Say::HiddenByWindow:
      return "this {} is in view for {:.2f} s and needs {:g}: before that it is outside the "
             "picture; move it out of the bend";
    case Say::HiddenByTrack:
      return "this {} is in view for {:.2f} s and needs {:g}: before that the track hides it; move "
             "it farther from the crest";
    case Say::HiddenByGround:
      return "this {} is in view for {:.2f} s and needs {:g}: before that the ground hides it; "
             "move it";
    case Say::HiddenByHazard:
      return "this {} is in view for {:.2f} s and needs {:g}: before that another hazard hides it; "
             "spread them out";
    case Say::Impassable:
      return "no run gets past this {} with 50 ms to spare; open a lane, or leave more track "
             "before it";
    case Say::CoinsLeadIntoHazard:
      return "no run takes the coins before this hazard and still clears it; move them back, or "
             "into its open lane";
    case Say::CoinOutOfReach:
      return "no clean run takes this coin and all those before it; move it nearer their lane, or "
             "farther from a beam";
    case Say::DeadEnd:
      return "from the {} lane here there is no way past the hazard at {:.0f} m; block that lane, "
             "or move the two apart";
    case Say::FewHazards: return "{} hazards; a ride this long wants at least {}";
    case Say::FewCoins: return "{} coins; a ride wants at least 20";
    case Say::LowCoverage: return "objects cover {:.0f}% of the track; aim for 67%";
    case Say::LateFirstObject:
      return "nothing happens before here; put an object in the first {:.0f} m";
    case Say::LateFirstHazard:
      return "the first hazard comes after {:.1f} s; aim for 4.5 s or sooner";
    case Say::TooHeavy:
      return "the force here gives {:.2f} s in the air, and this {} needs {:.2f} s with 50 ms to "
             "spare at each end; shorten it, or move it to a crest";
    case Say::GemOutOfReach:
      return "no run takes this gem and clears the hazards with 50 ms to spare; move it to an open "
             "lane, or farther from them";
    case Say::RingsOutOfReach:
      return "no run takes this ring and the rest of its set without a hit; spread them out";
    case Say::TooMuchForce:
      return "the rider is pressed down with {:.1f} g; keep it under {:g}, with a wider bend or "
             "less speed";
    case Say::TooLittleForce:
      return "the rider is pulled out of the seat with {:.1f} g; keep it under {:g}, with a wider "
             "crest or less speed";
    case Say::TooMuchLateral:
      return "the rider is thrown sideways with {:.1f} g; keep it under {:g}, with more bank or a "
             "wider turn";

    case Say::ScaledWithoutUnits: return "The file has no units: scaled it by {:g}.";
    case Say::MayLieOnItsSide:
      return "The track is {:.0f} m tall. If it lies on its side, give the other --up.";
    case Say::BridgedGap: return "Bridged the gap of {:.1f} m between the end and the start.";
    case Say::RoundedBends: return "Rounded off the sharpest bends, by {:.2f} m at the most.";
    case Say::EasedApart:
      return "Eased the track apart where it touches itself, by about {:.1f} m.";
    case Say::Raised: return "Raised the track by {:g} m, to stand just above the ground.";
    case Say::Lowered: return "Lowered the track by {:g} m, to stand just above the ground.";
    case Say::AddedDrive: return "Added a {} at {}.";
    case Say::Narrowed: return "Narrowed the track where it passes close to itself, at {}.";
    case Say::ScaledToPass:
      return "Scaled the track by {:g}: at its own size it fails the check at {:.0f} m ({}).";
    case Say::StartedAtStation: return "Moved the start to the station.";
    case Say::Hurried: return "Hurried the crawl at {}. The rest runs at its designer's speed.";
    case Say::LessFriction: return "Took {:.0f}% off the friction, so that one cart gets round.";
    case Say::PastForceLimits:
      return "Warning: it passes the force limits, first at {:.0f} m. It pulls from {:.1f} to "
             "{:.1f} g, and {:.1f} g sideways.";
    case Say::PlacedObjects: return "Placed {} hazards, {} rings and {} coins.";
    case Say::TooShortToRide:
      return "the track is only {:.1f} m long; if it is not in metres, give --scale";

    case Say::PointOutOfReach: return "a point is too far out, or is not a number";
    case Say::TrackTooLong: return "the track is longer than 50 km";
    case Say::TrackTooShort: return "the track is shorter than 1 cm";
    case Say::BezierTooLong: return "a bezier takes at most {} points";
    case Say::TrackNeedsPoints: return "a track needs at least 2 different points";
    case Say::CircuitNeedsPoints: return "a circuit needs at least 3 different points";
    case Say::OutOfRange: return "{} must be from {} to {}, not {:g}";
    case Say::ListTooLong: return "{} must be a list of at most {}, not {}";
    case Say::OffTheTrack: return "{} must be on the track, which is {:.2f} m long, not {:g}";
    case Say::EndsBeforeStart:
      return "sections.to must be beyond from ({:g}), so that the section ends after it starts";
    case Say::SectionsOverlap: return "this section overlaps the {} from {:g} to {:g} m";
    case Say::NeedsUps: return "authored frames need track.ups, an up vector for each point";
    case Say::UpsDoNotMatch: return "track.ups must be one for each of the {} points, not {}";
    case Say::NeedsLane: return "objects.lanes must be one or more of left, middle or right";
    case Say::Crowded: return "more than {} objects share this place";
    case Say::NeedsNewerRules:
      return "a {0} needs rules {1}: put format = 2 and rules = {1} at the top of the file";
    case Say::CircuitHasNoEnd: return "a circuit has no end to build on; open it first";
    case Say::NeedsCatmullRom: return "elements need a catmull-rom curve";
    case Say::NoWayHome:
      return "no gentle way leads from here to the start; bring the end nearer its height";
    case Say::NoRoomForSection: return "there is no room for that section from here on";

    case Say::BadSeed: return "write the seed like {}";
    case Say::OtherGenerator:
      return "that seed is for generator {}, and this game goes up to generator {}";
    case Say::CartColour: return "the {} cart";

    case Say::Force: return "{:.1f} g";
    case Say::Airtime: return "Airtime";
    case Say::Ejector: return "Ejector";
    case Say::Loop: return "Loop";
    case Say::Immelmann: return "Immelmann";
    case Say::DiveLoop: return "Dive loop";
    case Say::ZeroGRoll: return "Zero-g roll";
    case Say::Corkscrew: return "Corkscrew";

    case Say::InPiece: return "at piece {:g}, {}";
    case Say::PieceCannotBeBuilt: return "piece {:g} ({}) cannot be built: {}";
    case Say::OutOfSpeed:
      return "the cart has no speed left after {:.1f} of its {:.1f} s; enter it faster, or pull up "
             "for less long";
    case Say::KeysOutOfOrder: return "the times of {} must rise from 0 to {:g}, and {:g} does not";
    case Say::HomeComesLast: return "the way home must come after all the other pieces";
    case Say::NeedsOnePiece: return "a ride needs at least one piece";
    case Say::NotAFreePoint:
      return "that point follows from its piece; turn the piece into free points first";
    case Say::NoTrackForSong: return "no fair ride was found for this song; try another difficulty";
    case Say::BeatOutOfStep: return "each of music.beats must come {} to {} s after the last";
  }
  return "";
}

}  // namespace

std::string inWords(const Sentence& sentence) {
  fmt::dynamic_format_arg_store<fmt::format_context> terms;
  for (const Sentence::Term& term : sentence.terms)
    std::visit([&](const auto& value) { terms.push_back(value); }, term);
  return fmt::vformat(patternOf(sentence.what), terms);
}

std::string someOf(const std::vector<std::string>& items, std::size_t most) {
  std::string list;
  for (std::size_t i = 0; i < std::min(most, items.size()); ++i) {
    if (i > 0) list += i + 1 == items.size() ? " and " : ", ";
    list += items[i];
  }
  return items.size() > most ? fmt::format("{} and {} more", list, items.size() - most) : list;
}

}  // namespace heartline
