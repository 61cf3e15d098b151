// Where a screen wants to go next. These values are all that passes from one screen to another.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "heartline/app/options.hpp"
#include "heartline/modes/party.hpp"

namespace heartline::route {

struct Stay {};
/// To the screen that this one was opened from.
struct Back {};
struct Quit {};

/// A menu, or the studio.
struct Visit {
  Screen screen = Screen::Title;
  std::string file{};  ///< For it to open.
  /// For the studio to take its frame settings from, for that file or else for the ride that it
  /// has.
  std::optional<Course> frames{};
  int players = 1;  ///< For the lobby to seat.
};

/// A party, ready for its next ride.
struct Boarding {
  Party party;
  std::vector<Play> plays;  ///< One for each member.
  std::vector<Beacon> beacons;
};

/// A ride. It takes the place of any that is under way.
struct Board {
  Play play;
  bool designing = false;
  std::optional<double> countdown{};  ///< Unset: the mode's own.
  bool paused = false;
  bool filmed = false;
  std::shared_ptr<const Recording> song{};  ///< The ride's, if it has been listened to already.
  std::shared_ptr<Boarding> party{};
};

using Destination = std::variant<Visit, Board>;

/// To wherever `find` leads, once it has run as a job and any park is built.
struct Load {
  std::string name;
  std::function<Destination()> find;
};

using Route = std::variant<Stay, Back, Quit, Visit, Board, Load>;

/// Rides a course or a track, races a replay, or offers a song or a park's coasters.
Load toFile(const std::string& file, bool designing = false);
/// Straight on to the song that the command line names.
Load toSong(const GameOptions& options);
/// To the bot that the options ask for, if any.
void handOverIfAsked(Play& play, const GameOptions& options);
/// To the ride of its present round.
Load toParty(const Party& party);
/// `source` is where the ride came from.
Load toBotsParty(const Ride& ride, const std::string& source, int players);
Load toReplay(Mode mode, const Replay& replay);
Load toTourRide(const std::string& id, const std::string& name, Mode mode = Mode::Scored);

}  // namespace heartline::route
