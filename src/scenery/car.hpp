// The parts of the cart. Each faces -z.
#pragma once

#include "heartline/scenery/actors.hpp"

namespace heartline {

inline constexpr double carFloor = 0.34;  ///< Above the rails, at rest.
inline constexpr double carAxle = 0.74;   ///< Ahead of the middle, and behind it.
/// The right-hand ones, from the car's floor.
inline constexpr Vec3 carJet{0.42, 0.25, 1.22};
inline constexpr Vec3 carHeadLamp{0.31, 0.22, -1.06};
inline constexpr Vec3 carGrip{0.2, 0.57, -0.24};
inline constexpr Vec3 carTailLamp{0, 0.26, 1.1};

/// How the cart stands in the frame under it. Angles are in radians.
struct CarPlace {
  Vec3 wheels;   ///< Midway between where they would touch the rails.
  double floor;  ///< Above that.
  double swing;  ///< Metres by which the rider lags in a change of lane.
  double pitch;
  double roll;
  double bank;   ///< Of the body on its springs, which leans into a bend.
  double yaw;    ///< To the left.
  double veer;   ///< And more, of the body alone, in a change of lane.
  double wings;  ///< How far they are spread, from 0 to 1.
  double tall;   ///< Its height in a squash or a stretch, as a share of the usual.

  /// From the frame under it to its wheels, and to its body's floor.
  Mat4 toGear() const;
  Mat4 toBody() const;
};

CarPlace carPlaceOf(const Moment& moment, const CartLook& look);

/// 0 on a lane's rails, and 1 midway between two lanes.
double hopOf(const Pose& pose);

/// `Rear` is plain, and lacks what does not show from behind.
enum class CarDetail { Fine, Plain, Rear };

/// From its floor up.
void drawCarBody(const Pen& pen, const Paint& livery, CarDetail detail = CarDetail::Fine);

/// The wheels on a lane's rails, `distance` metres along, and the springs up to a `floor` that
/// high.
void drawRunningGear(const Pen& pen, double distance, double floor, CarDetail detail);

enum class RiderFace { Grin, Blink, Whoop, Brace, Flinch, Laugh, Wink, Keen };

/// Shares run from 0 to 1, and angles are in radians.
struct RiderPose {
  double crouch = 0;
  Vec2 arms{0};       ///< How far the left and the right are raised.
  double lean = 0;    ///< To the right.
  double hunch = 0;   ///< Pressed down into the seat.
  double afloat = 0;  ///< Lifted out of it.
  double glance = 0;  ///< Of the head, to the left.
  double wind = 0;
  double clock = 0;  ///< Seconds, for what flutters.
  RiderFace face = RiderFace::Grin;
  bool plain = false;  ///< As in CartLook.
  bool legs = false;   ///< They show only outside the car.
  RiderKind kind = RiderKind::Daredevil;
  double eager = 0;       ///< Bent over the bar, into the wind.
  double reaching = 0;    ///< Her right arm, if it is raised, reaches out into the wind.
  bool faceless = false;  ///< Only the back of her head can be seen.
  bool filmed = false;    ///< Nobody plays from this view, so her scarf may fly free.
  double dread = 0;       ///< Raised hands go to the cheeks.
  bool closeUp = false;   ///< Her fingers can be told apart.
  double pointing = 0;    ///< At something on the right, or if it is negative on the left.
  double gaze = 0;        ///< Radians upwards, at the least.
};

Paint riderHair(double tone = 1);

/// Of radius 1, facing +z. Seen from `behind`, it has no face.
void drawRiderHead(const Pen& pen, const RiderPose& pose, bool behind);

/// From the car's floor up.
void drawRider(const Pen& pen, const RiderPose& pose, const Paint& livery);

}  // namespace heartline
