#include "heartline/design/laying.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "heartline/design/elements.hpp"
#include "heartline/design/forces.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/track/portable.hpp"
#include "homeward.hpp"
#include "piece_limits.hpp"

namespace heartline {
namespace {

constexpr double laidSpacing = 2;
constexpr double homewardChain = 14;  // m/s

Frame frameOf(const Joint& joint) {
  return frameFrom(
      {joint.position, {portable::cos(joint.heading), 0, portable::sin(joint.heading)}}, worldUp);
}

Vec3 inWorld(const Frame& frame, const Vec3& aheadAboveRight) {
  return aheadAboveRight.x * frame.forward + aheadAboveRight.y * frame.up +
         aheadAboveRight.z * frame.right;
}

/// The track so far.
class TrackLayer {
 public:
  explicit TrackLayer(const Course& course)
      : points{course.start.position},
        ups{worldUp},
        home_(course.start),
        end_{frameOf(course.start), 0, course.physics.startSpeed},
        running_{course.physics} {
    for (const Section& section : course.sections) {
      if (section.drives() && !section.ofPiece) addDrive(section);
    }
  }

  const Frame& end() const { return end_.frame; }

  void add(const Element& element) {
    const Joint start = levelOut();
    const Stretch stretch = shapeOf(element, start, laidSpacing);
    if (const auto kind = driveOf(element.kind))
      drive(*kind, 0, stretch.points.size(), stretch.length, element.speed);
    follow(stretch);
  }

  void trim(Piece& piece) const {
    const auto* forces = std::get_if<Forces>(&piece.shape);
    if (forces == nullptr || forces->ends == Ends::Free) return;
    Levelled made = levelled(*forces, end_, running_);
    piece.askew = !made.asAsked;
    if (made.forces != *forces && !limitPassedBy(made.forces))
      piece.trimmed = std::move(made.forces);
  }

  /// Each throws Refusal if the piece cannot be built.
  void add(const Forces& forces) {
    const std::vector<TrackEnd> path = pathOf(forces, end_, running_);
    const double length = path.back().distance - end_.distance;
    // Evenly spaced, or the curve through them would not keep the forces.
    const int count = std::max(2, static_cast<int>(std::lround(length / (0.8 * laidSpacing))));
    auto next = path.begin() + 1;
    for (int i = 1; i <= count; ++i) {
      const double at = end_.distance + length * i / count;
      while (next + 1 != path.end() && next->distance < at) ++next;
      const Frame& from = (next - 1)->frame;
      const Frame& to = next->frame;
      const double span = next->distance - (next - 1)->distance;
      const double t = 1 - (next->distance - at) / span;
      points.push_back(
          hermite(from.position, span * from.forward, to.position, span * to.forward).position(t));
      ups.push_back(glm::mix(from.up, to.up, t));
    }
    end_ = path.back();
  }

  void add(const FreePoints& free) {
    const Frame start = end_.frame;
    CurveShape shape{.points = {start.position}};
    for (const Vec3& point : free.points)
      shape.points.push_back(start.position + inWorld(start, point));
    const Curve curve(shape);
    for (std::size_t i = 0; i < free.points.size(); ++i) {
      runTo(shape.points[i + 1], curve.pointDistances()[i + 1] - curve.pointDistances()[i]);
      ups.push_back(free.ups.empty() ? worldUp : inWorld(start, free.ups[i]));
    }
    if (ups.size() == free.points.size() + 1) ups.front() = ups[1];  // It may start banked.
    // The curve's own end is straight, so its last chord lags the bend by half.
    const std::size_t last = shape.points.size() - 1;
    const Vec3 chord = curve.at(curve.length()).forward;
    const Vec3 before = curve.at(curve.pointDistances()[last - 1]).forward;
    end_.frame = frameFrom({points.back(), glm::normalize(2.0 * chord - before)}, ups.back());
  }

  void add(const WayHome& home) {
    if (splice()) return;
    const Joint start = levelOut(end_.frame.forward.y > 0.05);
    const Stretch stretch = wayHome(home, start, home_, end_.speed, laidSpacing);
    const std::size_t count = stretch.points.size();
    const auto braked = static_cast<std::size_t>(homeRun / laidSpacing);
    const double run = stretch.length - homeRun;
    const double climb =
        std::max({0.0, home_.position.y - start.position.y}) + std::max(0.0, home.height);
    if (coastOver(running_.physics, run, climb).after(end_.speed * end_.speed) < 100)
      drive(SectionKind::Lift, 0, count - braked, run, homewardChain);
    drive(SectionKind::Brake, count - braked, count, homeRun, home.speed);
    follow(stretch);
  }

  void addStandIn(double length) {
    const Frame start = end_.frame;
    const int count = static_cast<int>(length / laidSpacing);
    for (int i = 1; i <= count; ++i) {
      runTo(start.offset(0, 0, i * laidSpacing), laidSpacing);
      ups.push_back(start.up);
    }
  }

  void requireWithinLimits(std::size_t piece) const {
    const Vec3 reach = glm::abs(points.back());
    if (end_.distance > 0.99 * maxTrackLength || points.size() > maxPoints)
      throw InvalidCourse({"pieces", piece},
                          say(Say::InPiece, piece + 1, inWords(say(Say::TrackTooLong))));
    if (!(std::max({reach.x, reach.y, reach.z}) <= maxCoordinate))
      throw InvalidCourse({"pieces", piece},
                          say(Say::InPiece, piece + 1, inWords(say(Say::PointOutOfReach))));
  }

  /// A drive between two of the points.
  struct Drive {
    SectionKind kind;
    std::size_t first;
    std::size_t last;
    double speed;
  };
  std::vector<Vec3> points;
  std::vector<Vec3> ups;
  std::vector<Drive> drives;

 private:
  void addDrive(const Section& section) {
    std::vector<Section>& all = running_.drives;
    all.insert(std::partition_point(all.begin(), all.end(),
                                    [&](auto& s) { return s.from < section.from; }),
               section);
  }

  /// `first` and `last` count on from the last point, and the drive is `length` long.
  void drive(SectionKind kind, std::size_t first, std::size_t last, double length, double speed) {
    const double from =
        end_.distance + length * static_cast<double>(first) / static_cast<double>(last - first);
    addDrive({kind, from, from + length, speed});
    drives.push_back({kind, points.size() - 1 + first, points.size() - 1 + last, speed});
  }

  void runTo(const Vec3& point, double length) {
    if (length > 0) end_.speed = running_.speedAfter(end_, length, point.y - end_.frame.position.y);
    end_.distance += length;
    end_.frame.position = point;
    points.push_back(point);
  }

  void follow(const Stretch& stretch) {
    for (const Vec3& point : stretch.points) runTo(point, glm::distance(points.back(), point));
    ups.insert(ups.end(), stretch.ups.begin(), stretch.ups.end());
    end_.frame = frameOf(stretch.end);
  }

  /// Joins ends that face each other closely, and returns whether these do.
  bool splice() {
    const Frame start = end_.frame;
    const Vec3 gap = points.front() - start.position;
    const Vec3 onward = glm::normalize(points[1] - points.front());
    const double length = glm::length(gap);
    if (length > 2 * homeRun ||
        !(std::min(glm::dot(start.forward, gap), glm::dot(onward, gap)) >= 0.9 * length))
      return false;
    const Cubic curve =
        hermite(start.position, length * start.forward, points.front(), length * onward);
    const int count = std::max(1, static_cast<int>(length / laidSpacing));
    for (int i = 1; i <= count; ++i) {
      runTo(curve.position(1.0 * i / count), length / count);
      ups.push_back(glm::mix(start.up, ups.front(), glm::smoothstep(0.0, 1.0, 1.0 * i / count)));
    }
    return true;
  }

  /// Eases any pitch and bank away, for what must start level.
  Joint levelOut(bool onChain = false) {
    const Frame start = end_.frame;
    const Vec3 level =
        directionAcross(start.forward, worldUp).value_or(-start.forward.y * start.up);
    const double pitch = portable::atan2(start.forward.y, glm::dot(start.forward, level));
    const auto frameAt = [&](double angle) {
      return std::pair{portable::cos(angle) * level + portable::sin(angle) * worldUp,
                       portable::cos(angle) * worldUp - portable::sin(angle) * level};
    };
    const Vec3 unbanked = frameAt(pitch).second;
    const double bank = portable::atan2(glm::dot(start.up, glm::cross(start.forward, unbanked)),
                                        glm::dot(start.up, unbanked));
    // It pulls out of a dive at 3 g, floats over out of a climb, and rolls 4 degrees a metre.
    const double radius = std::max(
        12.0, end_.speed * end_.speed / running_.physics.gravity / (pitch < 0 ? 1.6 : 1.1));
    const double length =
        1.5 * std::max(std::abs(pitch) * radius, glm::degrees(std::abs(bank)) / 4);
    const int count =
        length < 0.3 ? 0 : std::max(3, static_cast<int>(std::min(length, 2000.0) / laidSpacing));
    if (onChain && count > 0)
      drive(SectionKind::Lift, 0, count, count * laidSpacing, homewardChain);
    for (int i = 1; i <= count; ++i) {
      const auto left = [&](double step) { return 1 - glm::smoothstep(0.0, 1.0, step / count); };
      runTo(points.back() + laidSpacing * frameAt(pitch * left(i - 0.5)).first, laidSpacing);
      const auto [forward, up] = frameAt(pitch * left(i));
      ups.push_back(rolled(up, forward, bank * left(i)));
    }
    const Joint joint{points.back(), portable::atan2(level.z, level.x)};
    end_.frame = frameOf(joint);
    return joint;
  }

  Joint home_;
  TrackEnd end_;
  Running running_;
};

/// Lays the first `count` pieces.
TrackLayer layerOf(Course& course, std::size_t count) {
  TrackLayer layer(course);
  for (std::size_t i = 0; i < count; ++i) {
    checkpoint();
    Piece& piece = course.pieces[i];
    piece.trimmed.reset();
    piece.askew = false;
    piece.fault = limitPassedBy(piece.shape);
    if (std::holds_alternative<WayHome>(piece.shape) && (i == 0 || i + 1 < course.pieces.size()))
      piece.fault = say(Say::HomeComesLast);
    try {
      if (!piece.fault) {
        layer.trim(piece);
        std::visit([&](const auto& shape) { layer.add(shape); },
                   piece.trimmed ? PieceShape(*piece.trimmed) : piece.shape);
      }
    } catch (const Refusal& refusal) {
      piece.fault = refusal.sentence;
    }
    if (piece.fault) layer.addStandIn(40);
    layer.requireWithinLimits(i);
    piece.lastPoint = layer.points.size() - 1;
  }
  return layer;
}

}  // namespace

Course laid(Course course) {
  if (course.pieces.empty()) return course;
  if (course.pieces.size() > maxPieces)
    throw InvalidCourse({"pieces"},
                        say(Say::ListTooLong, "pieces", maxPieces, course.pieces.size()));
  requireSettings(course);
  TrackLayer layer = layerOf(course, course.pieces.size());
  const Piece& last = course.pieces.back();
  const bool closed = std::holds_alternative<WayHome>(last.shape) && !last.fault;
  if (closed) {
    layer.points.pop_back();
    layer.ups.pop_back();
  }
  course.shape = {CurveKind::CatmullRom, closed, std::move(layer.points)};
  course.ups = std::move(layer.ups);

  const Curve curve(course.shape);
  const auto distanceOf = [&](std::size_t point) {
    return point < course.shape.points.size() ? curve.pointDistances()[point] : curve.length();
  };
  double from = 0;
  for (Piece& piece : course.pieces) {
    piece.to = distanceOf(piece.lastPoint);
    piece.from = std::exchange(from, piece.to);
  }
  std::erase_if(course.sections, [](const Section& section) { return section.ofPiece; });
  for (const auto& [kind, first, end, speed] : layer.drives)
    course.sections.push_back({kind, distanceOf(first), distanceOf(end), speed, true});
  return course;
}

std::vector<InvalidCourse> pieceFaultsOf(const Course& course) {
  std::vector<InvalidCourse> faults;
  for (std::size_t i = 0; i < course.pieces.size(); ++i) {
    const Piece& piece = course.pieces[i];
    if (piece.fault)
      faults.emplace_back(CoursePlace{"pieces", i}, say(Say::PieceCannotBeBuilt, i + 1,
                                                        titleOf(piece), inWords(*piece.fault)));
  }
  return faults;
}

std::size_t pieceAt(const Course& course, double distance) {
  return std::partition_point(course.pieces.begin(), course.pieces.end() - 1,
                              [&](const Piece& piece) { return piece.to <= distance; }) -
         course.pieces.begin();
}

Frame startOfPiece(const Course& course, std::size_t index) {
  Course copy = course;
  return layerOf(copy, index).end();
}

}  // namespace heartline
