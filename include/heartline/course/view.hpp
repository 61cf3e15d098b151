// How a player likes to see the ride. None of it changes a run.
#pragma once

namespace heartline {

enum class RiderKind { Daredevil, Bear, Fox, Frog, Robot };
enum class CarKind { Roadster, Racer, Shark, Rocket, Dragon };

struct Outfit {
  RiderKind rider = RiderKind::Daredevil;
  CarKind car = CarKind::Roadster;

  bool operator==(const Outfit&) const = default;
};

/// Photo mode's camera. It looks at a point on the track near the rider. Angles are in degrees.
struct FreeCamera {
  double around = 140;  ///< From behind, by the right.
  double above = 15;
  double distance = 5;  ///< Metres.
  double ahead = 0;     ///< Metres along the track.
  double fieldOfView = 50;
  double tilt = 0;
};

struct ViewSettings {
  bool frontSeat = false;
  double roll = 1;          ///< The share of the track's bank that the camera takes.
  double fieldOfView = 60;  ///< Vertical degrees, at rest.
  double shake = 1;
  bool reducedMotion = false;  ///< No shake, sway, blur, spray, motes or widening with speed.
  bool highContrast = false;   ///< Each hazard wears a plate that says what to do.

  bool operator==(const ViewSettings&) const = default;
};

}  // namespace heartline
