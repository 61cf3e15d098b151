#include "heartline/audio/listener.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

void hearEvents(const Chart& chart, const Happening& happening, std::vector<Cue>& cues) {
  const Events& events = happening.events;
  for (std::uint64_t rest = events.collected; rest != 0; rest &= rest - 1) {
    const ObjectKind kind = chart.objects[events.first + std::countr_zero(rest)].kind;
    cues.push_back({traitsOf(kind).cue,
                    kind == ObjectKind::Ring ? happening.rings : std::max(0, happening.chain - 1)});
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

void hearHazards(const Chart& chart, int after, int upTo, std::vector<Cue>& cues) {
  constexpr auto lead = static_cast<int>(cueLead * ticksPerSecond);
  for (auto object = std::partition_point(chart.objects.begin(), chart.objects.end(),
                                          [&](auto& o) { return o.enter - lead <= after; });
       object != chart.objects.end() && object->enter - lead <= upTo; ++object) {
    const double side = (object->lanes.has(1) ? 1 : 0) - (object->lanes.has(-1) ? 1 : 0);
    if (isHazard(object->kind)) cues.push_back({traitsOf(object->kind).cue, 0, side});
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
  hearHazards(session.chart(), last, now, cues);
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
    ambience.tunnel |= section.kind == SectionKind::Tunnel;
  }
  ambience.layers = session.over() ? 1 : std::min(5, 2 + session.state().multiplier / 2);
  ambience.surge = !session.over() && session.state().heartbeatLeft > 0;
  if (ambience.surge) ambience.layers = 5;
  if (session.state().inAir() && !session.over()) ambience.load = 0;
  return ambience;
}

}  // namespace heartline
