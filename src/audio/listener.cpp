#include "heartline/audio/listener.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

/// About how long after its lip the cart falls into missing track.
constexpr int lipTicks = 3;

/// An object is touched a little before the cart is level with it, which is when the beat falls.
double middleOf(const ChartObject& object) {
  return secondsOf(traitsOf(object.kind).stretches ? object.enter - lipTicks
                                                   : (object.enter + object.leave - 1) / 2.0);
}

double sideOf(const ChartObject& object) {
  return (object.lanes.has(1) ? 1 : 0) - (object.lanes.has(-1) ? 1 : 0);
}

/// Those that the cart enters after one tick, and up to another.
std::span<const ChartObject> enteredBetween(const Chart& chart, int after, int upTo) {
  const auto past = [&](int tick) {
    return std::partition_point(chart.objects.begin(), chart.objects.end(),
                                [&](auto& object) { return object.enter <= tick; });
  };
  return {past(after), past(upTo)};
}

/// Each hazard that is being passed cleanly plays the next note of a little figure.
void hearDodges(const Session& session, int after, int upTo, std::vector<Cue>& cues) {
  constexpr std::array figure{0, 3, 2, 5, 3, 4, 5, 3};
  constexpr int lead = 8;  // Missing track is met after its beat, so it is judged beforehand.
  const Chart& chart = session.chart();
  const RunState& state = session.state();
  int lastEnter = 0;
  for (const ChartObject& object : enteredBetween(chart, after, upTo + lead)) {
    const bool missing = traitsOf(object.kind).stretches;
    const int judged = object.enter - (missing ? lead : 0);
    const bool clean = missing ? state.inAir() || !object.lanes.has(state.lane)
                               : !session.moment().touchedAt[&object - chart.objects.data()];
    if (!isHazard(object.kind) || judged <= after || judged > upTo || !clean ||
        std::exchange(lastEnter, object.enter) == object.enter)
      continue;
    cues.push_back({CueKind::Dodge, figure.at(object.source % figure.size()), 0.5 * sideOf(object),
                    middleOf(object)});
  }
}

void hearEvents(const Chart& chart, const Happening& happening, std::vector<Cue>& cues) {
  const Events& events = happening.events;
  for (std::uint64_t rest = events.collected; rest != 0; rest &= rest - 1) {
    const ChartObject& taken = chart.objects[events.first + std::countr_zero(rest)];
    const ObjectKind kind = taken.kind;
    cues.push_back({traitsOf(kind).cue,
                    kind == ObjectKind::Ring ? happening.rings : std::max(0, happening.chain - 1),
                    0, middleOf(taken)});
  }
  for (const auto& [happened, cue] : {std::pair{events.jumped, CueKind::Jump},
                                      {events.slammed, CueKind::Slam},
                                      {events.landed, CueKind::Land},
                                      {events.grade == Grade::Good, CueKind::Good},
                                      {events.grade == Grade::Perfect, CueKind::Perfect},
                                      {events.ringSet, CueKind::RingSet},
                                      {events.meterFilled, CueKind::MeterFull},
                                      {events.heartbeatBegan, CueKind::Heartbeat},
                                      {events.shattered != 0, CueKind::Shatter}}) {
    if (happened) cues.push_back({cue});
  }
  if (events.hurt) cues.push_back({CueKind::Hit});
  if (events.shieldBroke) cues.push_back({CueKind::ShieldBreak});
  if (events.points.lateDodges > 0) cues.push_back({CueKind::Close});
}

void hearHazards(const Chart& chart, const std::optional<BeatGrid>& beats, int after, int upTo,
                 std::vector<Cue>& cues) {
  // One that waits for its beat is sent in good time.
  const auto lead = static_cast<int>((cueLead + (beats ? 0.6 : 0)) * ticksPerSecond);
  for (const ChartObject& object : enteredBetween(chart, after + lead, upTo + lead)) {
    if (!isHazard(object.kind)) continue;
    Cue cue{traitsOf(object.kind).cue, 0, sideOf(object)};
    if (beats)
      cue.at = beats->secondsAt(std::floor(2 * beats->beatAt(middleOf(object) - cueLead)) / 2);
    cues.push_back(cue);
  }
}

}  // namespace

void Listener::hear(const Session& session, std::vector<Cue>& cues) {
  const int count = session.beatsLeft();
  if (std::exchange(count_, count) != count)
    cues.push_back({count == 0 ? CueKind::Go : CueKind::Count});

  const int now = session.state().tick;
  const int last = std::exchange(tick_, now);
  if (now <= last || now > last + ticksPerSecond / 2) return;
  const std::vector<Happening>& log = session.log();
  for (auto entry =
           std::partition_point(log.begin(), log.end(), [&](auto& h) { return h.tick <= last; });
       entry != log.end(); ++entry)
    hearEvents(session.chart(), *entry, cues);
  hearHazards(session.chart(), beats_, last, now, cues);
  hearDodges(session, last, now, cues);
  for (int tick = last; tick < now; ++tick) {
    const Input input = session.inputs()[tick];
    if (input.steer != 0) cues.push_back({CueKind::Slide, 0, 1.0 * input.steer});
    if (input.duck && (tick == 0 || !session.inputs()[tick - 1].duck))
      cues.push_back({CueKind::Duck});
  }
  if (session.state().outcome == Outcome::OutOfLives) cues.push_back({CueKind::Crash});
  if (session.over())
    cues.push_back(
        {session.state().outcome == Outcome::Finished ? CueKind::Finish : CueKind::GameOver});
}

Ambience ambienceOf(const Ride& ride, const Session& session) {
  if (session.paused() || session.countdown() > 0) return {};
  const CartState cart = cartAt(ride.motion, session.moment());
  const auto slopeAt = [&](double ahead) {
    return frameAt(ride.track, cart.distance + ahead).forward.y;
  };
  Ambience ambience{cart.velocity, feltForce(ride.track, cart, ride.course.physics.gravity).normal};
  // Level here, and falling away just ahead.
  ambience.hush = glm::smoothstep(0.15, 0.4, -slopeAt(25)) *
                  (1 - glm::smoothstep(0.15, 0.4, std::abs(slopeAt(0))));
  for (const Section& section : ride.course.sections) {
    if (cart.distance < section.from || cart.distance >= section.to || session.over()) continue;
    ambience.chain |= section.kind == SectionKind::Lift;
    ambience.launch |= section.kind == SectionKind::Launch && cart.acceleration > 1;
    ambience.braking |= section.kind == SectionKind::Brake && cart.acceleration < -2;
    ambience.tunnel |= section.kind == SectionKind::Tunnel;
  }
  ambience.layers = session.over() ? 1 : std::min(5, 2 + session.state().multiplier / 2);
  ambience.surge = !session.over() && session.state().heartbeatLeft > 0;
  if (ambience.surge) ambience.layers = 5;
  if (session.state().inAir() && !session.over()) ambience.load = 0;
  return ambience;
}

Playback playbackOf(const Session& session, double rate) {
  const Moment moment = session.moment();
  if (session.paused() || (session.over() && session.state().outcome != Outcome::Finished))
    return {};
  if (session.over()) rate = 1;  // The glide to a stop is never slowed.
  return {nullptr, secondsOf(moment.tick) + moment.overFor - rate * session.countdown(), rate};
}

}  // namespace heartline
