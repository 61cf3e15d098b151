#include "heartline/design/draft.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "heartline/sim/chart.hpp"

namespace heartline {
namespace {

void require(bool holds, const char* complaint) {
  if (!holds) throw std::invalid_argument(complaint);
}

/// As `bake`, but it refuses what a course file could not hold.
Ride bakeSavable(Course course) {
  require(course.shape.points.size() <= maxPoints && course.objects.size() <= maxObjects,
          "that is more than a ride can hold");
  for (const Vec3& point : course.shape.points)
    require(glm::all(glm::lessThanEqual(glm::abs(point), Vec3{maxCoordinate})),
            "a point must lie within 100 km of the origin");
  require(course.frames.mode != FrameMode::Authored || !course.ups.empty(),
          "authored frames need up vectors, and this track has none");
  const double length = Curve(course.shape).length();
  const auto onTrack = [&](double distance) { return distance >= 0 && distance <= length + 1e-6; };
  for (const Section& section : course.sections) {
    require(onTrack(section.from), "a section must start on the track");
    require(section.to > section.from, "a section must end beyond its start");
    require(section.speed >= 0 && section.speed <= maxSpeed, "a speed must be from 0 to 200 m/s");
  }
  require(!overlapAmong(course.sections),
          "two lifts, launches or brakes cannot share track, nor two tunnels or narrows");
  for (const RollKey& key : course.rolls)
    require(onTrack(key.at), "a roll key must be on the track");
  for (const CourseObject& object : course.objects) {
    require(onTrack(object.at), "an object must be on the track");
    require(object.lanes != LaneSet{}, "an object needs a lane");
  }
  Ride ride = bake(std::move(course));
  require(!firstCrowded(chartOf(ride)), "too many objects would share one place");
  return ride;
}

}  // namespace

std::optional<std::string> Draft::attempt(const Edit& edit) {
  try {
    Course course = edit(settled_);
    if (course == ride_.course) return std::nullopt;
    ride_ = bakeSavable(std::move(course));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  unsettled_ = true;
  ++revision_;
  return std::nullopt;
}

void Draft::settle() {
  constexpr std::size_t mostSteps = 1000;
  if (!std::exchange(unsettled_, false) || ride_.course == settled_.course) return;
  past_.push_back(std::exchange(settled_, ride_).course);
  if (past_.size() > mostSteps) past_.pop_front();
  future_.clear();
}

void Draft::travel(std::deque<Course>& from, std::deque<Course>& to) {
  settle();
  if (from.empty()) return;
  to.push_back(std::move(ride_.course));
  settled_ = ride_ = bake(std::move(from.back()));
  from.pop_back();
  ++revision_;
}

}  // namespace heartline
