#include "heartline/modes/feats.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace heartline {
namespace {

int countIn(const Session& session, const auto& happened) {
  const std::vector<Happening>& log = session.log();
  return static_cast<int>(std::count_if(
      log.begin(), log.end(), [&](const Happening& entry) { return happened(entry.events); }));
}

/// A moment that is let pass breaks it too.
int perfectStreakIn(const Session& session) {
  const std::vector<Happening>& log = session.log();
  auto entry = log.begin();
  int longest = 0;
  int streak = 0;
  for (const Mark& mark : session.chart().marks) {
    Grade grade = Grade::None;
    const int until = std::max(mark.last, mark.tick + rules2::goodTicks);
    for (; entry != log.end() && entry->tick <= until; ++entry) {
      if (entry->events.grade != Grade::None) grade = entry->events.grade;
    }
    const bool settled = &mark - session.chart().marks.data() < session.state().nextMark;
    streak = settled && grade == Grade::Perfect ? streak + 1 : 0;
    longest = std::max(longest, streak);
  }
  return longest;
}

void logJumpsAndHeartbeats(Logbook& entry, const Session& session) {
  int tookOff = longAgo;
  int shattered = 0;
  int earned = 0;
  for (const Happening& happening : session.log()) {
    const Events& events = happening.events;
    if (events.landed && tookOff != longAgo)
      entry.reach("hang_ms", 1000 * (happening.tick - tookOff) / ticksPerSecond);
    if (events.jumped) tookOff = happening.tick;
    if (events.heartbeatBegan) shattered = earned = 0;
    entry.reach("shattered", shattered += std::popcount(events.shattered));
    entry.reach("heartbeat_score", earned += events.points.heartbeat);
    entry.reach("multiplier", happening.multiplier);
  }
}

void logFinish(Logbook& entry, const Play& play) {
  const Session& session = play.session;
  const Chart& chart = session.chart();
  const RunState& state = session.state();
  const auto note = [&](const char* name, bool done) { entry.reach(name, done ? 1 : 0); };
  const auto never = [&](bool Input::*button) {
    return std::none_of(session.inputs().begin(), session.inputs().end(),
                        [&](const Input& input) { return input.*button; });
  };
  const auto tookAll = [&](ObjectKind kind, int taken, int least) {
    return taken >= least && taken == countOf(chart, kind);
  };
  if (state.hits == 0) entry.reach("clean_difficulty", play.ride.course.difficulty);
  note("all_moments", state.perfects >= 5 && state.perfects == std::ssize(chart.marks));
  note("all_rings", entry.best("ring_sets") >= 2 && tookAll(ObjectKind::Ring, state.rings, 1));
  note("all_coins", tookAll(ObjectKind::Coin, state.coins, 1));
  note("all_gems", tookAll(ObjectKind::Gem, state.gems, 3));
  note("no_ducking", never(&Input::duck));
  note("no_jumping", hasJump(chart.rules) && never(&Input::raise));
  note("comeback", state.hits == 2 && 2 * session.hits().back().state.tick < chart.lastTick);
}

bool countsForFeats(const Play& play) {
  return std::ssize(stripped(play.session.chart(), false).objects) >= leastHazardsForFeats;
}

}  // namespace

Logbook logOfLeg(const Play& play) {
  const Session& session = play.session;
  Logbook entry;
  entry.count("seconds", session.state().tick / ticksPerSecond);
  entry.count("metres", std::lround(metresRidden(play) - play.metresBefore));
  entry.count("jumps", countIn(session, [](auto& events) { return events.jumped; }));
  const auto tally = [&](const char* name, const auto& happened) {
    const int times = countIn(session, happened);
    entry.count(name, times);
    if (countsForFeats(play)) entry.reach(name, times);
  };
  tally("slams", [](auto& events) { return events.slammed; });
  tally("ring_sets", [](auto& events) { return events.ringSet; });
  tally("heartbeats", [](auto& events) { return events.heartbeatBegan; });
  tally("late_dodges", [](auto& events) { return events.points.lateDodges > 0; });
  if (!countsForFeats(play)) return entry;
  entry.reach("perfect_streak", perfectStreakIn(session));
  logJumpsAndHeartbeats(entry, session);
  return entry;
}

Logbook logOfRun(const Play& play, const Logbook& before, const Date& date,
                 const std::string& name) {
  const RunState& state = play.session.state();
  Logbook entry = play.logged;
  entry.add(logOfLeg(play));
  for (const auto& [figure, count] : {std::pair{"rides", 1},
                                      {"hits", state.hits},
                                      {"coins", state.coins},
                                      {"gems", state.gems},
                                      {"rings", state.rings},
                                      {"perfects", state.perfects},
                                      {"goods", state.goods}})
    entry.count(figure, count);
  entry.reach("score", state.score);
  if (const std::string rival = rivalOf(play);
      !rival.empty() && rival != name && state.score > play.replay->wholeResult().score)
    entry.count("rivals_beaten");
  if (play.mode == Mode::Endless) entry.reach("endless_metres", std::lround(metresRidden(play)));
  if (state.outcome != Outcome::Finished) return entry;

  entry.count("finishes");
  if (!play.ride.course.music.file.empty()) entry.count("songs");
  if (state.lives > 0 && countsForFeats(play)) logFinish(entry, play);
  if (play.daily && play.daily->date == date) {
    entry.days.insert(dateText(date));
    Logbook after = before;
    after.add(entry);
    entry.reach("daily_streak", streakOn(after, date));
  }
  return entry;
}

}  // namespace heartline
