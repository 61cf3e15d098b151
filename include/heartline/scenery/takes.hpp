// The ride as a film: the cameras that show it from outside, in replays and behind the menus.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "heartline/course/camera.hpp"
#include "heartline/course/view.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

enum class Rig {
  Chase,      ///< The player's own.
  Lead,       ///< On the track ahead, facing the rider.
  Drone,      ///< In the air, and level.
  Trackside,  ///< It stands still, and turns and zooms to follow the car.
  FrontSeat,
  Shoulder,  ///< Among the passengers, looking past the rider at what is coming.
};

/// What one camera shows between two cuts.
struct Take {
  int from = 0;  ///< Ticks.
  int to = 0;
  Rig rig = Rig::Chase;
  /// A drone's place from the car, and a trackside camera's in the world. For a lead or a
  /// shoulder, x is the side: -1 or 1.
  Vec3 offset{0};
  /// The middle of a loop. The drone shows all of it at first and last, and swoops in at the top.
  std::optional<Vec3> loop{};
  bool level = false;  ///< A lead keeps the horizon nearly level, and lets the car roll.
  /// From the car to a giant's head, at the take's start, middle and end. A drone takes in both.
  std::optional<std::array<Vec3, 3>> giant{};
  bool close = false;  ///< A lead sits on the nose of the car, with a wide lens.
};

Camera cameraOf(const Take& take, const Ride& ride, const Moment& moment);

Camera cameraOf(const FreeCamera& free, const Ride& ride, const Moment& moment);

/// The take that holds that tick, or else the nearest. There must be one.
const Take& takeAt(std::span<const Take> takes, double tick);

}  // namespace heartline
