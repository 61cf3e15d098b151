// Rules 1. Stored replays and records depend on every line, so what it computes never changes.
#include "rules1.hpp"

#include <algorithm>
#include <cstdlib>

#include "heartline/course/dimensions.hpp"

namespace heartline::rules1 {
namespace {

// The hit boxes in the rules' own units, worked out by the compiler.
constexpr int slideWithin(double metres) {
  return static_cast<int>(metres / size::lanePitch * rules::laneTicks);
}
constexpr int crouchBelow(double height) {
  return 1 + static_cast<int>((size::seatedHead - height) / (size::seatedHead - size::duckedHead) *
                              rules::duckTicks);
}

struct HitBox {
  int reach;  ///< Of the car's slide, either side of a lane.
  int under;  ///< The crouch that passes beneath it.
};

constexpr auto hitBoxes = forEachKind([](const ObjectTraits& row) {
  const Body& body = row.body;
  const bool hazard = isHazard(row.kind);
  const double share = hazard ? size::hazardShare : size::pickupShare;
  const double carWidth = hazard ? share * size::carWidth : size::carWidth;
  return HitBox{slideWithin((carWidth + share * body.width) / 2),
                crouchBelow(body.middle() - share * (body.top - body.bottom) / 2)};
});

constexpr const HitBox& hitBoxOf(ObjectKind kind) {
  return hitBoxes[static_cast<std::size_t>(kind)];
}

static_assert(std::all_of(objectTraits.begin(), objectTraits.end(),
                          [](const ObjectTraits& row) {
                            return !isHazard(row.kind) ||
                                   2 * hitBoxOf(row.kind).reach >= rules::laneTicks;
                          }),
              "no squeezing between two blocked lanes");
static_assert(std::all_of(objectTraits.begin(), objectTraits.end(),
                          [](const ObjectTraits& row) {
                            return !isDuckedUnder(row.kind) ||
                                   hitBoxOf(row.kind).under <= hitBoxOf(ObjectKind::Coin).under;
                          }) &&
                  hitBoxOf(ObjectKind::Coin).under <= rules::duckTicks,
              "a full duck passes under everything");

constexpr int reachingStars = 2 * rules::armTicks / 3;

void move(RunState& state, Input input) {
  const int lane = std::clamp(state.lane + input.steer, -1, 1);
  const bool ducks = input.duck && !state.duckHeld;
  state.stillFor =
      lane != state.lane || ducks ? 0 : std::min(state.stillFor + 1, rules::nerveTicks);
  state.lane = lane;
  state.slide += std::clamp(state.lane * rules::laneTicks - state.slide, -1, 1);

  if (ducks) state.tapLeft = rules::tapTicks;
  state.duckHeld = input.duck;
  const bool ducking = input.duck || state.tapLeft > 0;
  if (state.arms == 0) {  // A duck waits, whole, for the arms.
    state.tapLeft = std::max(0, state.tapLeft - 1);
    state.crouch = std::clamp(state.crouch + (ducking ? 1 : -1), 0, rules::duckTicks);
  }
  const bool raising = input.raise && !ducking && state.crouch == 0;
  state.arms = std::clamp(state.arms + (raising ? 1 : -1), 0, rules::armTicks);
}

void raiseMultiplier(RunState& state) {
  state.multiplier = std::min(state.multiplier + 1, rules::topMultiplier);
}

void collect(ObjectKind kind, RunState& state, Points& points) {
  if (kind == ObjectKind::Coin) {
    ++state.coins;
    points.coins += state.multiplier * rules::coinScore;
    if (++state.chain % rules::chainLength == 0) raiseMultiplier(state);
  } else if (kind == ObjectKind::Star) {
    ++state.stars;
    points.stars += state.multiplier * rules::starScore;
  } else if (kind == ObjectKind::Shield) {
    state.shielded = true;
  } else if (kind == ObjectKind::Magnet) {
    state.magnetLeft = rules::magnetTicks;
  }
}

/// Settles the object if the car touches it, or leaves it behind untouched.
void meet(const ChartObject& object, std::uint64_t bit, RunState& state, Events& events) {
  const bool touched = rules1::touches(state, object);
  if (!touched && state.tick < object.leave) return;
  state.settled |= bit;
  if (isHazard(object.kind) && touched) {
    events.struck |= bit;
    strike(state, events);
  } else if (isHazard(object.kind)) {
    events.dodged |= bit;
    events.points.dodges += state.multiplier * traitsOf(object.kind).score;
    if ((state.dared & bit) == 0 || state.safeLeft > 0) return;
    events.points.lateDodges += state.multiplier * rules::lateScore;
    raiseMultiplier(state);
  } else if (touched) {
    events.collected |= bit;
    collect(object.kind, state, events.points);
  } else {
    events.missed |= bit;
    if (object.kind == ObjectKind::Coin) state.chain = 0;
  }
}

void meetObjects(const Chart& chart, RunState& run, Events& events) {
  const int inPlay =
      std::min(maxObjectsAtOnce, static_cast<int>(chart.objects.size()) - run.firstInPlay);
  for (int i = 0; i < inPlay; ++i) {
    const ChartObject& object = chart.objects[run.firstInPlay + i];
    const int ahead = object.enter - run.tick;
    if (ahead > rules::lateTicks) break;
    const std::uint64_t bit = std::uint64_t{1} << i;
    if (ahead <= 0 && (run.settled & bit) == 0) meet(object, bit, run, events);
    if (ahead == rules::lateTicks && run.stillFor == rules::nerveTicks &&
        rules1::touches(run, object))
      run.dared |= bit;
  }
  for (; (run.settled & 1U) != 0; run.settled >>= 1U, run.dared >>= 1U) ++run.firstInPlay;
}

void feelThrills(const Chart& chart, RunState& run, Points& points) {
  if (run.nextThrill == std::ssize(chart.thrills)) return;
  const Thrill& thrill = chart.thrills[run.nextThrill];
  if (run.tick >= thrill.first && run.arms == rules::armTicks)
    points.thrills = run.multiplier * rules::thrillScore;
  if (run.tick >= thrill.last) ++run.nextThrill;
}

}  // namespace

bool overLanes(const RunState& state, LaneSet lanes, int reach) {
  return std::any_of(everyLane.begin(), everyLane.end(), [&](int lane) {
    return lanes.has(lane) && std::abs(state.slide - lane * rules::laneTicks) <= reach;
  });
}

void strike(RunState& state, Events& events) {
  if (state.safeLeft > 0) return;
  state.safeLeft = rules::safetyTicks;
  if (state.shielded) {
    state.shielded = false;
    events.shieldBroke = true;
    return;
  }
  events.hurt = true;
  ++state.hits;
  state.lives = std::max(0, state.lives - 1);
  state.multiplier = 1;
  state.chain = 0;
}

void endTick(const Chart& chart, RunState& run, Points& points) {
  if (run.lives == 0 && !chart.noFail) {
    run.outcome = Outcome::OutOfLives;
  } else if (run.tick >= chart.lastTick) {
    run.outcome = chart.arrives ? Outcome::Finished : Outcome::Stopped;
    if (chart.arrives) points.lives = run.lives * rules::lifeScore;
  }
  run.score += points.total();
}

int reachAcross(ObjectKind kind) {
  return hitBoxOf(kind).reach;
}

bool passesUnder(const RunState& state, ObjectKind kind) {
  return !blocksLanes(kind) && state.crouch >= hitBoxOf(kind).under;
}

bool touches(const RunState& state, const ChartObject& object) {
  if (traitsOf(object.kind).answer == Answer::RaiseHands ? state.arms < reachingStars
                                                         : passesUnder(state, object.kind))
    return false;
  return (object.kind == ObjectKind::Coin && state.magnetLeft > 0) ||
         overLanes(state, object.lanes, reachAcross(object.kind));
}

Stepped step(const Chart& chart, const RunState& state, Input input) {
  Stepped next{state, {state.firstInPlay}};
  RunState& run = next.state;
  Points& points = next.events.points;
  if (run.outcome != Outcome::Riding) return next;

  ++run.tick;
  run.safeLeft = std::max(0, run.safeLeft - 1);
  run.magnetLeft = std::max(0, run.magnetLeft - 1);
  move(run, input);
  meetObjects(chart, run, next.events);
  feelThrills(chart, run, points);
  endTick(chart, run, points);
  return next;
}

}  // namespace heartline::rules1
