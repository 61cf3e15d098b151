// What the renderer is handed each frame.
#pragma once

#include "heartline/course/camera.hpp"
#include "heartline/render/mesh.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

struct Scene {
  const Ride& ride;
  const Chart& chart;
  Moment moment;
  Camera camera;
  bool keepPassed = false;       ///< Objects behind the cart stay standing.
  const Mesh* guides = nullptr;  ///< The designer's markings.
};

/// The chase camera for that moment, with the shake that follows a hit.
Camera playerCamera(const Ride& ride, const Moment& moment);

}  // namespace heartline
