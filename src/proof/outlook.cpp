#include "outlook.hpp"

#include <algorithm>

namespace heartline {
namespace {

constexpr int horizon = rules2::longestHang + rules2::keptTicks + 1;
// How far ahead of an object a person presses, at the most.
constexpr int steerLead = 50;
constexpr int duckLead = 25;
constexpr int holdLead = 40;
constexpr int jumpLead = 45;

bool callsForDuck(const ChartObject& object) {
  return isDuckedUnder(object.kind) || object.height == Height::Low;
}

bool callsForJump(const ChartObject& object) {
  return isJumped(object.kind) || traitsOf(object.kind).answer == Answer::RaiseHands ||
         object.height == Height::High;
}

/// Whether a jump from that tick is in the air for all of a hazard, or for some of a pick-up.
bool covers(const Chart& chart, int tick, const ChartObject& object) {
  const int lands = tick + chart.hang[std::min(tick, chart.lastTick)];
  return isHazard(object.kind) ? tick <= object.enter && lands > object.leave
                               : lands > object.enter;
}

}  // namespace

Outlook outlookAt(const Chart& chart, int first, int tick, bool thorough) {
  Outlook outlook{.steer = thorough, .rise = thorough};
  const int last = std::min(first + 2 * maxObjectsAtOnce, static_cast<int>(chart.objects.size()));
  for (int i = first; i < last && chart.objects[i].enter <= tick + horizon; ++i) {
    const ChartObject& object = chart.objects[i];
    if (object.leave <= tick) continue;
    const auto within = [&](int lead) { return thorough || object.enter <= tick + lead; };
    outlook.steer |= within(steerLead);
    if (callsForDuck(object)) {
      outlook.duck |= within(duckLead);
      outlook.hold |= within(holdLead);
    } else if (!isHazard(object.kind)) {
      outlook.rise |= within(duckLead);
    }
    if (!hasJump(chart.rules) || !callsForJump(object)) continue;
    outlook.jump |= thorough || (within(jumpLead) && covers(chart, tick + 1, object));
    if (within(jumpLead)) outlook.lastToJump = std::max(outlook.lastToJump, object.leave);
  }
  // A jump also ends a duck early, and a slam can take a coin on the way under a beam.
  outlook.jump |= thorough && hasJump(chart.rules);
  outlook.keepJump = thorough;
  return outlook;
}

}  // namespace heartline
