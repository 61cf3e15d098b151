#include "viewer.hpp"

#include <utility>

namespace heartline {

void Viewer::changeView(ViewSettings& view) {
  if (!photo_ && !std::exchange(filmed_, false)) view.frontSeat = !view.frontSeat;
}

Choice Viewer::draw(const Ui& ui, Play& play, ViewSettings& view) {
  const char* own = view.frontSeat ? "Front seat" : "Chase";
  const Choice choice = photo_ ? drawPhotoMode(ui, camera_, dragged_)
                               : drawReplayBar(ui, play, filmed_ ? "Film" : own);
  if (choice == Choice::Film) {
    // The chase, the film and the front seat come in turn.
    view.frontSeat = std::exchange(filmed_, !filmed_ && !view.frontSeat);
  }
  if (choice != (photo_ ? Choice::Back : Choice::Photo)) return choice;
  photo_ = !photo_;
  play.session.pause();
  ui.menu.reset();
  return Choice::None;
}

void Viewer::aim(Scene& scene, std::span<const Take> takes, double aside) const {
  if (photo_) {
    scene.camera = cameraOf(camera_, scene.ride, scene.moment);
    scene.rig = Rig::Drone;
  } else if (filmed_) {
    film(scene, takes, aside);
  } else {
    lookPastCar(scene, aside);
  }
}

}  // namespace heartline
