// What every screen may use: the player's things, the devices and the stage. No screen's own state
// is here.
#pragma once

#include "backdrop.hpp"
#include "heartline/app/controls.hpp"
#include "heartline/app/stage.hpp"
#include "heartline/app/window.hpp"
#include "heartline/files/store.hpp"
#include "heartline/player/tour.hpp"
#include "heartline/studio/overlay.hpp"
#include "heartline/ui/hud.hpp"

namespace heartline {

struct Commons {
  Window& window;
  Store store;
  TourRides tour;
  Profile profile;
  Settings settings;
  Stage stage;
  Backdrop backdrop;
  double patience;  ///< As in GameOptions.
  Logbook logbook = store.loadLogbook();
  Controls controls{};
  Notice notice{};
  FrameMeter meter{};

  /// From the player's camera. `fromOutside` overrules the front seat.
  std::array<CarAhead, 3> passengers{};

  Scene sceneOf(const Ride& ride, const Session& session, bool fromOutside) const {
    const Moment moment = session.moment();
    ViewSettings view = settings.view;
    view.frontSeat = view.frontSeat && !fromOutside;
    return {.ride = ride,
            .chart = session.chart(),
            .moment = moment,
            .camera = playerCamera(ride, moment, view),
            .view = view,
            .cartColour = rgb(liveries.at(settings.livery).colour),
            .outfit = settings.outfit};
  }

  /// The bot's film shows a whole train, wherever it is seen from outside.
  void fillTrain(Scene& scene, const Session& session) {
    if (scene.rig == Rig::Chase) return;
    passengers = passengersOf(scene, session);
    scene.towed = passengers;
  }

  void enterInLogbook(const Logbook& entry) {
    logbook.add(entry);
    store.enter(entry);
  }
};

}  // namespace heartline
