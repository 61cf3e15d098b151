// One ride being played, in any mode. It needs no window.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/modes/coach.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/sim/replay.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

enum class Mode {
  Scored,  ///< The Tour, the Daily and My rides.
  Endless,
  Practice,
  Trial,     ///< A test ride from the studio.
  Watch,     ///< A replay, or the bot.
  Backdrop,  ///< Rides itself for ever, behind the menus.
};

/// The part of a ride that Practice repeats and a trial starts in.
struct Excerpt {
  double from = 0;  ///< Shares of the ride's time.
  double to = 1;
  double speed = 1;

  bool operator==(const Excerpt&) const = default;
};

struct Play {
  Play(Mode inMode, Ride onRide);
  /// Watches the replay, or in `Scored` races it.
  Play(Mode inMode, const Replay& recorded);

  Mode mode;
  Ride ride;
  Session session;
  std::vector<Input> guide{};  ///< The inputs that lead to any tick that is jumped to.
  std::optional<Session> ghost{};
  std::string recordKey{};  ///< Empty when the run sets no record.
  bool assisted = false;
  Excerpt excerpt{};
  std::string lastMistake{};  ///< Why Practice has just gone back.
  int seed = 0;               ///< These four are for Endless.
  int leg = 0;
  double metresBefore = 0;
  int generator = 1;
  std::string source{};  ///< The ride's file, or a shipped ride's id, if it has one.
  Coach coach{};
  std::shared_ptr<const Replay> replay{};  ///< The one that is watched, or that the ghost rides.
  bool challenged = false;  ///< The player chose that ghost, so their own best never replaces it.
  std::optional<Daily> daily{};
  /// Endless: the legs that are behind, as a replay and for the logbook, and the boon of the last.
  std::optional<Replay> legsBefore{};
  Logbook logged{};
  Boon boon = Boon::None;
  std::optional<double> bestMetres{};  ///< Where the player's best run of it ended.
  std::vector<std::string> notes{};    ///< What importing the ride did to it.
};

/// Ridden, or watched.
inline bool isEndless(const Play& play) {
  return play.mode == Mode::Endless || (play.replay && play.replay->endless);
}

Play endlessPlay(const Seed& seed);
inline Play endlessPlay(int seed) {
  return endlessPlay({1, seed});
}

inline Seed seedOf(const Play& play) {
  return {play.generator, play.seed};
}

/// A ghost from another chart or seed would dodge what is not there, so it is ignored.
void setGhost(Play& play, const Replay& replay);

/// Whether there is a ghost that has not run out of lives.
bool ghostRides(const Play& play);

/// The perfect bot takes over.
void handToBot(Play& play);

/// From the start, or from the start of the excerpt.
void restart(Play& play, double countdown);

/// Keeps the pause as it was.
void seek(Play& play, double seconds);

/// `assist` is the player's own speed setting.
void advance(Play& play, double seconds, double assist = 1);
/// Seconds of the ride to a real one, while it runs.
double rateOf(const Play& play, double assist);

bool awaitsNextLeg(const Play& play);
void enterNextLeg(Play& play, Ride leg);
/// What waits at the end of the leg, as the run stands. Rules 1 has none.
std::optional<BoonPair> boonsAhead(const Play& play);
/// Plays every leg again, and gives the whole run's result.
Result playOut(const Replay& replay);

double metresRidden(const Play& play);

/// The moment of the run so far that makes the best picture.
int photoTick(const Play& play);

}  // namespace heartline
