// The challenges, and the riders and cars that they open. None of those changes a run.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "heartline/course/view.hpp"
#include "heartline/player/logbook.hpp"

namespace heartline {

struct Challenge {
  const char* name;
  const char* task;
  const char* figure;  ///< Its name in the logbook.
  int target = 1;
  bool overAllRuns = false;  ///< A total, and not the best of one run.
};

inline constexpr std::array challengeGroups{"Forces", "Mastery", "Long haul"};
inline constexpr int challengesInGroup = 10;

// clang-format off
inline constexpr std::array<Challenge, challengeGroups.size() * challengesInGroup> challenges{{
  {"Hat trick", "Three Perfects in a row", "perfect_streak", 3},
  {"High five", "Five Perfects in a row", "perfect_streak", 5},
  {"Metronome", "Every moment Perfect, on a ride that has five", "all_moments"},
  {"Hang time", "Stay in the air for a second, over a crest", "hang_ms", 1000},
  {"Hard landing", "Slam out of three jumps in one ride", "slams", 3},
  {"Needle's eye", "Take a whole set of rings", "ring_sets"},
  {"Ringmaster", "Every ring in a ride that has two sets", "all_rings"},
  {"Wrecking ball", "Shatter five hazards with one Heartbeat", "shattered", 5},
  {"Double beat", "Spend two Heartbeats in one ride", "heartbeats", 2},
  {"Big heart", "Earn 20,000 with one Heartbeat", "heartbeat_score", 20'000},

  {"Not a scratch", "Finish with no hit", "clean_difficulty"},
  {"Untouchable", "Finish with no hit at difficulty 5", "clean_difficulty", 5},
  {"Head held high", "Finish with no ducking", "no_ducking"},
  {"Wheels down", "Finish with no jumping", "no_jumping"},
  {"Nerve", "Fifteen late dodges in one ride", "late_dodges", 15},
  {"Ice in the veins", "Forty late dodges in one ride", "late_dodges", 40},
  {"Chain reaction", "Raise the multiplier to 8", "multiplier", 8},
  {"Clean sweep", "Every coin in a ride", "all_coins"},
  {"Magpie", "Every gem in a ride that has three", "all_gems"},
  {"By a thread", "Lose two lives before halfway, and finish", "comeback"},

  {"Day trip", "Ride 3,000 m in one run of Endless", "endless_metres", 3000},
  {"Over the horizon", "Ride 10,000 m in one run of Endless", "endless_metres", 10'000},
  {"Spoilt for choice", "Take four boons in one run of Endless", "boons", 4},
  {"Regular", "Finish the Daily three days running", "daily_streak", 3},
  {"Season ticket", "Finish the Daily seven days running", "daily_streak", 7},
  {"Bragging rights", "Beat a replay that has another's name on it", "rivals_beaten", 1, true},
  {"On the record", "Finish a ride to a song of your own", "songs", 1, true},
  {"All aboard", "Finish a cup in Party", "cups", 1, true},
  {"Century", "A hundred Perfects in all", "perfects", 100, true},
  {"Deep pockets", "5,000 coins in all", "coins", 5000, true},
}};
// clang-format on

/// Up to its target.
std::int64_t progressOf(const Challenge& challenge, const Logbook& logbook);
inline bool isDone(const Challenge& challenge, const Logbook& logbook) {
  return progressOf(challenge, logbook) == challenge.target;
}
int challengesDone(const Logbook& logbook);

struct Reward {
  const char* name;
  int needs;  ///< Challenges done.
};
/// In the order of RiderKind, and of CarKind.
inline constexpr std::array<Reward, 5> riderRewards{
    {{"Daredevil", 0}, {"Bear", 3}, {"Fox", 9}, {"Frog", 16}, {"Robot", 24}}};
inline constexpr std::array<Reward, 5> carRewards{
    {{"Roadster", 0}, {"Racer", 6}, {"Shark", 12}, {"Rocket", 20}, {"Dragon", 28}}};

/// The names of those that are done in the one logbook and not in the other.
std::vector<std::string> doneBetween(const Logbook& before, const Logbook& after);
/// A line for each rider and car that opens on the way.
std::vector<std::string> openedBetween(const Logbook& before, const Logbook& after);

}  // namespace heartline
