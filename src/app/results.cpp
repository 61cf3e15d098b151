#include "results.hpp"

#include <utility>

#include "heartline/files/png.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/modes/records.hpp"
#include "heartline/modes/review.hpp"

namespace heartline {
namespace {

Standing saveRecords(Commons& commons, const Play& play) {
  Standing standing = enterRun(commons.profile, commons.tour, play);
  commons.store.save(commons.profile);
  if (standing.newBest && play.mode == Mode::Scored)
    commons.store.saveGhost(commons.profile, play.recordKey, replayOf(play), play.assisted);
  return standing;
}

std::vector<Offer> offersAfter(const Commons& commons, const Play& play) {
  std::vector<Offer> offers{{"Ride again", Choice::Restart}, {"Leave", Choice::Back}};
  if (play.session.state().outcome == Outcome::Finished &&
      nextOnTour(commons.tour, commons.profile, play.recordKey) != nullptr)
    offers.insert(offers.begin(), {"Next ride", Choice::NextRide});
  if (play.session.state().outcome == Outcome::Finished &&
      play.recordKey == commons.tour.back().recordKey())
    offers.insert(offers.begin(), {"The ending", Choice::Ending});
  if (play.mode == Mode::Scored)
    offers.insert(offers.end(), {{"Watch", Choice::Watch}, {"Save replay", Choice::SaveReplay}});
  offers.push_back({"Save photo", Choice::SavePhoto});
  return offers;
}

std::string fileTitleOf(const Play& play) {
  return dateText(today()) + " " + play.ride.course.name;
}

}  // namespace

Results::Results(Commons& commons, const Play& play, bool counts) : photo_(play.session.chart()) {
  Standing standing = counts && setsRecord(play)
                          ? saveRecords(commons, play)
                          : Standing{bestOf(commons.profile, play.recordKey, play.assisted)};
  verdict_ = {findRide(commons.tour, play.recordKey), standing.previous, standing.newBest,
              std::move(standing.opened), offersAfter(commons, play)};
  photo_.seek(photoTick(play), play.session.inputs());
  if (play.mode == Mode::Scored)
    par_ = Job<Points>([chart = play.session.chart()] { return pointsOfPar(chart); });
}

void Results::awaitPar(double patience) {
  if (par_.ready(patience)) verdict_.par = par_.take();
}

Scene Results::photo(const Commons& commons, const Play& play, bool offCentre) const {
  Scene scene = commons.sceneOf(play.ride, photo_, true);
  poseForPhoto(scene, offCentre);
  return scene;
}

void Results::savePhoto(Commons& commons, const Play& play) const {
  commons.window.beginFrame();
  drawPhotoFrame(Canvas(commons.window.fonts()), play, dateText(today()));
  const glm::ivec2 size = commons.window.drawableSize();
  commons.stage.draw(photo(commons, play, false), size);
  Window::endFrame();
  commons.store.keep(photosFolder, fileTitleOf(play), ".png",
                     pngOf(size.x, size.y, readPixels(size)));
}

void Results::saveReplay(Commons& commons, const Play& play) {
  commons.store.keep(replaysFolder, fileTitleOf(play), replayExtension, replayText(replayOf(play)));
}

}  // namespace heartline
