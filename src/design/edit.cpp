#include "heartline/design/edit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "heartline/design/piece_edit.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/track/portable.hpp"
#include "heartline/words/sentence.hpp"
#include "homeward.hpp"

namespace heartline {
namespace {

using enum ElementKind;

constexpr double spacing = 4;

/// Old distances with the new ones that they become, in order.
using Matches = std::vector<Vec2>;

double remapped(const Matches& matches, double distance) {
  const auto next = std::partition_point(matches.begin(), matches.end(),
                                         [&](auto& match) { return match.x <= distance; });
  if (next == matches.begin()) return distance - next->x + next->y;
  const Vec2& last = *(next - 1);
  if (next == matches.end()) return distance - last.x + last.y;
  return std::lerp(last.y, next->y, (distance - last.x) / (next->x - last.x));
}

Course clippedTo(double length, Course course) {
  const auto offTrack = [&](const auto& item) { return item.at < 0 || item.at > length; };
  std::erase_if(course.objects, offTrack);
  std::erase_if(course.rolls, offTrack);
  std::erase_if(course.setPieces, offTrack);
  std::erase_if(course.sections,
                [&](const Section& s) { return s.from >= std::min(s.to, length); });
  return course;
}

/// `edited` has a new shape and the old distances. `newIndex` tells what each old point has become.
Course keptInPlace(const Ride& old, Course edited,
                   const std::function<std::optional<std::size_t>(std::size_t)>& newIndex) {
  const Curve curve(edited.shape);
  Matches matches;
  if (curve.closed()) matches.emplace_back(0, 0);
  for (std::size_t i = 0; i < old.course.shape.points.size(); ++i) {
    const auto index = newIndex(i);
    if (!index) continue;
    const Vec2 match{old.curve.pointDistances()[i], curve.pointDistances()[*index]};
    if (matches.empty() || (match.x > matches.back().x && match.y > matches.back().y))
      matches.push_back(match);
  }
  if (curve.closed() && old.curve.closed())
    matches.emplace_back(old.curve.length(), curve.length());

  const auto move = [&](double& distance) {
    distance = roundedTo(remapped(matches, distance), 1000);
  };
  for (CourseObject& object : edited.objects) move(object.at);
  for (RollKey& key : edited.rolls) move(key.at);
  for (SetPiece& piece : edited.setPieces) move(piece.at);
  for (Section& section : edited.sections) {
    move(section.from);
    move(section.to);
    section.from = std::max(0.0, section.from);
  }
  return clippedTo(curve.length(), std::move(edited));
}

Joint jointAt(const Curve& curve, double distance) {
  const CurvePoint point = curve.at(distance);
  return {point.position, portable::atan2(point.forward.z, point.forward.x)};
}

double endSpeed(const Ride& ride) {
  return ride.motion.ending == Ending::Arrived ? ride.motion.ticks.back().velocity : 0;
}

void requireAnEnd(const Ride& ride) {
  if (ride.curve.closed()) throw Refusal(say(Say::CircuitHasNoEnd));
  if (ride.course.shape.kind != CurveKind::CatmullRom) throw Refusal(say(Say::NeedsCatmullRom));
}

Course extended(const Ride& ride, std::span<const Element> elements) {
  Course course = ride.course;
  double distance = ride.curve.length();
  for (Section& section : course.sections)
    section.to = std::min(section.to, std::max(section.from + 1e-3, roundedTo(distance, 10)));
  Joint joint = endOf(ride);
  for (const Element& element : elements) {
    const Stretch stretch = shapeOf(element, joint, spacing);
    append(course, element, stretch, distance);
    distance = Curve(course.shape).length();
    joint = stretch.end;
  }
  // The curve through the points is a hair shorter or longer than the element itself.
  for (RollKey& key : course.rolls) key.at = std::min(key.at, std::floor(10 * distance) / 10);
  return course;
}

}  // namespace

bool endsFaceEachOther(const Ride& ride) {
  const std::vector<Vec3>& points = ride.course.shape.points;
  if (ride.curve.closed() || points.size() < 4) return false;
  double longest = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    longest = std::max(longest, glm::distance(points[i - 1], points[i]));
  const Vec3 gap = points.front() - points.back();
  const auto faces = [&](double at) {
    return glm::dot(ride.curve.at(at).forward, gap) >= 0.5 * glm::length(gap);
  };
  return glm::length(gap) <= 2 * longest && faces(0) && faces(ride.curve.length());
}

Course movePoint(const Ride& ride, std::size_t point, const Vec3& to, double reach) {
  if (!ride.course.pieces.empty())
    return editPointOfPiece(ride, point,
                            [&](const Ride& r) { return movePoint(r, point, to, reach); });
  Course course = ride.course;
  const std::vector<double>& distances = ride.curve.pointDistances();
  const Vec3 by = to - course.shape.points.at(point);
  for (std::size_t i = 0; i < distances.size(); ++i) {
    double apart = distances[i] - distances[point];
    if (ride.curve.closed()) apart = std::remainder(apart, ride.curve.length());
    if (i != point && std::abs(apart) >= reach) continue;
    const double share = i == point ? 1 : 0.5 + 0.5 * portable::cos(pi * apart / reach);
    course.shape.points[i] = roundedTo(course.shape.points[i] + share * by, 1000);
  }
  return keptInPlace(ride, std::move(course), [](std::size_t i) { return i; });
}

Course insertPoint(const Ride& ride, std::size_t after) {
  if (!ride.course.pieces.empty())
    return editPointOfPiece(ride, after, [&](const Ride& r) { return insertPoint(r, after); });
  Course course = ride.course;
  std::vector<Vec3>& points = course.shape.points;
  const std::vector<double>& distances = ride.curve.pointDistances();
  const bool last = after + 1 == points.size();
  const double middle =
      (distances.at(after) + (last ? ride.curve.length() : distances[after + 1])) / 2;
  const bool passesThrough =
      course.shape.kind == CurveKind::CatmullRom || course.shape.kind == CurveKind::Line;
  Vec3 place = passesThrough ? ride.curve.at(middle).position
                             : (points[after] + points[(after + 1) % points.size()]) / 2.0;
  if (last && !course.shape.closed) place = 2.0 * points[after] - points[after - 1];
  const auto offset = static_cast<std::ptrdiff_t>(after) + 1;
  points.insert(points.begin() + offset, roundedTo(place, 1000));
  if (!course.ups.empty()) course.ups.insert(course.ups.begin() + offset, Vec3(course.ups[after]));
  return keptInPlace(ride, std::move(course), [&](std::size_t i) { return i > after ? i + 1 : i; });
}

Course deletePoint(const Ride& ride, std::size_t point) {
  if (!ride.course.pieces.empty())
    return editPointOfPiece(ride, point, [&](const Ride& r) { return deletePoint(r, point); });
  Course course = ride.course;
  const auto offset = static_cast<std::ptrdiff_t>(point);
  course.shape.points.erase(course.shape.points.begin() + offset);
  if (!course.ups.empty()) course.ups.erase(course.ups.begin() + offset);
  return keptInPlace(ride, std::move(course), [&](std::size_t i) {
    return i == point ? std::nullopt : std::optional(i > point ? i - 1 : i);
  });
}

Course clippedToTrack(Course course) {
  const double length = Curve(course.shape).length();
  return clippedTo(length, std::move(course));
}

Joint endOf(const Ride& ride) {
  return jointAt(ride.curve, ride.curve.length());
}

Element suggestedElement(const Ride& ride, ElementKind kind) {
  return elementFor(ride, ride.curve.length(), kind);
}

Element elementFor(const Ride& ride, double at, ElementKind kind) {
  const double speed =
      std::max(12.0, at < ride.curve.length() ? speedAt(ride.motion, at) : endSpeed(ride));
  const double head =
      speed * speed / (2 * Physics{}.gravity);  // The height that the cart could climb.
  const double fall = std::max(0.0, ride.curve.at(at).position.y - 4);
  Element element{kind, 50};
  switch (kind) {
    case Straight: break;
    case Lift: element = {kind, 90, 25, 0, 0, 15}; break;
    case Launch: element.speed = 27; break;
    case Brake: element.speed = 12; break;
    case Drop: element = {kind, 25 + 2.6 * fall, -fall}; break;
    case Hill: element = {kind, 4.8 * speed, 0.3 * head}; break;
    case Turn: element = turnOf(90, 1.8 * speed, speed, 40); break;
    case Helix:
      element = turnOf(360, 1.3 * speed, speed, 60);
      element.height = fall > 10 ? -10 : 10;
      break;
    case Corkscrew: element = {kind, 3.8 * speed, 9, 1}; break;
    case Roll: element = {kind, 5.2 * speed, 0.42 * head, 1}; break;
    default: element = {kind, 0, std::clamp(head - 9, 22.0, 32.0), 1};
  }
  return {kind,         std::round(element.length), std::round(element.height),
          element.turn, std::round(element.bank),   element.speed};
}

Course appendElement(const Ride& ride, const Element& element) {
  requireAnEnd(ride);
  if (!ride.course.pieces.empty()) return insertPiece(ride, maxPieces, {element});
  if (element.kind < Corkscrew || ride.course.frames.mode != FrameMode::Force)
    return extended(ride, std::array{element});
  Ride authored = ride;
  authored.course.frames.mode = FrameMode::Authored;
  authored.course.rolls.clear();
  authored.course.ups.clear();
  for (const double distance : ride.curve.pointDistances())
    authored.course.ups.push_back(roundedTo(frameAt(ride.track, distance).up, 10'000));
  return extended(authored, std::array{element});
}

Course closeCircuit(const Ride& ride) {
  constexpr double brakeRun = 46;
  constexpr double cruise = 24;
  if (!ride.course.pieces.empty()) return closedByPiece(ride);
  if (endsFaceEachOther(ride)) {
    Course course = ride.course;
    course.shape.closed = true;
    return keptInPlace(ride, std::move(course), [](std::size_t i) { return i; });
  }
  requireAnEnd(ride);
  Joint home = jointAt(ride.curve, 0);
  home.position -= brakeRun * Vec3{portable::cos(home.heading), 0, portable::sin(home.heading)};
  const double climb = std::max(0.0, home.position.y - endOf(ride).position.y);
  const double needed = std::sqrt(cruise * cruise + 2 * Physics{}.gravity * climb);
  const double speed = std::max(needed, endSpeed(ride));
  std::vector<Element> lead;
  if (endSpeed(ride) < needed - 2) lead.push_back({Launch, 40, 0, 0, 0, needed});
  const Joint from = lead.empty() ? endOf(ride) : shapeOf(lead[0], endOf(ride), spacing).end;

  std::vector<Course> offers;
  for (const double width : {1.0, 1.25, 1.6, 2.1, 2.8}) {
    for (std::vector<Element> way : waysBetween(from, home, width * speed, speed, 60)) {
      way.insert(way.begin(), lead.begin(), lead.end());
      way.push_back({Brake, brakeRun, 0, 0, 0, 9});
      Course& course = offers.emplace_back(extended(ride, way));
      course.shape.closed = true;
      course.shape.points.pop_back();
      if (!course.ups.empty()) course.ups.pop_back();
    }
  }
  std::stable_sort(offers.begin(), offers.end(),
                   [](auto& a, auto& b) { return a.shape.points.size() < b.shape.points.size(); });
  return soundestOf(offers, ride.curve.length());
}

Course openCircuit(const Ride& ride) {
  if (openPieces(ride.course) < ride.course.pieces.size())
    return deletePiece(ride, openPieces(ride.course));
  Course course = ride.course;
  course.shape.closed = false;
  return keptInPlace(ride, std::move(course), [](std::size_t i) { return i; });
}

Course addSection(const Ride& ride, SectionKind kind, double at) {
  Course course = ride.course;
  std::stable_sort(course.sections.begin(), course.sections.end(),
                   [](auto& a, auto& b) { return a.from < b.from; });
  const double length = kind == SectionKind::Gap ? size::usualHole : 30;
  Section section{kind, std::floor(at), std::floor(at) + length};
  for (const Section& other : course.sections) {
    if (other.sort() != section.sort() || other.to <= section.from || other.from >= section.to)
      continue;
    section = other.from > section.from + 2 ? Section{kind, section.from, other.from}
                                            : Section{kind, other.to, other.to + length};
  }
  if (section.from >= ride.curve.length()) throw Refusal(say(Say::NoRoomForSection));
  if (section.drives()) section.speed = kind == SectionKind::Launch ? 25 : 12;
  course.sections.push_back(section);
  return course;
}

Course addRollKey(const Ride& ride, double at) {
  Course course = ride.course;
  // A lone key would bank the whole ride, so the first comes with a level one on each side.
  for (const double offset :
       course.rolls.empty() ? std::vector{-25.0, 0.0, 25.0} : std::vector{0.0}) {
    course.rolls.push_back({std::floor(std::clamp(at + offset, 0.0, ride.curve.length())), 0});
  }
  std::stable_sort(course.rolls.begin(), course.rolls.end(),
                   [](auto& a, auto& b) { return a.at < b.at; });
  return course;
}

Course fillStretch(const Ride& ride, double from, double to, std::uint64_t seed) {
  Ride filled = ride;
  std::vector<CourseObject>& objects = filled.course.objects;
  const auto inside = [&](const CourseObject& object) {
    return from <= object.at && object.at <= to;
  };
  std::erase_if(objects, inside);
  for (const CourseObject& object : placeObjects(ride, seed, {{}, from, to})) {
    if (inside(object)) objects.push_back(object);
  }
  std::stable_sort(objects.begin(), objects.end(), [](auto& a, auto& b) { return a.at < b.at; });
  weedOut(filled, from, to);
  return filled.course;
}

Course templateCourse(Template kind) {
  const std::vector<Element> elements =
      kind == Template::Blank ? std::vector<Element>{{Launch, 48, 0, 0, 0, 27}, {Straight, 32}}
                              : std::vector<Element>{{Launch, 16, 0, 0, 0, 16},
                                                     {Lift, 96, 28, 0, 0, 16},
                                                     turnOf(90, 30, 16, 40),
                                                     {Drop, 100, -30}};
  Course course = courseOf(elements, {{0, 6, 0}}, FrameMode::Force, false, spacing);
  course.name = "My ride";
  course.rules = newestRules;
  course.physics.startSpeed = 0;
  return kind == Template::Circuit ? closeCircuit(bake(course)) : course;
}

}  // namespace heartline
