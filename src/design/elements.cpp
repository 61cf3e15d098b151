#include "heartline/design/elements.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

/// Radians. Up is the pitch's own, rolled to the right.
struct Attitude {
  double pitch = 0;
  double yaw = 0;
  double roll = 0;
};

constexpr double turnRamp = 0.25;
constexpr double sidestep = 7.5;  // Metres by which a loop comes out beside its way in.

/// Eases from 0 up to 1 over the first `ramp` of the way, and back down over the last.
double plateau(double u, double ramp) {
  return glm::smoothstep(0.0, ramp, std::min(u, 1 - u));
}

/// The area under `plateau` so far, as a share of the whole.
double progress(double u, double ramp) {
  const double near = std::min(u, 1 - u);
  const double t = std::min(near / ramp, 1.0);
  const double area = (ramp * t * t * t * (1 - t / 2) + std::max(0.0, near - ramp)) / (1 - ramp);
  return u < 0.5 ? area : 1 - area;
}

/// A teardrop: gentle where the cart is fast, and tight at the top.
double loopPitch(double u) {
  const double turns = progress(u, 0.07);
  return 2 * pi * turns - 0.42 * portable::sin(2 * pi * turns);
}

Attitude attitudeOf(const Element& element, double u, double steepness) {
  const double hand = element.turn < 0 ? -1 : 1;
  const auto wave = [&] {
    return (portable::sin(2 * pi * u) - 0.5 * portable::sin(4 * pi * u)) / 1.3;
  };
  switch (element.kind) {
    case ElementKind::Drop: {
      const double arch = portable::sin(pi * portable::pow(u, 0.85));
      return {steepness * (arch * arch)};
    }
    case ElementKind::Hill: return {steepness * wave()};
    case ElementKind::Roll:
      return {steepness * wave(), 0, hand * 2 * pi * glm::smoothstep(0.27, 0.73, u)};
    case ElementKind::Loop: return {loopPitch(u)};
    case ElementKind::Corkscrew: {
      const double twist = 2 * pi * progress(u, 0.2);
      return {steepness * portable::sin(twist), hand * steepness * (1 - portable::cos(twist)),
              hand * twist};
    }
    case ElementKind::Immelmann: {
      constexpr double top = 0.46;
      const double after = std::max(0.0, (u - top) / (1 - top));
      const double dive =
          1.75 * portable::sin(pi * after) * (1 - after * after) * (1 - 0.55 * after) / 1.6;
      return {u < top ? loopPitch(u / top / 2) : pi + dive, 0,
              hand * pi * glm::smoothstep(top - 0.02, top + 0.3, u)};
    }
    case ElementKind::Turn:
    case ElementKind::Helix: {
      const double ramp = element.kind == ElementKind::Turn ? turnRamp : turnRamp / 2;
      return {steepness * plateau(u, 0.4), glm::radians(element.turn) * progress(u, ramp),
              hand * glm::radians(element.bank) * plateau(u, ramp)};
    }
    default: return {steepness * plateau(u, element.kind == ElementKind::Lift ? 0.3 : 0.5)};
  }
}

bool returnsToItsLevel(ElementKind kind) {
  return kind == ElementKind::Hill || kind >= ElementKind::Loop;
}

/// The height that the element reaches for each metre of its length.
double heightShare(const Element& element, double steepness) {
  constexpr int steps = 48;
  double height = 0;
  double top = 0;
  for (int i = 0; i < steps; ++i) {
    height += portable::sin(attitudeOf(element, (i + 0.5) / steps, steepness).pitch) / steps;
    top = std::max(top, height);
  }
  return returnsToItsLevel(element.kind) ? top : height;
}

/// The greatest pitch, vertical at the most, at which the element reaches its height.
double steepnessOf(const Element& element) {
  constexpr double probe = 0.01;
  const double wanted = element.height / element.length;
  double steepness = 0;
  for (int pass = 0; wanted != 0 && pass < 8; ++pass) {
    steepness = pass == 0 ? probe * wanted / heightShare(element, probe)
                          : steepness * wanted / heightShare(element, steepness);
    steepness = std::clamp(steepness, -pi / 2, pi / 2);
  }
  return steepness;
}

Vec3 headingOf(double angle) {
  return {portable::cos(angle), 0, portable::sin(angle)};
}

constexpr double roughSpacing = 4;

double lengthOf(const std::vector<Element>& way) {
  return way[0].length + way[1].length + way[2].length;
}

}  // namespace

std::optional<SectionKind> driveOf(ElementKind kind) {
  return valueNamed(sectionKinds, nameOf(elementKinds, kind));
}

Stretch shapeOf(const Element& element, const Joint& start, double spacing) {
  const bool looping = isSizedByHeight(element.kind);
  const double steepness = looping ? 0 : steepnessOf(element);
  Stretch stretch{
      {}, {}, looping ? element.height / heightShare(element, 0) : element.length, start};
  const auto forwardOf = [&](const Attitude& a) {
    return portable::cos(a.pitch) * headingOf(start.heading + a.yaw) +
           portable::sin(a.pitch) * worldUp;
  };
  const auto forwardAt = [&](double u) { return forwardOf(attitudeOf(element, u, steepness)); };
  const Vec3 aside =
      (looping ? std::copysign(sidestep, element.turn) : 0) * headingOf(start.heading + pi / 2);

  const int steps = std::max(2, static_cast<int>(std::lround(stretch.length / spacing)));
  Vec3 position = start.position;
  for (int i = 1; i <= steps; ++i) {
    const double u = 1.0 * i / steps;
    const Attitude attitude = attitudeOf(element, u, steepness);
    const Vec3 forward = forwardOf(attitude);
    position += stretch.length / steps / 6 *
                (forwardAt((i - 1.0) / steps) + 4.0 * forwardAt((i - 0.5) / steps) +
                 forward);  // Simpson's rule.
    stretch.points.push_back(position + progress(u, 0.4) * aside);
    stretch.ups.push_back(
        rolled(forwardOf({attitude.pitch + pi / 2, attitude.yaw}), forward, attitude.roll));
  }
  const double turned =
      element.kind == ElementKind::Immelmann ? pi : attitudeOf(element, 1, steepness).yaw;
  stretch.end = {stretch.points.back(), start.heading + turned};
  return stretch;
}

Element rampOf(double ahead, double rise) {
  Element ramp{ElementKind::Straight, glm::length(Vec2{ahead, rise}), rise};
  for (int pass = 0; pass < 5; ++pass)
    ramp.length += ahead - shapeOf(ramp, {}, roughSpacing).end.position.x;
  return ramp;
}

Element turnOf(double degrees, double radius, double speed, double steepestBank) {
  const double length = std::max(30.0, glm::radians(std::abs(degrees)) * radius / (1 - turnRamp));
  const double bend = glm::radians(std::abs(degrees)) / (length * (1 - turnRamp));
  const double balanced = glm::degrees(portable::atan(speed * speed * bend / Physics{}.gravity));
  // A short turn has no room to roll far: this keeps it under 3 degrees a metre.
  return {ElementKind::Turn, length, 0, degrees,
          std::min({balanced, steepestBank, 2 * turnRamp * length})};
}

std::vector<std::vector<Element>> waysBetween(const Joint& from, const Joint& to, double radius,
                                              double speed, double steepestBank) {
  constexpr double scanStep = 15;
  constexpr double widest = 255;
  const double rise = to.position.y - from.position.y;
  std::vector<std::vector<Element>> ways;
  for (const double lap : {-360.0, 0.0, 360.0}) {
    const double total = std::remainder(glm::degrees(to.heading - from.heading), 360) + lap;
    const auto turn = [&](double degrees) { return turnOf(degrees, radius, speed, steepestBank); };
    // What the straight must cover, ahead and to the right, after a first turn of that angle.
    const auto gapAfter = [&](double first) {
      const Joint middle = shapeOf(turn(first), from, roughSpacing).end;
      const Vec3 gap =
          to.position - shapeOf(turn(total - first), middle, roughSpacing).end.position;
      return Vec2{glm::dot(gap, headingOf(middle.heading)),
                  glm::dot(gap, headingOf(middle.heading + pi / 2))};
    };
    const double least = std::max(-widest, total - widest);
    const auto scans = static_cast<int>((std::min(widest, total + widest) - least) / scanStep);
    Vec2 before = gapAfter(least);
    for (int scan = 1; scan <= scans; ++scan) {
      double high = least + scan * scanStep;
      const Vec2 here = gapAfter(high);
      const bool crossed = (std::exchange(before, here).y > 0) != (here.y > 0) && here.x > 0;
      double low = high - scanStep;
      for (int halving = 0; crossed && halving < 20; ++halving) {
        const double middle = (low + high) / 2;
        ((gapAfter(middle).y > 0) == (here.y > 0) ? high : low) = middle;
      }
      const double ahead = crossed ? gapAfter(high).x : 0;
      if (ahead > std::max(8.0, 2 * std::abs(rise)))
        ways.push_back({turn(high), rampOf(ahead, rise), turn(total - high)});
    }
  }
  std::stable_sort(ways.begin(), ways.end(),
                   [](auto& a, auto& b) { return lengthOf(a) < lengthOf(b); });
  return ways;
}

void append(Course& course, const Element& element, const Stretch& stretch, double distance) {
  const auto at = [&](double share) { return roundedTo(distance + share * stretch.length, 10); };
  for (const Vec3& point : stretch.points) course.shape.points.push_back(roundedTo(point, 1000));
  if (course.frames.mode == FrameMode::Authored || !course.ups.empty()) {
    for (const Vec3& up : stretch.ups) course.ups.push_back(roundedTo(up, 10'000));
  }
  if (course.frames.mode == FrameMode::Force && element.bank > 0) {
    const double ramp = element.kind == ElementKind::Turn ? turnRamp : turnRamp / 2;
    const double angle = std::round(std::copysign(element.bank, element.turn));
    course.rolls.insert(course.rolls.end(),
                        {{at(0.01), 0}, {at(ramp), angle}, {at(1 - ramp), angle}, {at(0.99), 0}});
  }
  if (const auto drive = driveOf(element.kind)) {
    course.sections.push_back({*drive, at(0), at(0.995), roundedTo(element.speed, 10)});
  }
}

Course courseOf(std::span<const Element> elements, const Joint& start, FrameMode mode, bool closed,
                double spacing) {
  Course course;
  course.frames.mode = mode;
  course.shape.points = {roundedTo(start.position, 1000)};
  if (mode == FrameMode::Authored) course.ups = {worldUp};
  Joint joint = start;
  double distance = 0;
  for (const Element& element : elements) {
    const Stretch stretch = shapeOf(element, joint, spacing);
    append(course, element, stretch, distance);
    Vec3 last = joint.position;
    for (const Vec3& point : stretch.points)
      distance += glm::distance(std::exchange(last, point), point);
    joint = stretch.end;
  }
  if (!closed) return course;
  course.shape.closed = true;
  course.shape.points.pop_back();
  if (!course.ups.empty()) course.ups.pop_back();
  return course;
}

}  // namespace heartline
