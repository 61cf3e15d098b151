// What the player can see of a hazard, from the default camera in a 4:3 window, in any lane
// and from the top of a jump.
#pragma once

#include <array>
#include <span>
#include <unordered_map>

#include "heartline/course/box.hpp"
#include "heartline/course/camera.hpp"
#include "heartline/course/corridor.hpp"
#include "heartline/course/terrain.hpp"

namespace heartline {

/// Seconds for which each hazard must be in view, at that difficulty.
double requiredWarning(int difficulty);

/// Warnings are measured this far back and no farther.
inline constexpr double longestWarning = 2;

/// How far to the right of its lanes a sweeper is, in metres, that many seconds before the cart.
double sweeperOffset(LaneSet lanes, double secondsAhead);

/// How far along the track a hazard is, that many seconds before the cart reaches it.
double placeOf(const CourseObject& hazard, double secondsAhead);

/// The share of a hazard that stands in one lane, `offset` metres to the right of it.
Box faceOf(const CourseObject& hazard, const Frame& frame, int lane, double offset);

enum class Obstacle { None, Start, Window, Track, Ground, Hazard };

struct Warning {
  double
      seconds;  ///< For which half of the face has been in view, unbroken, when the cart arrives.
  Obstacle hiddenBy;  ///< Just before that.
};

/// The course's hazards, and its gaps, in order along the track.
std::vector<CourseObject> hazardsOf(const Course& course);

class Sight {
 public:
  /// Keeps a reference to the ride, and ignores its objects.
  explicit Sight(const Ride& ride);

  /// `others` are the hazards that may stand in the way, in order.
  Warning warningOf(const CourseObject& hazard, std::span<const CourseObject> others,
                    double most = longestWarning);

 private:
  struct Target;

  /// From the left, middle and right lanes, and from the top of a jump.
  using Cameras = std::array<Camera, 4>;

  std::span<const Camera> camerasAt(int tick);
  Obstacle obstacleAt(int tick, const Target& target, std::span<const CourseObject> others);
  bool behindGround(const Vec3& eye, const Vec3& point);

  const Ride& ride_;
  Terrain terrain_;
  std::vector<Box> deck_;  ///< The track, solid, in short lengths.
  PlanGrid grid_;
  std::unordered_map<int, Cameras> cameras_;
};

/// The space that the envelope, the camera and its lines of sight to the hazards sweep. Supports
/// and scenery stay out of it, so what `check` proves holds for the finished picture.
class SightCorridor {
 public:
  explicit SightCorridor(const Ride& ride);

  /// Whether a rod of that radius would stand in it.
  bool blockedBy(const Vec3& from, const Vec3& to, double radius) const;
  /// The lines of sight, in lengths of 10 m at the most.
  const std::vector<std::array<Vec3, 2>>& lines() const { return lines_; }

 private:
  Corridor corridor_;
  std::vector<std::array<Vec3, 2>> lines_;
  PlanGrid grid_;
};

}  // namespace heartline
