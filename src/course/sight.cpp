#include "heartline/course/sight.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

constexpr double deckLength = 2;
constexpr double deckDepth = 0.92;
constexpr int glanceTicks = 6;
constexpr double sunkAfter = 3.2;  // Metres past a hazard, by when the picture has put it away.
constexpr double sightLineLength = 10;

/// A pick-up is looked for as if it were a barrier.
ObjectKind seenAs(const CourseObject& object) {
  return isHazard(object.kind) ? object.kind : ObjectKind::Barrier;
}

/// The height above the rails at which a hazard is looked for.
double focusOf(const CourseObject& hazard) {
  const ObjectTraits& traits = traitsOf(seenAs(hazard));
  return isJumped(traits.kind) ? traits.body.middle() : 1;
}

int arrivalOf(const Ride& ride, const CourseObject& hazard) {
  return tickAt(ride.motion, hazard.at - reachOf(seenAs(hazard)));
}

bool inWindow(const Camera& camera, double rise, const Vec3& point) {
  const Vec3 offset = point - camera.frame.position;
  const double half = rise * glm::dot(offset, camera.frame.forward);
  return std::abs(glm::dot(offset, camera.frame.up)) <= half &&
         std::abs(glm::dot(offset, camera.frame.right)) <= half * 4 / 3;
}

std::vector<Box> deckOf(const Ride& ride) {
  const auto count = static_cast<int>(std::ceil(ride.curve.length() / deckLength));
  const double length = ride.curve.length() / count;
  std::vector<Box> deck;
  for (int i = 0; i < count; ++i) {
    const double at = (i + 0.5) * length;
    deck.push_back(boxIn(frameAt(ride.track, at), 0,
                         ride.width.blend(at, size::narrowTrackWidth, size::trackWidth), -deckDepth,
                         0, length + 0.2));
  }
  return deck;
}

template <typename Item, typename Place>
PlanGrid gridOf(const std::vector<Item>& items, double cellSize, Place placeOf) {
  std::vector<Vec3> places(items.size());
  std::transform(items.begin(), items.end(), places.begin(), placeOf);
  return {places, cellSize};
}

/// The hazards between the cart and `before`, where they are at that tick.
std::vector<Box> standingAt(const Ride& ride, int tick, double before,
                            std::span<const CourseObject> hazards) {
  const double from = ride.motion.ticks[tick].distance - sunkAfter;
  std::vector<Box> boxes;
  for (auto other = std::partition_point(hazards.begin(), hazards.end(),
                                         [&](auto& h) { return h.at < from; });
       other != hazards.end() && other->at < before; ++other) {
    const ObjectTraits& traits = traitsOf(other->kind);
    if (traits.stretches) continue;  // A sign is an open frame.
    const double ahead =
        traits.swings || traits.rolls > 0 ? secondsOf(arrivalOf(ride, *other) - tick) : 0;
    const double at = placeOf(*other, ahead);
    if (at >= before) continue;
    const Frame frame = frameAt(ride.track, at);
    const double offset = traits.swings ? sweeperOffset(other->lanes, ahead) : 0;
    for (const int lane : everyLane) {
      if (other->lanes.has(lane)) boxes.push_back(faceOf(*other, frame, lane, offset));
    }
  }
  return boxes;
}

double distanceBetween(const Vec3& a, const Vec3& b, const std::array<Vec3, 2>& line) {
  const auto nearestOn = [](const Vec3& from, const Vec3& to, const Vec3& point) {
    const Vec3 way = to - from;
    return from +
           way * std::clamp(glm::dot(point - from, way) / (glm::dot(way, way) + 1e-12), 0.0, 1.0);
  };
  // From the point of the rod that is nearest to the whole line, back and forth once.
  const Vec3 along = line[1] - line[0];
  const auto flattened = [&](const Vec3& p) {
    return p - along * (glm::dot(p - line[0], along) / (glm::dot(along, along) + 1e-12));
  };
  const Vec3 flat = flattened(b) - flattened(a);
  const double share =
      std::clamp(glm::dot(line[0] - flattened(a), flat) / (glm::dot(flat, flat) + 1e-12), 0.0, 1.0);
  const Vec3 onLine = nearestOn(line[0], line[1], glm::mix(a, b, share));
  return glm::distance(onLine, nearestOn(a, b, onLine));
}

std::vector<std::array<Vec3, 2>> sightLinesOf(const Ride& ride) {
  std::vector<std::array<Vec3, 2>> lines;
  for (const CourseObject& hazard : hazardsOf(ride.course)) {
    const int arrival = arrivalOf(ride, hazard);
    for (int tick = std::max(0, arrival - static_cast<int>(requiredWarning(1) * ticksPerSecond));
         tick < arrival; tick += 8) {
      const Frame frame = frameAt(ride.track, placeOf(hazard, secondsOf(arrival - tick)));
      for (const int lane : everyLane) {
        const Vec3 eye =
            chaseCamera(ride, ride.motion.ticks[tick], lane * size::lanePitch).frame.position;
        const Vec3 point = frame.offset(lane * size::lanePitch, focusOf(hazard));
        const int parts = 1 + static_cast<int>(glm::distance(eye, point) / sightLineLength);
        for (int part = 0; part < parts; ++part)
          lines.push_back({glm::mix(eye, point, 1.0 * part / parts),
                           glm::mix(eye, point, (part + 1.0) / parts)});
      }
    }
  }
  return lines;
}

}  // namespace

Box faceOf(const CourseObject& hazard, const Frame& frame, int lane, double offset) {
  const Body& body = traitsOf(seenAs(hazard)).body;
  return boxIn(frame, lane * size::lanePitch + offset,
               spansTrack(hazard.kind) ? size::lanePitch : body.width, body.bottom, body.top,
               body.depth);
}

double requiredWarning(int difficulty) {
  constexpr std::array<double, hardest> seconds{1.3, 1.15, 1.0, 0.85, 0.75};
  return seconds.at(difficulty - 1);
}

double sweeperOffset(LaneSet lanes, double secondsAhead) {
  constexpr double period = 1.6;
  const int roomLeft = lanes.has(-1) ? 0 : 2 - static_cast<int>(lanes.has(0));
  const int roomRight = lanes.has(1) ? 0 : 2 - static_cast<int>(lanes.has(0));
  const double phase = 2 * pi * std::max(0.0, secondsAhead) / period;
  if (roomLeft > 0 && roomRight > 0) return size::lanePitch * portable::sin(phase);
  return size::lanePitch * (roomRight - roomLeft) * (1 - portable::cos(phase)) / 2;
}

double placeOf(const CourseObject& hazard, double secondsAhead) {
  return hazard.at + traitsOf(hazard.kind).rolls * std::clamp(secondsAhead, 0.0, longestWarning);
}

std::vector<CourseObject> hazardsOf(const Course& course) {
  std::vector<CourseObject> hazards;
  for (const std::size_t source : sourcesOf(course)) {
    if (const CourseObject object = objectAt(course, source); isHazard(object.kind))
      hazards.push_back(object);
  }
  std::stable_sort(hazards.begin(), hazards.end(), [](auto& a, auto& b) { return a.at < b.at; });
  return hazards;
}

struct Sight::Target {
  void aim(const Track& track, const CourseObject& hazard, double secondsAhead) {
    at = placeOf(hazard, secondsAhead);
    const Frame frame = frameAt(track, at);
    centre = frame.offset(0, focusOf(hazard));
    points.clear();
    for (const int lane : everyLane) {
      const Box face = faceOf(hazard, frame, lane, 0);
      for (int i = 0; hazard.lanes.has(lane) && i < 8; ++i) {
        const Vec2 share{i % 2 - 0.5, (i - 3.5) / 4};
        points.push_back(face.centre + share.x * face.half.x * frame.right +
                         share.y * face.half.y * frame.up - face.half.z * frame.forward);
      }
    }
  }

  double at = 0;
  Vec3 centre{0};
  std::vector<Vec3> points{};  ///< Spread evenly over the face.
  /// Each length of deck nearby, and whether the whole face is above its plane.
  std::vector<std::pair<const Box*, bool>> deck{};
};

Sight::Sight(const Ride& ride)
    : ride_(ride),
      terrain_(ride.curve),
      deck_(deckOf(ride)),
      grid_(gridOf(deck_, 20, [](const Box& box) { return box.centre; })) {}

Warning Sight::warningOf(const CourseObject& hazard, std::span<const CourseObject> others,
                         double most) {
  checkpoint();
  const Frame frame = frameAt(ride_.track, hazard.at);
  const bool rolls = traitsOf(hazard.kind).rolls > 0;
  Target target;
  target.aim(ride_.track, hazard, 0);
  const int arrival = arrivalOf(ride_, hazard);
  const int earliest = std::max(0, arrival - static_cast<int>(std::ceil(most * ticksPerSecond)));
  const double range =
      hazard.at - ride_.motion.ticks[earliest].distance + size::cameraBehind + size::trackWidth;
  grid_.anyWithin(frame.position - range, frame.position + range, [&](std::size_t i) {
    const Box& box = deck_[i];
    if (glm::distance(box.centre, frame.position) > range) return false;
    target.deck.emplace_back(
        &box, !rolls && std::all_of(target.points.begin(), target.points.end(), [&](const Vec3& p) {
          return glm::dot(p - box.centre, box.axes[1]) > box.half.y;
        }));
    return false;
  });

  // Back in time a glance at a time, then a tick at a time through the glance that lost it.
  int seen = arrival;
  for (int stride = glanceTicks; seen > earliest;) {
    const int tick = std::max(earliest, (seen - 1) / stride * stride);
    if (rolls) target.aim(ride_.track, hazard, secondsOf(arrival - tick));
    const Obstacle obstacle = obstacleAt(tick, target, others);
    if (obstacle == Obstacle::None) {
      seen = tick;
    } else if (tick == seen - 1) {
      return {secondsOf(arrival - seen), obstacle};
    } else {
      stride = 1;
    }
  }
  return {secondsOf(arrival - seen), seen == 0 ? Obstacle::Start : Obstacle::None};
}

std::span<const Camera> Sight::camerasAt(int tick) {
  if (cameras_.size() > 4096) cameras_.clear();
  const auto [entry, fresh] = cameras_.try_emplace(tick);
  for (int i = 0; fresh && i < 3; ++i)
    entry->second[i] = chaseCamera(ride_, ride_.motion.ticks[tick], (i - 1) * size::lanePitch);
  if (!hasJump(ride_.course.rules)) return std::span(entry->second).first(3);
  if (fresh) entry->second[3] = chaseCamera(ride_, ride_.motion.ticks[tick], 0, 1);
  return entry->second;
}

Obstacle Sight::obstacleAt(int tick, const Target& target, std::span<const CourseObject> others) {
  const std::span<const Camera> cameras = camerasAt(tick);
  const Vec3& middle = cameras[1].frame.position;
  if (behindGround(middle, target.centre)) return Obstacle::Ground;

  // Hazards that share a place are read as one.
  std::vector<Box> boxes = standingAt(ride_, tick, target.at - 2 * size::hazardDepth, others);
  const auto hazardCount = std::ssize(boxes);
  for (const auto& [box, underFace] : target.deck) {
    const auto over = [&, box = box](const Camera& camera) {
      return glm::dot(camera.frame.position - box->centre, box->axes[1]) > box->half.y;
    };
    if (underFace && over(cameras[0]) && over(cameras[2])) continue;
    if (distanceBetween(box->centre, box->centre, {middle, target.centre}) < size::trackWidth + 1)
      boxes.push_back(*box);
  }

  for (const Camera& camera : cameras) {
    const double rise = portable::tan(camera.fieldOfView / 2);
    std::size_t hidden = 0;
    for (const Vec3& point : target.points) {
      const auto blocker = std::find_if(boxes.begin(), boxes.end(), [&](const Box& box) {
        return crosses(box, camera.frame.position, point);
      });
      const bool framed = inWindow(camera, rise, point);
      if ((framed && blocker == boxes.end()) || 2 * ++hidden <= target.points.size()) continue;
      if (!framed) return Obstacle::Window;
      return blocker - boxes.begin() < hazardCount ? Obstacle::Hazard : Obstacle::Track;
    }
  }
  return Obstacle::None;
}

bool Sight::behindGround(const Vec3& eye, const Vec3& point) {
  const int steps = 1 + static_cast<int>(glm::distance(eye, point) / 5);
  for (int step = 1; step < steps; ++step) {
    const Vec3 place = glm::mix(eye, point, 1.0 * step / steps);
    if (place.y < terrain_.heightAt(planOf(place))) return true;
  }
  return false;
}

SightCorridor::SightCorridor(const Ride& ride)
    : corridor_(ride),
      lines_(sightLinesOf(ride)),
      grid_(gridOf(lines_, 8, [](auto& line) { return (line[0] + line[1]) / 2.0; })) {}

bool SightCorridor::blockedBy(const Vec3& from, const Vec3& to, double radius) const {
  constexpr double margin = 0.8;  // Half of a face, round the line to its middle.
  const Vec3 low = glm::min(from, to) - radius - margin;
  const Vec3 high = glm::max(from, to) + radius + margin;
  const auto crossesLine = [&](std::size_t i) {
    const auto& [start, end] = lines_[i];
    // Comparing boxes rules out most lines, at a fraction of the cost.
    return glm::all(glm::lessThan(glm::min(start, end), high)) &&
           glm::all(glm::lessThan(low, glm::max(start, end))) &&
           distanceBetween(from, to, lines_[i]) < radius + margin;
  };
  return corridor_.blockedBy(from, to, radius) ||
         grid_.anyWithin(low - sightLineLength / 2, high + sightLineLength / 2, crossesLine);
}

}  // namespace heartline
