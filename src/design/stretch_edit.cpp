#include "heartline/design/stretch_edit.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/design/placer.hpp"

namespace heartline {
namespace {

bool liesIn(const Vec2& stretch, const CourseObject& object) {
  return stretch.x <= object.at && object.at <= stretch.y;
}

void sortAlong(std::vector<CourseObject>& objects) {
  std::stable_sort(objects.begin(), objects.end(), [](auto& a, auto& b) { return a.at < b.at; });
}

}  // namespace

Course clearStretch(const Ride& ride, const Vec2& stretch) {
  Course course = ride.course;
  std::erase_if(course.objects, [&](auto& object) { return liesIn(stretch, object); });
  return course;
}

Course mirrorStretch(const Ride& ride, const Vec2& stretch) {
  Course course = ride.course;
  for (CourseObject& object : course.objects) {
    if (!liesIn(stretch, object)) continue;
    LaneSet lanes;
    for (const int lane : everyLane) lanes = object.lanes.has(lane) ? lanes.with(-lane) : lanes;
    object.lanes = lanes;
    object.filled = false;
  }
  return course;
}

Course shiftStretch(const Ride& ride, const Vec2& stretch, double metres) {
  Course course = ride.course;
  for (CourseObject& object : course.objects) {
    if (!liesIn(stretch, object)) continue;
    object.at = roundedTo(object.at + metres, 1000);
    object.filled = false;
  }
  return course;
}

Course copyStretch(const Ride& ride, const Vec2& stretch, double to) {
  Course course = clearStretch(ride, stretch + (to - stretch.x));
  for (CourseObject object : ride.course.objects) {
    if (!liesIn(stretch, object)) continue;
    object.at = roundedTo(object.at + to - stretch.x, 1000);
    object.filled = false;
    course.objects.push_back(object);
  }
  sortAlong(course.objects);
  return course;
}

Course refillStretch(const Ride& ride, const Vec2& stretch, std::uint64_t seed) {
  std::vector<CourseObject> kept = ride.course.objects;
  std::erase_if(kept, [&](auto& object) { return object.filled && liesIn(stretch, object); });
  const std::vector<CourseObject> offered = placeObjects(ride, seed, {{}, stretch.x, stretch.y});
  Ride filled = ride;
  std::vector<CourseObject>& objects = filled.course.objects;
  // The new ones give more and more room, until the check blames none of the designer's own.
  for (const double seconds : {0.7, 1.5, 3.0}) {
    objects = kept;
    for (CourseObject object : offered) {
      const auto crowds = [&](const CourseObject& own) {
        const double room = isHazard(own.kind) ? seconds * speedAt(ride.motion, own.at) : 4;
        return liesIn(stretch, own) && object.at + object.length > own.at - room &&
               object.at < own.at + own.length + room;
      };
      object.filled = true;
      if (liesIn(stretch, object) && std::none_of(kept.begin(), kept.end(), crowds))
        objects.push_back(object);
    }
    sortAlong(objects);
    weedOut(filled, stretch.x, stretch.y);
    const auto fresh = [&](const CourseObject& object) {
      return object.filled && liesIn(stretch, object);
    };
    const std::size_t own = std::erase_if(objects, [&](auto& object) { return !fresh(object); });
    objects.insert(objects.end(), kept.begin(), kept.end());
    if (own == kept.size()) break;
  }
  sortAlong(objects);
  return filled.course;
}

}  // namespace heartline
