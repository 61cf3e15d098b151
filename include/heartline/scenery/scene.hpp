// What the renderer is handed each frame.
#pragma once

#include <optional>

#include "heartline/course/camera.hpp"
#include "heartline/course/view.hpp"
#include "heartline/scenery/mesh.hpp"
#include "heartline/scenery/takes.hpp"
#include "heartline/sim/session.hpp"

namespace heartline {

/// Another car of the train. A party's run ahead of the scene's own.
struct CarAhead {
  Moment moment;
  Colour colour;
  Outfit outfit{};
};

struct Scene {
  const Ride& ride;
  const Chart& chart;
  Moment moment;
  Camera camera;
  ViewSettings view{};
  Colour cartColour = rgb(0xff7a2e);
  std::optional<Pose> ghost{};
  bool keepPassed = false;       ///< Objects behind the cart stay standing.
  bool bare = false;             ///< No objects, and no blur.
  bool drafting = false;         ///< No park and no effects: the guides stand in for the track.
  const Mesh* guides = nullptr;  ///< The designer's markings.
  bool withCart = true;
  Rig rig = Rig::Chase;  ///< Of the camera.
  Outfit outfit{};
  std::span<const CarAhead> train{};    ///< From the back to the front.
  std::optional<BoonPair> boons{};      ///< At the end of the track.
  std::optional<double> bestEndedAt{};  ///< Metres along it.

  std::span<const CarAhead>
      towed{};             ///< Behind it, from the front to the back. Only a film has any.
  double covered = 0;      ///< The share of its width, from the left, that a menu will hide.
  bool underMenu = false;  ///< What is drawn over it is a menu, and not the HUD.

  /// Of the first car. What swings or rolls keeps time with it, and then waits for the others.
  double leadingTick() const { return train.empty() ? moment.tick : train.back().moment.tick; }
};

/// The same scene about another of its cars, alone.
Scene sceneOfCar(const Scene& scene, const CarAhead& car);

struct DrawCounts {
  int calls = 0;
  int triangles = 0;

  void add(int count) {
    ++calls;
    triangles += count;
  }
};

/// Metres by which a jump has raised the car, where the track is that open.
double jumpHeightOf(const Pose& pose, double openness);

/// How many times nearer a long lens makes things seem. It is 1 for any view that a player can set.
double zoomOf(const Camera& camera);

/// How much the land blurs with speed, from 0 to 1.
double rushOf(const Scene& scene);

/// The chase or front-seat camera for that moment, with the shake that follows a hit.
Camera playerCamera(const Ride& ride, const Moment& moment, const ViewSettings& view = {});

/// From as high as the proof of sight reaches, and the same whatever any one car does.
Camera trainCamera(const Ride& ride, const Moment& lastCar, const ViewSettings& view = {});

/// Shows the scene as the take of its moment does. The rider is `aside` half heights of the picture
/// to the right of its middle, clear of any menu. Over one that hides the foot of the picture she
/// is `above` it too, and smaller.
void film(Scene& scene, std::span<const Take> takes, double aside, double above = 0);

/// Three more cars with riders in costume, each of which does as that session's did at the same
/// place.
std::array<CarAhead, 3> passengersOf(const Scene& scene, const Session& session);

/// Turns the player's camera until the car is that far aside, whichever lane it is in.
void lookPastCar(Scene& scene, double aside);

/// Looks back at the rider from ahead of the cart, with nothing in the way. `offCentre` leaves the
/// left of the picture free.
void poseForPhoto(Scene& scene, bool offCentre);

}  // namespace heartline
