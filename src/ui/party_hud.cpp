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

void drawMemberCard(const Canvas& canvas, const Rect& card, const PartyCar& car, bool leads) {
  const RunState& state = car.session.state();
  canvas.panel(card, ink::card, 0);
  const Rect band{card.corner, {card.size.x, 26}};
  canvas.panel(band, inkOf(car.member), 0);
  canvas.text(band.at(0, 0.5) + Vec2{10, 0}, car.member.name, Type::Body, ink::night, Align::Left,
              0.9, card.size.x - 70);
  canvas.text(band.at(1, 0.5) - Vec2{10, 0}, fmt::format("×{}", state.multiplier), Type::Body,
              ink::night, Align::Right, 0.9);
  const Vec2 line = card.at(0, 0) + Vec2{0, 47};
  for (int life = 0; state.lives > 0 && life < rules::lives; ++life)
    canvas.heart(line + Vec2{18 + 22 * life, 0}, 9, life < state.lives ? ink::heart : Ink{0x3a4570},
                 true);
  if (state.lives == 0)
    canvas.text(line + Vec2{10, 0}, "Half points", Type::Small, ink::mist, Align::Left, 1, 76);
  canvas.text(line + Vec2{card.size.x - 10, 0}, withCommas(partyScoreOf(car.session)), Type::Figure,
              leads ? ink::gold : ink::white, Align::Right, 0.9, card.size.x - 100);
  if (state.meter > 0)
    canvas.panel({card.at(0, 1) - Vec2{0, 4}, {card.size.x * state.meter / rules2::fullMeter, 4}},
                 ink::heart, 0);
  const std::optional<Flash> flash = flashFor(car);
  if (!flash || car.session.over()) return;
  const bool onTop = card.corner.y < canvas.centre().y;
  const Rect tag{card.corner + Vec2{0, onTop ? card.size.y + 3 : -31}, {card.size.x, 28}};
  const bool full = flash->filled == 1;
  if (!full) canvas.panel(tag, ink::card, 0);
  canvas.panel({tag.corner, tag.size * Vec2{flash->filled, 1}},
               flash->colour.faded(full ? 1 : 0.55), 0);
  canvas.text(tag.centre(), flash->words, Type::Body, full ? ink::night : ink::white, Align::Centre,
              0.9, card.size.x - 12);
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
