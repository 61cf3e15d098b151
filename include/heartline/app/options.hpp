// What the command line asks of the game.
#pragma once

#include <optional>
#include <string>

#include "heartline/course/quality.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {

enum class Screen {
  Title,
  Tour,
  Endless,
  Daily,
  MyRides,
  Replays,
  Settings,
  Studio,
  Ride,
  Loading,
  Songs,  ///< A folder, to pick one from.
  Song,
  Ending,  ///< Of the Tour.
  Party,
  Challenges,
  Coasters  ///< Of a park, to pick one from.
};
inline constexpr Names<Screen, 10> screenNames{{{Screen::Title, "title"},
                                                {Screen::Tour, "tour"},
                                                {Screen::Endless, "endless"},
                                                {Screen::Daily, "daily"},
                                                {Screen::MyRides, "my-rides"},
                                                {Screen::Replays, "replays"},
                                                {Screen::Settings, "settings"},
                                                {Screen::Studio, "studio"},
                                                {Screen::Party, "party"},
                                                {Screen::Challenges, "challenges"}}};

struct GameOptions {
  std::optional<std::string> ride{};
  TraceOptions trace{};
  std::optional<std::string> replay{};
  std::optional<int> endless{};  ///< A seed, of `generator`.
  std::optional<Screen> screen{};
  bool autoplay = false;
  bool designer = false;
  bool benchmark = false;
  std::optional<Quality> quality{};
  std::optional<glm::ivec2> size{};
  std::optional<std::string> screenshot{};
  double at = 0;  ///< Seconds into the ride, for the screenshot.
  /// Seconds for which a frame waits on a job, such as an import, before the game goes on drawing
  /// with the job behind it.
  double patience = forEver;
  int generator = 1;
  bool film = false;                 ///< A ride that plays itself is seen as a film.
  int difficulty = usualDifficulty;  ///< Of the ride to a song.
  int players = 1;                   ///< More make a party.
  bool par = false;                  ///< The bot that rides is the one that sets par.

  /// Whether a party sets off at once, with bots in its seats.
  bool botsParty() const { return players > 1 && (autoplay || benchmark || screenshot); }
  /// The title, unless anything has been asked of a ride.
  Screen firstScreen() const {
    if (players > 1 && !botsParty()) return Screen::Party;
    const bool riding = ride || replay || endless || trace.mode || autoplay || designer ||
                        benchmark || screenshot || film;
    return screen.value_or(riding ? Screen::Ride : Screen::Title);
  }
  /// Whether a park's coasters are offered, if it has several.
  bool choosesCoaster() const {
    return ride && isParkFile(*ride) && firstScreen() == Screen::Ride && !trace.coaster &&
           !trace.mode && !trace.scale && !trace.up && !autoplay && !designer && !film &&
           !screenshot && !benchmark;
  }
  /// Whether the window opens first, to show how far the song has got.
  bool listensInWindow() const {
    return ride && isSongFile(*ride) && firstScreen() == Screen::Ride && !screenshot &&
           !benchmark && players == 1;
  }
};

}  // namespace heartline
