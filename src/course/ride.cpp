#include "heartline/course/ride.hpp"

#include "heartline/platform/job.hpp"

namespace heartline {

Ride bake(Course course) {
  checkpoint();
  Curve curve(course.shape);
  Motion motion = simulate(curve, course.physics, course.sections);
  Width width(curve, course.sections);
  Ride ride{std::move(course), std::move(curve), {}, std::move(motion), std::move(width)};
  reframe(ride, ride.course.frames);
  return ride;
}

void reframe(Ride& ride, const FrameSettings& settings) {
  ride.course.frames = settings;
  const Course& course = ride.course;
  ride.track = buildTrack(ride.curve, settings,
                          {course.ups, course.rolls, &ride.motion, course.physics.gravity});
}

}  // namespace heartline
