#include "heartline/modes/play.hpp"

#include <cmath>
#include <utility>

#include "heartline/proof/bots.hpp"
#include "heartline/sim/explain.hpp"
#include "legs.hpp"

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

Play::Play(Mode inMode, const Replay& recorded)
    : mode(inMode), ride(bake(recorded.course)), session(recorded.chart), guide(recorded.inputs) {
  if (recorded.endless) {
    seed = recorded.endless->seed;
    generator = recorded.endless->generator;
    if (mode == Mode::Scored) mode = Mode::Endless;
  }
  if (mode == Mode::Watch) {
    session.setPilot(guide);
    replay = std::make_shared<Replay>(recorded);
  } else {
    setGhost(*this, recorded);
    challenged = true;
  }
}

void setGhost(Play& play, const Replay& replay) {
  Chart chart = replay.chart;
  chart.noFail = play.session.chart().noFail;
  if (chart != play.session.chart() || replay.endless.has_value() != (play.mode == Mode::Endless))
    return;
  play.replay = std::make_shared<Replay>(replay);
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
  if (play.leg > 0) returnToFirstLeg(play);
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
  if (play.ghost && ghostIsOnLeg(play)) keepUp(*play.ghost, session.state().tick);
  if (play.mode == Mode::Practice && !session.paused()) practise(play);
  if (play.mode == Mode::Backdrop && session.moment().overFor > 1.5) restart(play, 0);
}

int photoTick(const Play& play) {
  const Ride& ride = play.ride;
  const std::vector<Input>& inputs = play.session.inputs();
  int best = 0;
  double mostDrama = -HUGE_VAL;
  const Chart& chart = play.session.chart();
  int handsUpFor = 0;
  RunState state = play.session.startState();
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
