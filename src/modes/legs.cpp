// Endless: from leg to leg, for the player, a ghost and a replay alike.
#include "legs.hpp"

#include <utility>

#include "heartline/design/generate.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/modes/records.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

/// How many its replay has.
int legsOf(const Play& play) {
  const bool endless = play.replay && play.replay->endless;
  return 1 + (endless ? static_cast<int>(play.replay->endless->laterLegs.size()) : 0);
}

std::optional<BoonPair> boonsOf(const Play& play, const Session& session) {
  if (!isEndless(play) || !hasJump(session.chart().rules)) return std::nullopt;
  return boonsFor(session.state(), std::uint64_t{seedCount} * play.leg + play.seed);
}

Boon boonOf(const Play& play, const Session& session) {
  const std::optional<BoonPair> boons = boonsOf(play, session);
  return boons ? boonTaken(session.state(), *boons) : Boon::None;
}

/// On the leg after this one.
std::vector<Input> replayedInputs(const Play& play, const Chart& next) {
  return inputsFrom(play.replay->endless->laterLegs.at(play.leg), next.lastTick);
}

}  // namespace

Play endlessPlay(const Seed& seed) {
  Play play(Mode::Endless, generateLeg(seed.number, 0, seed.generator));
  play.seed = seed.number;
  play.generator = seed.generator;
  return play;
}

void returnToFirstLeg(Play& play) {
  play.ride = bake(play.legsBefore->course);
  play.session.startOn(play.legsBefore->chart);
  play.leg = 0;
  play.metresBefore = 0;
  play.legsBefore.reset();
  play.logged = {};
  play.boon = Boon::None;
  if (play.mode == Mode::Watch) {
    play.guide = play.replay->inputs;
    return play.session.setPilot(play.guide);
  }
  if (play.session.piloted()) handToBot(play);
  if (play.ghost) setGhost(play, Replay(*play.replay));
}

bool ghostIsOnLeg(const Play& play) {
  return play.leg < legsOf(play);
}

std::optional<BoonPair> boonsAhead(const Play& play) {
  return boonsOf(play, play.session);
}

bool awaitsNextLeg(const Play& play) {
  return play.session.state().outcome == Outcome::Finished &&
         (play.mode == Mode::Endless || (play.mode == Mode::Watch && play.leg + 1 < legsOf(play)));
}

void enterNextLeg(Play& play, Ride leg) {
  Session& session = play.session;
  const Chart chart = chartOf(leg);
  play.legsBefore = replayOf(play);
  play.logged.add(logOfLeg(play));
  play.boon = boonOf(play, session);
  if (play.boon != Boon::None) play.logged.reach("boons", play.logged.best("boons") + 1);
  if (play.ghost && play.leg + 1 < legsOf(play)) {
    play.ghost->carryOn(chart, boonOf(play, *play.ghost));
    play.ghost->setPilot(replayedInputs(play, chart));
  }
  const double overrun = session.moment().overFor;
  session.carryOn(chart, play.boon);
  if (play.mode == Mode::Watch) {
    play.guide = replayedInputs(play, chart);
    session.setPilot(play.guide);
  } else if (session.piloted()) {
    handToBot(play);
  }
  play.metresBefore += play.ride.curve.length();
  ++play.leg;
  play.ride = std::move(leg);
  session.advance(overrun);
}

Result playOut(const Replay& replay) {
  if (!replay.endless) return resultOf(playThrough(replay.chart, replay.inputs));
  Play play(Mode::Watch, replay);
  for (;;) {
    checkpoint();
    play.session.seek(play.session.chart().lastTick, play.guide);
    if (!awaitsNextLeg(play)) return resultOf(play.session.state());
    enterNextLeg(play, generateLeg(play.seed, play.leg + 1, play.generator));
  }
}

double metresRidden(const Play& play) {
  return play.metresBefore + cartAt(play.ride.motion, play.session.state().tick).distance;
}

}  // namespace heartline
