// The game during a ride, from its start to its results.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

#include "heartline/app/game.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/png.hpp"
#include "heartline/files/replay_file.hpp"

namespace heartline {
namespace {

/// Seconds from the end of a run to its results: time for confetti, and to stop pressing buttons.
constexpr double resultsDelay = 1.3;

std::string todayText() {
  return dateText(dateOf(std::chrono::system_clock::now()));
}

Replay replayOf(const Play& play) {
  return record(play.ride.course, play.session.chart(), play.session.inputs());
}

/// Darkness that hides a cut: to the photo, and from one leg of Endless to the next.
double veilOf(const Play& play) {
  const Moment moment = play.session.moment();
  if (play.session.over())
    return 1 - glm::smoothstep(0.0, 0.25, std::abs(moment.overFor - resultsDelay));
  if (play.mode != Mode::Endless) return 0;
  const double sinceCut = play.leg > 0 ? secondsOf(moment.tick) : 1;
  return 1 -
         glm::smoothstep(
             0.03, 0.4, std::min(sinceCut, secondsOf(play.session.chart().lastTick - moment.tick)));
}

}  // namespace

void Game::start(Play play) {
  overlay_.reset();
  play_ = std::move(play);
  if (play_.mode == Mode::Endless) play_.recordKey = endlessKey;
  if (play_.mode == Mode::Scored && !play_.recordKey.empty() && settings_.ghost) {
    if (const auto best = store_.loadGhost(play_.recordKey)) setGhost(play_, *best);
  }
  goTo(Screen::Ride);
  stage_.show(play_.ride);
  const bool countsDown = play_.mode == Mode::Scored || play_.mode == Mode::Endless;
  const double shortCount = play_.mode == Mode::Trial ? Session::resumeCountdown : 0;
  startOver(countsDown ? Session::firstCountdown : shortCount);
  if (play_.mode == Mode::Practice) play_.session.pause();
}

void Game::startTour(const TourRide& ride) {
  Play play(Mode::Scored, loadRide(ride.id).ride);
  play.recordKey = ride.id;
  if (home_ == Screen::Tour) shelf_.selected = static_cast<int>(&ride - tour_.data());
  start(std::move(play));
}

void Game::startOver(double countdown) {
  const bool otherPark = play_.leg > 0;
  restart(play_, countdown);
  if (otherPark) stage_.show(play_.ride);
  prepareNextLeg();
  verdict_.reset();
  photo_.reset();
  menuInputs_.clear();
  menu_.reset();
  designed_ = overlay_.has_value();
}

void Game::prepareNextLeg() {
  if (play_.mode != Mode::Endless || stage_.preparing()) return;
  stage_.prepare([seed = play_.seed, leg = play_.leg + 1] { return generateLeg(seed, leg); });
}

void Game::steer(const Meaning& meaning) {
  Session& session = play_.session;
  if (meaning.pressed == Action::Restart) {
    chooseOnRide(Choice::Restart);
  } else if (meaning.pressed == Action::View) {
    settings_.view.frontSeat = !settings_.view.frontSeat;
  } else if (meaning.pressed) {
    session.press(static_cast<Button>(*meaning.pressed));
  }
  if (session.over() || play_.mode == Mode::Watch) return;
  const bool clicked = meaning.menu && meaning.menu->back && meaning.menu->pointer && !overlay_;
  if (session.paused()) {
    if (meaning.pause) chooseOnRide(Choice::Resume);
  } else if (meaning.pause || clicked || (meaning.interrupted && !session.piloted())) {
    session.pause();
    menu_.reset();
  }
}

void Game::advanceRide(double seconds) {
  const Session& session = play_.session;
  heartline::advance(play_, seconds, session.piloted() ? 1 : settings_.speed);
  for (const Cue& cue :
       stage_.hear(play_.ride, session, settings_.volumes, play_.mode == Mode::Backdrop)) {
    if (!settings_.rumble) break;
    if (cue.kind == CueKind::Hit) controls_.rumble(1, 0.35);
    if (cue.kind == CueKind::ShieldBreak || cue.kind == CueKind::Close) controls_.rumble(0.35, 0.1);
  }
  if (awaitsNextLeg(play_)) {
    enterNextLeg(play_, stage_.showPrepared());
    prepareNextLeg();
  }
  if (!session.over() || overlay_ || (play_.mode != Mode::Scored && play_.mode != Mode::Endless))
    return;
  if (!verdict_) conclude();
  if (photo_ || session.moment().overFor < resultsDelay) return;
  photo_.emplace(session.chart()).seek(photoTick(play_), session.inputs());
  menu_.reset();
}

void Game::conclude() {
  const Result result = resultOf(play_.session.state());
  Verdict& verdict = verdict_.emplace();
  verdict.tour = findRide(tour_, play_.recordKey);
  verdict.previous = bestOf(profile_, play_.recordKey);
  if (!play_.recordKey.empty() && !designed_ && !play_.session.piloted()) {
    const int medalsBefore = medalCount(profile_);
    verdict.newBest =
        submit(profile_, play_.recordKey,
               {result.score, verdict.tour ? medalsFor(*verdict.tour, result) : 0, play_.assisted});
    verdict.opened = openedBetween(tour_, medalsBefore, medalCount(profile_));
    store_.save(profile_);
    if (verdict.newBest && play_.mode == Mode::Scored) {
      const Replay replay = replayOf(play_);
      store_.saveGhost(play_.recordKey, replay);
      if (settings_.ghost) setGhost(play_, replay);
    }
  }
  if (result.finished && nextOnTour() != nullptr)
    verdict.offers.push_back({"Next ride", Choice::NextRide});
  verdict.offers.push_back({"Ride again", Choice::Restart});
  verdict.offers.push_back({"Leave", Choice::Back});
  if (play_.mode == Mode::Scored) {
    verdict.offers.push_back({"Watch", Choice::Watch});
    verdict.offers.push_back({"Save replay", Choice::SaveReplay});
  }
  verdict.offers.push_back({"Save photo", Choice::SavePhoto});
}

const TourRide* Game::nextOnTour() const {
  const TourRide* ride = findRide(tour_, play_.recordKey);
  if (ride == nullptr || ride == &tour_.back()) return nullptr;
  return ride[1].needs <= medalCount(profile_) ? ride + 1 : nullptr;
}

Choice Game::drawRide(const Ui& ui) {
  if (overlay_) {
    if (auto course = overlay_->draw(play_.ride, play_.session, meter_))
      redesign(std::move(*course));
    return Choice::None;
  }
  const bool watching = play_.mode == Mode::Watch;
  const double veil = watching || play_.mode == Mode::Trial ? 0 : veilOf(play_);
  if (veil > 0) ui.canvas.panel({{0, 0}, ui.canvas.size()}, Ink{0x0c0e1c, veil}, 0);
  if (photo_) return drawResults(ui, play_, *verdict_);
  if (play_.session.paused() && !watching) return drawPause(ui, play_);
  drawHud(ui.canvas, play_);
  if (watching) return drawReplayBar(ui, play_);
  const TourRide* onTour = findRide(tour_, play_.recordKey);
  drawMessages(ui.canvas, ui.keys, play_, onTour ? onTour->lesson : "");
  return Choice::None;
}

void Game::chooseOnRide(Choice choice) {
  const std::string title = todayText() + " " + play_.ride.course.name;
  switch (choice) {
    case Choice::Resume:
      menuInputs_.clear();
      return play_.session.resume(overlay_ ? 0 : Session::resumeCountdown);
    case Choice::Restart: return startOver(play_.excerpt.from > 0 ? Session::resumeCountdown : 0);
    case Choice::Settings: return goTo(Screen::Settings);
    case Choice::NextRide: return startTour(*nextOnTour());
    case Choice::Watch: return start(Play(Mode::Watch, replayOf(play_)));
    case Choice::Race:
      return start(
          Play(Mode::Scored, record(play_.ride.course, play_.session.chart(), play_.guide)));
    case Choice::SaveReplay:
      return store_.keep(replaysFolder, title, replayExtension, replayText(replayOf(play_)));
    case Choice::SavePhoto: photoWanted_ = true; return;
    default: return goTo(home_);
  }
}

void Game::savePhoto() {
  if (!photo_) return;
  const std::string date = todayText();
  window_.beginFrame();
  drawPhotoFrame(Canvas(window_.fonts()), play_, date);
  Scene scene = sceneOf(*photo_);
  poseForPhoto(scene, false);
  const glm::ivec2 size = window_.drawableSize();
  stage_.draw(scene, size);
  Window::endFrame();
  store_.keep(photosFolder, date + " " + play_.ride.course.name, ".png",
              pngOf(size.x, size.y, readPixels(size)));
}

void Game::setDesigning(bool designing) {
  if (designing == overlay_.has_value()) return;
  play_.session.setForgiving(designing);
  if (!designing) return overlay_.reset();
  overlay_.emplace(play_.ride);
  designed_ = true;
  verdict_.reset();
  photo_.reset();
}

void Game::redesign(Course course) {
  const bool reshaped = course.shape != play_.ride.course.shape;
  try {
    play_.ride = bake(std::move(course));
  } catch (const std::invalid_argument& error) {
    notice_ = {error.what()};
    return;
  }
  play_.recordKey.clear();
  play_.ghost.reset();
  overlay_->measure(play_.ride);
  if (!reshaped) return stage_.reframe(play_.ride);
  const double seconds = secondsOf(play_.session.state().tick);
  play_.session = Session(chartOf(play_.ride));
  play_.session.setForgiving(true);
  stage_.show(play_.ride);
  jumpTo(seconds);
  play_.session.pause();
}

}  // namespace heartline
