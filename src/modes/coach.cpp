#include "heartline/modes/coach.hpp"

#include <algorithm>
#include <array>

namespace heartline {
namespace {

constexpr int slowingTicks = 26;

/// The tick on which the right press comes at its best.
int momentFor(const Chart& chart, const ChartObject& hazard) {
  if (const auto takeOff = isJumped(hazard.kind) ? takeOffFor(chart, hazard) : std::nullopt) {
    const auto mark = std::find_if(chart.marks.begin(), chart.marks.end(), [&](const Mark& one) {
      return one.isCrest() && one.tick >= takeOff->first && one.tick <= takeOff->last;
    });
    return (mark != chart.marks.end() ? mark->tick : (takeOff->first + takeOff->last) / 2) - 1;
  }
  return hazard.enter - (isDuckedUnder(hazard.kind) ? 26 : 34);
}

/// With no press but those that have been made.
bool getsPast(Session session, std::size_t hazard) {
  while (session.state().tick <= session.chart().objects[hazard].leave && !session.over())
    session.advance(secondsOf(1));
  return !session.moment().touchedAt[hazard];
}

bool onePressSaves(const Session& session, std::size_t hazard) {
  constexpr std::array buttons{Button::Left, Button::Right, Button::Duck, Button::Raise};
  return std::any_of(buttons.begin(), buttons.end(), [&](Button button) {
    Session tried = session;
    tried.resume(0);
    tried.press(button);
    return getsPast(std::move(tried), hazard);
  });
}

std::optional<std::size_t> lessonAt(const Coach& coach, const Chart& chart, int tick) {
  for (const ObjectKind kind : coach.kinds) {
    const auto first = std::find_if(chart.objects.begin(), chart.objects.end(),
                                    [&](auto& object) { return object.kind == kind; });
    if (first == chart.objects.end()) continue;
    const int left = momentFor(chart, *first) - tick;
    if (left >= 0 && left <= slowingTicks) return first - chart.objects.begin();
  }
  return std::nullopt;
}

/// Sets the pace for the tick at hand.
void watch(Coach& coach, Session& session) {
  coach.pace = 1;
  coach.hazard.reset();
  const auto index = lessonAt(coach, session.chart(), session.state().tick);
  if (!index || getsPast(session, *index)) return;
  const ChartObject& hazard = session.chart().objects[*index];
  const int left = momentFor(session.chart(), hazard) - session.state().tick;
  if (left == 0) {
    if (!onePressSaves(session, *index)) return;
    session.resume(0);  // A wrong press is forgotten.
  }
  coach.pace = left == 0 ? 0 : std::max(0.25, 1.0 * left / slowingTicks);
  coach.hazard = hazard;
}

}  // namespace

void advanceCoached(Coach& coach, Session& session, double seconds) {
  // A tick at a time, so that no frame is long enough to step over a lesson.
  while (seconds > 0) {
    if (session.over()) return session.advance(seconds);
    watch(coach, session);
    const double step = std::min(seconds, secondsOf(1));
    if (coach.pace == 0) return;
    session.advance(coach.pace * step);
    seconds -= step;
  }
}

}  // namespace heartline
