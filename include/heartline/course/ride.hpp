// A course with everything that follows from it worked out.
#pragma once

#include "heartline/course/course.hpp"
#include "heartline/course/width.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

struct Ride {
  Course course;
  Curve curve;
  Track track;
  Motion motion;
  Width width;
};

/// Throws std::invalid_argument where Curve does. A ride that stalls still bakes.
Ride bake(Course course);

/// Rebuilds the frames alone. The motion, and so a run in progress, stays as it was.
void reframe(Ride& ride, const FrameSettings& settings);

}  // namespace heartline
