// Rules 2: the jump, moments and the Heartbeat. Lanes, lives and hit boxes are those of rules 1.
#include "rules2.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "rules1.hpp"

namespace heartline::rules2 {
namespace {

/// A duck lasts while `tapLeft` is above 0. A held button keeps it there, and a jump ends it.
void duck(RunState& run, bool held, bool pressed, Events& events) {
  run.duckHeld = held;
  run.tapLeft = std::max(run.tapLeft - 1, static_cast<int>(held && run.tapLeft > 0));
  if (!pressed) return;
  run.tapLeft = rules::tapTicks;
  run.jumpKept = false;
  events.slammed = run.landsAt > run.tick + slamTicks;
  if (!events.slammed) return;
  run.landsAt = run.tick + slamTicks;
  run.slammed = true;
}

void jump(const Chart& chart, RunState& run, bool pressed, Events& events) {
  events.landed = run.tick == run.landsAt;
  if (pressed && run.landsAt - run.tick <= keptTicks) run.jumpKept = true;
  // The car touches down for a tick between two jumps, so no hole is crossed by hopping.
  if (!run.jumpKept || run.tick <= run.landsAt) return;
  events.jumped = true;
  run.tookOff = run.tick;
  run.landsAt = run.tick + chart.hang[std::min(run.tick, chart.lastTick)];
  run.jumpKept = run.slammed = false;
  run.tapLeft = run.crouch = 0;
}

/// Returns whether a duck was pressed.
bool move(const Chart& chart, RunState& run, Input input, Events& events) {
  const int lane = std::clamp(run.lane + input.steer, -1, 1);
  const bool ducks = input.duck && !run.duckHeld;
  const bool jumps = input.raise && !run.jumpHeld;
  run.jumpHeld = input.raise;
  run.stillFor =
      lane != run.lane || ducks || jumps ? 0 : std::min(run.stillFor + 1, rules::nerveTicks);
  run.lane = lane;
  run.slide += std::clamp(run.lane * rules::laneTicks - run.slide, -1, 1);
  duck(run, input.duck, ducks, events);
  jump(chart, run, jumps, events);
  run.crouch = std::clamp(run.crouch + (run.tapLeft > 0 ? 1 : -1), 0, rules::duckTicks);
  return ducks;
}

bool isAloft(const RunState& run) {
  return run.tick >= run.tookOff + riseTicks && run.tick < run.landsAt - riseTicks;
}

/// Whether the car is at a height at which it meets the object.
bool levelWith(const RunState& run, const ChartObject& object) {
  const ObjectTraits& traits = traitsOf(object.kind);
  if (traits.answer == Answer::Jump) return traits.stretches ? !run.inAir() : !isAloft(run);
  if (traits.answer == Answer::RaiseHands || object.height == Height::High) return isAloft(run);
  if (object.height == Height::Low) return !run.inAir() && 2 * run.crouch >= rules::duckTicks;
  return run.inAir() || !rules1::passesUnder(run, object.kind);
}

bool reaches(const RunState& run, const ChartObject& object) {
  if (!levelWith(run, object)) return false;
  if (object.kind == ObjectKind::Coin && run.magnetLeft > 0) return true;
  return rules1::overLanes(
      run, object.lanes,
      object.kind == ObjectKind::Gem ? gemReach : rules1::reachAcross(object.kind));
}

void collect(const Chart& chart, ObjectKind kind, RunState& run, Points& points) {
  const int score = run.multiplier * traitsOf(kind).score;
  if (kind == ObjectKind::Coin) {
    ++run.coins;
    points.coins += score;
    if (++run.chain % chart.chainLength == 0)
      run.multiplier = std::min(run.multiplier + 1, rules::topMultiplier);
  } else if (kind == ObjectKind::Star) {
    ++run.stars;
    points.stars += score;
  } else if (kind == ObjectKind::Gem) {
    ++run.gems;
    points.gems += score;
  } else if (kind == ObjectKind::Ring) {
    ++run.rings;
    ++run.ringsInSet;
    points.rings += score;
  } else if (kind == ObjectKind::Shield) {
    run.shielded = true;
  } else if (kind == ObjectKind::Magnet) {
    run.magnetLeft = rules::magnetTicks;
  }
}

void meetPickup(const Chart& chart, const ChartObject& object, bool touched, std::uint64_t bit,
                RunState& run, Events& events) {
  (touched ? events.collected : events.missed) |= bit;
  if (touched) collect(chart, object.kind, run, events.points);
  if (!touched && object.kind == ObjectKind::Coin) run.chain = 0;
  if (object.closesSet == 0) return;
  // One ring alone is no set.
  if (std::exchange(run.ringsInSet, 0) < std::max(2, object.closesSet)) return;
  events.ringSet = true;
  events.points.rings += run.multiplier * ringSetScore;
}

void meetHazard(const ChartObject& object, bool touched, std::uint64_t bit, RunState& run,
                Events& events) {
  if (!touched) {
    events.dodged |= bit;
    events.points.dodges += run.multiplier * traitsOf(object.kind).score;
    if ((run.dared & bit) != 0 && run.safeLeft == 0)
      events.points.lateDodges += run.multiplier * rules::lateScore;
  } else if (run.heartbeatLeft > 0) {
    events.shattered |= bit;
    events.points.heartbeat += run.multiplier * shatterScore;
  } else {
    events.struck |= bit;
    rules1::strike(run, events);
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
    // Every jump is pressed late, so only the other dodges can be daring.
    if (ahead == rules::lateTicks && run.stillFor == rules::nerveTicks && !isJumped(object.kind) &&
        reaches(run, object))
      run.dared |= bit;
    if (ahead > 0 || (run.settled & bit) != 0) continue;
    const bool touched = reaches(run, object);
    if (!touched && run.tick < object.leave) continue;
    run.settled |= bit;
    isHazard(object.kind) ? meetHazard(object, touched, bit, run, events)
                          : meetPickup(chart, object, touched, bit, run, events);
  }
  for (; (run.settled & 1U) != 0; run.settled >>= 1U, run.dared >>= 1U) ++run.firstInPlay;
}

Grade gradeFor(int ticksLate) {
  if (std::abs(ticksLate) <= perfectTicks) return Grade::Perfect;
  return std::abs(ticksLate) <= goodTicks ? Grade::Good : Grade::Missed;
}

void settleMark(Grade grade, RunState& run, Events& events) {
  ++run.nextMark;
  run.tuck = Grade::None;
  if (grade < Grade::Good) return;
  const bool perfect = grade == Grade::Perfect;
  ++(perfect ? run.perfects : run.goods);
  events.points.moments += run.multiplier * (perfect ? perfectScore : goodScore);
  const int before =
      std::exchange(run.meter, std::min(fullMeter, run.meter + (perfect ? perfectFill : goodFill)));
  events.meterFilled = before < fullMeter && run.meter == fullMeter;
}

void playMarks(const Chart& chart, RunState& run, bool ducked, Events& events) {
  if (run.nextMark == std::ssize(chart.marks)) return;
  const Mark& mark = chart.marks[run.nextMark];
  const int late = run.tick - mark.tick;
  if (run.tuck != Grade::None) {
    events.letGo = run.tapLeft == 0;
    if (events.letGo) events.grade = run.tuck = Grade::Missed;
    if (events.letGo || run.tick >= mark.last) settleMark(run.tuck, run, events);
  } else if (late >= -attemptTicks && (mark.isCrest() ? events.jumped : ducked)) {
    events.grade = run.tuck = gradeFor(late);
    events.ticksLate = late;
    if (mark.isCrest() || run.tuck == Grade::Missed) settleMark(run.tuck, run, events);
  } else if (late >= attemptTicks) {
    settleMark(Grade::None, run, events);
  }
}

}  // namespace

Stepped step(const Chart& chart, const RunState& state, Input input) {
  Stepped next{state, {state.firstInPlay}};
  RunState& run = next.state;
  Events& events = next.events;
  if (run.outcome != Outcome::Riding) return next;

  ++run.tick;
  for (int* left : {&run.safeLeft, &run.magnetLeft, &run.heartbeatLeft})
    *left = std::max(0, *left - 1);
  events.heartbeatBegan = input.heartbeat && run.meter == fullMeter && run.heartbeatLeft == 0;
  if (events.heartbeatBegan) {
    run.meter = 0;
    run.heartbeatLeft = heartbeatTicks;
  }
  const bool ducked = move(chart, run, input, events);
  meetObjects(chart, run, events);
  playMarks(chart, run, ducked, events);
  if (run.heartbeatLeft > 0) events.points.heartbeat += events.points.total();
  rules1::endTick(chart, run, events.points);
  return next;
}

}  // namespace heartline::rules2
