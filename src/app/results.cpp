#include "results.hpp"

#include <utility>

#include "heartline/files/png.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/modes/records.hpp"
#include "heartline/modes/review.hpp"
#include "heartline/player/challenges.hpp"

namespace heartline {
namespace {

Replay signedReplayOf(const Commons& commons, const Play& play) {
  Replay replay = replayOf(play);
  replay.player = commons.settings.name;
  return replay;
}

Standing saveRecords(Commons& commons, const Play& play) {
  Standing standing = enterRun(commons.profile, commons.tour, play);
  commons.store.save(commons.profile);
  if (standing.newBest)
    commons.store.saveGhost(commons.profile, keyOfRun(play), signedReplayOf(commons, play),
                            play.assisted);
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
  if (play.daily) offers.insert(offers.begin() + 1, {"Copy result", Choice::CopyResult});
  offers.insert(offers.end(), {{"Watch", Choice::Watch},
                               {"Save replay", Choice::SaveReplay},
                               {"Save photo", Choice::SavePhoto}});
  return offers;
}

std::string fileTitleOf(const Play& play) {
  return dateText(today()) + " " + play.ride.course.name;
}

}  // namespace

Results::Results(Commons& commons, const Play& play, bool counts, const Date& begun)
    : photo_(play.session) {
  Standing standing = counts && setsRecord(play)
                          ? saveRecords(commons, play)
                          : Standing{bestOf(commons.profile, keyOfRun(play), play.assisted)};
  verdict_ = {medalsOf(commons.tour, play), standing.previous, standing.newBest,
              std::move(standing.opened), offersAfter(commons, play)};
  if (counts && !play.session.piloted()) {
    const Logbook before = commons.logbook;
    commons.enterInLogbook(logOfRun(play, before, begun, commons.settings.name));
    verdict_.achieved = doneBetween(before, commons.logbook);
    for (std::string& reward : openedBetween(before, commons.logbook))
      verdict_.opened.push_back(std::move(reward));
  }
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

void savePhoto(Commons& commons, const Play& play, const Scene& scene, bool framed) {
  commons.window.beginFrame();
  if (framed) drawPhotoFrame(Canvas(commons.window.fonts()), play, dateText(today()));
  const glm::ivec2 size = commons.window.drawableSize();
  commons.stage.draw(scene, size);
  Window::endFrame();
  commons.store.keep(photosFolder, fileTitleOf(play), ".png",
                     pngOf(size.x, size.y, readPixels(size)));
}

void Results::saveReplay(Commons& commons, const Play& play) {
  commons.store.keep(replaysFolder, fileTitleOf(play), replayExtension,
                     replayText(signedReplayOf(commons, play)));
}

void Results::copyLine(Commons& commons, const Play& play) {
  const Result result = resultOf(play.session.state());
  copyDailyLine(commons, play.daily->date,
                {result.score, medalsFor(play.daily->medals, result), play.assisted},
                play.session.chart().noFail);
}

void copyDailyLine(Commons& commons, const Date& date, const Best& run, bool noFail) {
  const bool onTheDay = commons.logbook.days.contains(dateText(date));
  const std::string line =
      dailyLine(date, run, noFail, onTheDay ? streakOn(commons.logbook, date) : 0);
  commons.notice = {SDL_SetClipboardText(line.c_str()) == 0
                        ? "Your result is on the clipboard, to paste to a friend."
                        : std::string("The clipboard would not take it: ") + SDL_GetError()};
}

}  // namespace heartline
