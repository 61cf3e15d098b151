#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "format.hpp"
#include "gauges.hpp"
#include "heartline/ui/party.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

Ink inkOf(const Member& member) {
  return {partyColours.at(member.colour).colour};
}

/// What that player should know now, if anything.
struct Flash {
  std::string words;
  Ink colour;
  double filled = 1;
};

std::optional<Flash> flashFor(const PartyCar& car) {
  const Session& session = car.session;
  const Moment moment = session.moment();
  const RunState& state = moment.state;
  if (session.countdown() > 0) return Flash{car.controls, ink::white};
  if (moment.hurtAt && moment.secondsSince(*moment.hurtAt) < 0.8) return Flash{"Hit!", ink::heart};
  for (auto entry = session.log().rbegin();
       entry != session.log().rend() && moment.secondsSince(entry->tick) < 0.7; ++entry) {
    if (entry->events.grade == Grade::Perfect) return Flash{"PERFECT", ink::gold};
    if (entry->events.grade == Grade::Good) return Flash{"Good", ink::teal};
  }
  if (state.nextMark < std::ssize(session.chart().marks)) {
    const Mark& mark = session.chart().marks[state.nextMark];
    const double ahead = secondsOf(mark.tick - moment.tick) / 1.2;
    const char* tuck = state.tuck == Grade::None ? "Tuck" : "Hold";
    if (ahead < 1)
      return Flash{mark.isCrest() ? "Jump" : tuck, mark.isCrest() ? ink::teal : ink::violet,
                   std::clamp(1 - ahead, 0.05, 1.0)};
  }
  if (state.heartbeatLeft > 0) return Flash{"Double score", {0xff8ab8}};
  if (state.meter == rules2::fullMeter) return Flash{"Heartbeat ready", {0xff8ab8}};
  return std::nullopt;
}

/// It reads inwards from its own corner of the picture.
void drawMemberCard(const Canvas& canvas, const Rect& card, const PartyCar& car, bool leads) {
  const RunState& state = car.session.state();
  const double inwards = card.corner.x < canvas.centre().x ? 1 : -1;
  const Align align = inwards > 0 ? Align::Left : Align::Right;
  const auto at = [&](double across, double down) {
    return card.at(0.5 - inwards / 2, 0) + Vec2{inwards * across, down};
  };
  const Ink colour = inkOf(car.member);
  // The multiplier, in the car's colour, and round it the Heartbeat's meter.
  canvas.disc(at(34, 36), 34, ink::night);
  canvas.disc(at(34, 36), 24, colour);
  canvas.arc(at(34, 36), 29, 0, 2 * pi * state.meter / rules2::fullMeter, 5, ink::heart);
  canvas.text(at(34, 36), fmt::format("×{}", state.multiplier), Type::Figure, ink::night,
              Align::Centre, 0.72);
  canvas.sticker(at(78, 8), car.member.name, Type::Figure, ink::white, colour, align, 0.6,
                 card.size.x - 78);
  canvas.sticker(at(78, 36), withCommas(partyScoreOf(car.session)), Type::Figure, ink::white,
                 leads ? ink::gold : ink::white, align, 1.05, card.size.x - 78);
  for (int life = 0; state.lives > 0 && life < rules::lives; ++life)
    drawHeartIcon(canvas, at(88 + 24 * life, 65), 9, life < state.lives);
  if (state.lives == 0) canvas.label(at(78, 65), "Half points", Type::Small, ink::white, align);
  const std::optional<Flash> flash = flashFor(car);
  if (!flash || car.session.over()) return;
  const double line = card.corner.y < canvas.centre().y ? 102 : -38;
  canvas.sticker(at(4, line), flash->words, Type::Figure, ink::white, flash->colour, align, 0.8,
                 card.size.x);
  if (flash->filled == 1) return;
  canvas.line(at(2, line + 21), at(164, line + 21), 10, ink::night);
  canvas.line(at(4, line + 21), at(4 + 158 * flash->filled, line + 21), 6, flash->colour);
}

/// Names stand over the cars only while the train waits, since they would cover hazards.
void drawNameTag(const Canvas& canvas, const PartyCar& car, int side) {
  const Vec2 head = *car.place * canvas.size();
  const Vec2 size{canvas.widthOf(car.member.name, Type::Body) + 28, 28};
  const Vec2 centre = head + Vec2{side * (110 + size.x / 2), 0};
  canvas.line(head + Vec2{side * 16, 0}, centre, 3, inkOf(car.member));
  canvas.plate({centre - size / 2.0, size}, inkOf(car.member));
  canvas.text(centre, car.member.name, Type::Body, ink::night, Align::Centre);
}

void drawBeaconSign(const Canvas& canvas, const BeaconSign& sign) {
  constexpr double pitch = 30;
  const Vec2 at = glm::clamp(sign.place * canvas.size(), Vec2{70, 150}, canvas.size() - 70.0) +
                  Vec2{pitch * sign.lane, 0};
  if (!sign.blocked) return canvas.panel(at + Vec2{0, 11}, {22, 4}, ink::white, 0);
  canvas.panel(at, Vec2{28}, {traitsOf(sign.kind).colour}, 4);
  if (blocksLanes(sign.kind)) {
    for (const double way : {-7.0, 7.0})
      canvas.line(at + Vec2{-7, way}, at + Vec2{7, -way}, 4, ink::white);
    return;
  }
  const double tip = isJumped(sign.kind) ? -5 : 5;
  canvas.stroke(std::array{at + Vec2{-8, -tip}, at + Vec2{0, tip}, at + Vec2{8, -tip}}, 4,
                ink::white);
}

}  // namespace

void drawPartyHud(const Canvas& canvas, const Party& party, const Play& lastCar,
                  std::span<const PartyCar> cars, std::span<const BeaconSign> beacons) {
  constexpr Vec2 size{230, 72};
  std::int64_t most = 1;
  for (const PartyCar& car : cars) most = std::max(most, partyScoreOf(car.session));
  const bool waits = lastCar.session.countdown() > 0;
  const auto count = static_cast<int>(cars.size());
  for (int i = 0; i < count; ++i) {
    // A corner each, which leaves the middle of the picture to the track.
    const Vec2 corner{i % 2, i / 2};
    drawMemberCard(canvas, {18.0 + corner * (canvas.size() - size - 36.0), size}, cars[i],
                   partyScoreOf(cars[i].session) == most);
    if (waits && cars[i].place) drawNameTag(canvas, cars[i], party.seatOf(i) % 2 == 0 ? -1 : 1);
  }
  for (const BeaconSign& sign : beacons) drawBeaconSign(canvas, sign);
  if (waits)
    drawCount(canvas, lastCar.session, lastCar.ride.course.name,
              party.isCup() ? fmt::format("{}: ride {} of {}", party.title, party.round + 1,
                                          party.rides.size())
                            : "");
}

}  // namespace heartline
