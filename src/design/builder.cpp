#include "builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "heartline/design/generate.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

using enum ElementKind;

constexpr double dodgeBank = 40;  // Degrees: a turn that may still hold hazards.
constexpr double brakeRun = 46;

}  // namespace

std::optional<Course> Builder::circuit(const Vec2& seconds, double longest) {
  layout = Layout({{0, random.between(5, 11), 0}}, 0);
  layout.reserve(layout.start().position - Vec3{brakeRun + 25, 0, 0},
                 layout.start().position - Vec3{12, 0, 0});
  if (!opening() || !body(random.between(seconds.x, seconds.y)) || !homeRun() ||
      layout.seconds() > longest)
    return std::nullopt;
  std::vector<Element> elements = layout.elements();
  elements.push_back({Brake, brakeRun, 0, 0, 0, 9});
  Course course = courseOf(elements, layout.start(), FrameMode::Authored, true, Layout::spacing);
  course.physics.startSpeed = 0;
  return course;
}

std::optional<Course> Builder::leg(const Vec2& seconds) {
  layout = Layout({{0, random.between(5, 9), 0}}, portalSpeed);
  layout.add({Lift, portalLength, 0, 0, 0, portalSpeed});
  if (!boost() || !body(random.between(seconds.x, seconds.y)) || !portal()) return std::nullopt;
  Course course =
      courseOf(layout.elements(), layout.start(), FrameMode::Authored, false, Layout::spacing);
  course.physics.startSpeed = portalSpeed;
  // The portals coast at a held speed with no chain to be seen or heard.
  const double end = course.sections.back().from;
  course.sections.front().kind = course.sections.back().kind = SectionKind::Launch;
  course.sections.push_back({SectionKind::Tunnel, 0, portalLength});
  course.sections.push_back({SectionKind::Tunnel, end, end + 2 * portalLength});
  return course;
}

bool Builder::homeRun() {
  const Joint station{layout.start().position - Vec3{brakeRun, 0, 0}};
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (layout.speed() < 18) boost();
    const double radius = layout.speed() * random.between(1.4, 2);
    for (const std::vector<Element>& way :
         waysBetween(layout.end(), station, radius, layout.speed(), dodgeBank)) {
      Layout closed = layout;
      closed.dropReservations();
      if (way[1].length > 260 || !closed.add(way[0]) || !homeStraight(closed, way[1]) ||
          !closed.add(way[2]))
        continue;
      layout = std::move(closed);
      return true;
    }
    if (!sweep(radius)) break;
  }
  return false;
}

bool Builder::portal() {
  return layout.add({layout.speed() < portalSpeed ? Launch : Brake, 36, 0, 0, 0, portalSpeed}) &&
         layout.add({Lift, portalLength, 0, 0, 0, portalSpeed});
}

bool Builder::boost() {
  return draw([&] {
    return Element{Launch, random.between(45, 70), 0, 0, 0, topSpeed - random.between(0, 3)};
  });
}

double Builder::homewardHand() {
  const Vec3 way = home() - layout.end().position;
  const double toRight =
      way.z * portable::cos(layout.end().heading) - way.x * portable::sin(layout.end().heading);
  return glm::length(way) > 90 && random.chance(0.88) ? std::copysign(1, toRight) : hand();
}

double Builder::anyRise(double most) {
  return std::max(Layout::floorHeight - height(),
                  random.between(height() > 12 ? -most : -most / 2, std::min(most, head() - 16)));
}

bool Builder::drop() {
  return draw([&] {
    const double depth = height() - Layout::floorHeight - random.between(0, 2.5);
    return Element{Drop, 22 + depth * random.between(2.1, 3.1), -depth};
  });
}

bool Builder::sweep(double radius) {
  return draw([&] {
    const double side = homewardHand();
    Element turn = turnOf(side * random.between(55, 170), radius, layout.speed(), dodgeBank);
    turn.height = anyRise(turn.length / 11);
    return turn;
  });
}

bool Builder::run() {
  return draw([&] {
    return Element{Straight, layout.speed() * random.between(2, 3.5), anyRise(6)};
  });
}

Element Builder::sized(ElementKind kind) {
  const double speed = layout.speed();
  switch (kind) {
    case Loop:
    case Immelmann: return {kind, 0, head() - random.between(8.5, 13), hand()};
    case Corkscrew: return {kind, speed * random.between(3.4, 4.2), random.between(7, 11), hand()};
    case Hill: return {kind, speed * random.between(3.6, 5.4), head() * random.between(0.22, 0.5)};
    case Roll:
      return {kind, speed * random.between(4.8, 5.8), head() * random.between(0.4, 0.55), hand()};
    default: break;
  }
  const double side = homewardHand();
  const double degrees = kind == Helix ? random.between(340, 450) : random.between(150, 230);
  Element turn =
      turnOf(side * degrees, speed * speed / gravity / random.between(1.9, 2.7), speed, 72);
  turn.kind = kind;
  turn.height = kind == Helix ? std::copysign(random.between(9, 12), 13 - height()) : anyRise(8);
  return turn;
}

}  // namespace heartline
