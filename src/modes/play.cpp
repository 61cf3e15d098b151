#include "heartline/modes/play.hpp"

#include <cmath>
#include <utility>

#include "heartline/design/generate.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/sim/explain.hpp"

namespace heartline {
namespace {

constexpr int rewindTicks = 3 * ticksPerSecond;

int tickAtShare(const Play& play, double share) {
  return static_cast<int>(share * play.session.chart().lastTick);
}

void practise(Play& play) {
  constexpr int momentToSeeWhy = 50;
  Session& session = play.session;
  const bool ended = session.over() || session.state().tick >= tickAtShare(play, play.excerpt.to);
  if (session.hits().empty()) {
    if (ended) restart(play, Session::resumeCountdown);
    return;
  }
  const Hit hit = session.hits().front();
  if (!ended && session.state().tick < hit.state.tick + momentToSeeWhy) return;
  play.lastMistake = explain(hit, session.inputs());
  session.seek(hit.state.tick - rewindTicks, std::vector(session.inputs()));
  session.resume(Session::resumeCountdown / 2);
}

void changeChart(Play& play) {
  const double overrun = play.session.moment().overFor;
  play.session.carryOn(chartOf(play.ride));
  if (play.session.piloted()) handToBot(play);
  play.session.advance(overrun);
}

void keepUp(Session& ghost, int tick) {
  if (ghost.state().tick > tick) ghost.restart(0);
  while (ghost.state().tick < tick && !ghost.over()) ghost.stepOnce();
}

}  // namespace

Play::Play(Mode inMode, Ride onRide)
    : mode(inMode), ride(std::move(onRide)), session(chartOf(ride)) {
  if (mode == Mode::Scored || mode == Mode::Endless) return;
  guide = perfectInputs(session.chart());
  if (mode == Mode::Watch || mode == Mode::Backdrop) session.setPilot(guide);
  session.setForgiving(mode != Mode::Watch);
}

Play::Play(Mode inMode, const Replay& replay)
    : mode(inMode), ride(bake(replay.course)), session(replay.chart), guide(replay.inputs) {
  if (mode == Mode::Watch) {
    session.setPilot(guide);
  } else {
    setGhost(*this, replay);
  }
}

Play endlessPlay(const Seed& seed) {
  Play play(Mode::Endless, generateLeg(seed.number, 0, seed.generator));
  play.seed = seed.number;
  play.generator = seed.generator;
  return play;
}

void setGhost(Play& play, const Replay& replay) {
  if (replay.chart != play.session.chart()) return;
  play.ghost.emplace(replay.chart).setPilot(replay.inputs);
}

bool ghostRides(const Play& play) {
  return play.ghost && play.ghost->state().outcome != Outcome::OutOfLives;
}

void handToBot(Play& play) {
  const Chart& chart = play.session.chart();
  play.guide = perfectInputs(chart);
  // It must enter the next leg in the middle lane, as it entered this one.
  if (play.mode == Mode::Endless)
    play.guide.at(chart.lastTick - 2 * rules::laneTicks).steer =
        -playThrough(chart, play.guide).lane;
  play.session.setPilot(play.guide);
}

void restart(Play& play, double countdown) {
  if (play.leg > 0) {
    play.ride = generateLeg(play.seed, 0, play.generator);
    changeChart(play);
  }
  play.leg = 0;
  play.metresBefore = 0;
  play.assisted = false;
  play.lastMistake.clear();
  play.coach = {play.coach.kinds};
  int start = tickAtShare(play, play.excerpt.from);
  play.session.seek(start, play.guide);
  if (play.mode == Mode::Practice && !play.session.hits().empty()) {
    // Not even the bot gets that far unhurt, so start short of where it fails.
    start = play.session.hits().front().state.tick - rewindTicks;
    play.session.seek(start, play.guide);
  }
  play.session.resume(countdown);
}

void seek(Play& play, double seconds) {
  play.session.seek(static_cast<int>(std::lround(seconds * ticksPerSecond)), play.guide);
}

double rateOf(const Play& play, double assist) {
  return play.mode == Mode::Scored || play.mode == Mode::Endless ? assist : play.excerpt.speed;
}

void advance(Play& play, double seconds, double assist) {
  Session& session = play.session;
  const bool scored = play.mode == Mode::Scored || play.mode == Mode::Endless;
  const bool moving = !session.paused() && !session.over() && session.countdown() < seconds;
  play.assisted = play.assisted || (scored && moving && assist < 1);
  const double waiting = moving ? session.countdown() : seconds;
  const double riding = rateOf(play, assist) * (seconds - waiting);
  if (moving && !session.piloted() && !play.coach.kinds.empty()) {
    session.advance(waiting);
    advanceCoached(play.coach, session, riding);
  } else {
    session.advance(waiting + riding);
  }
  if (play.ghost) keepUp(*play.ghost, session.state().tick);
  if (play.mode == Mode::Practice && !session.paused()) practise(play);
  if (play.mode == Mode::Backdrop && session.moment().overFor > 1.5) restart(play, 0);
}

bool awaitsNextLeg(const Play& play) {
  return play.mode == Mode::Endless && play.session.state().outcome == Outcome::Finished;
}

void enterNextLeg(Play& play, Ride leg) {
  play.metresBefore += play.ride.curve.length();
  ++play.leg;
  play.ride = std::move(leg);
  changeChart(play);
}

double metresRidden(const Play& play) {
  return play.metresBefore + cartAt(play.ride.motion, play.session.state().tick).distance;
}

int photoTick(const Play& play) {
  const Ride& ride = play.ride;
  const std::vector<Input>& inputs = play.session.inputs();
  int best = 0;
  double mostDrama = -HUGE_VAL;
  const Chart& chart = play.session.chart();
  int handsUpFor = 0;
  RunState state;
  for (int tick = 0; tick < std::ssize(inputs); ++tick) {
    state = step(chart, state, inputs[tick]).state;
    const bool handsUp = hasJump(chart.rules) ? state.inAir() : inputs[tick].raise;
    handsUpFor = handsUp && !inputs[tick].duck ? handsUpFor + 1 : 0;
    const CartState cart = cartAt(ride.motion, tick);
    const Frame frame = frameAt(ride.track, cart.distance);
    // Looking back up a drop shows the most track.
    const double drama = cart.velocity / 40 - frame.forward.y +
                         (handsUpFor > 2 * rules::armTicks ? 1.5 : 0) -
                         (inputs[tick].duck ? 2 : 0) - (frame.up.y < 0.3 ? 1 : 0);
    if (drama <= mostDrama) continue;
    mostDrama = drama;
    best = tick;
  }
  return best;
}

}  // namespace heartline
