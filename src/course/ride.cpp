#include "heartline/course/ride.hpp"

namespace heartline {

Ride bake(Course course) {
  Curve curve(course.shape);
  Motion motion = simulate(curve, course.physics, course.sections);
  Ride ride{std::move(course), std::move(curve), {}, std::move(motion)};
  reframe(ride, ride.course.frames);
  return ride;
}

void reframe(Ride& ride, const FrameSettings& settings) {
  ride.course.frames = settings;
  ride.track = buildTrack(ride.curve, settings);
}

}  // namespace heartline
