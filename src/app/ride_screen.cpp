// A ride in any mode, from its countdown to its results.
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <imgui.h>

#include "ghosts.hpp"
#include "heartline/app/seat.hpp"
#include "heartline/design/edit.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/modes/records.hpp"
#include "heartline/modes/review.hpp"
#include "heartline/sim/validate.hpp"
#include "results.hpp"
#include "screen.hpp"
#include "viewer.hpp"

namespace heartline {
namespace {

bool isScored(const Play& play) {
  return play.mode == Mode::Scored || play.mode == Mode::Endless;
}

double firstCountdownOf(const Play& play) {
  if (isScored(play)) return Session::firstCountdown;
  return play.mode == Mode::Trial || play.excerpt != Excerpt{} ? Session::resumeCountdown : 0;
}

/// Darkness that hides a cut: to the photo, and from one leg of Endless to the next.
double veilOf(const Play& play) {
  const Moment moment = play.session.moment();
  if (play.mode == Mode::Trial || (play.mode == Mode::Watch && play.session.over())) return 0;
  if (play.session.over())
    return 1 - glm::smoothstep(0.0, 0.25, std::abs(moment.overFor - Results::delayAfter(play)));
  if (!isEndless(play)) return 0;
  const double sinceCut = play.leg > 0 ? secondsOf(moment.tick) : 1;
  const double toCut = secondsOf(play.session.chart().lastTick - moment.tick);
  return 1 - glm::smoothstep(0.03, 0.4, std::min(sinceCut, toCut));
}

bool endsTrial(const SDL_Event& event, const Meaning& meaning) {
  const bool key =
      event.type == SDL_KEYDOWN && event.key.repeat == 0 && latinOf(event.key.keysym) == SDLK_t;
  return meaning.pause || meaning.interrupted || (key && !meaning.pressed);
}

class RideScreen : public ScreenBase {
 public:
  RideScreen(Commons& shared, route::Board board)
      : ScreenBase(shared), seat_(std::move(board.play)), viewer_(board.filmed) {
    if (play_.mode == Mode::Endless) play_.recordKey = endlessKeyOf(play_.generator);
    startOver(board.countdown.value_or(firstCountdownOf(play_)));
    if ((play_.mode == Mode::Practice && play_.excerpt == Excerpt{}) ||
        (board.paused && !play_.session.piloted()))
      play_.session.pause();
    setDesigning(board.designing);
    if (std::string why = commons.stage.orchestra().takeTrouble(play_.ride.course); !why.empty())
      commons.notice = {std::move(why)};
  }

  void cover() override {
    play_.session.releaseAll();
    if (!play_.session.over()) play_.session.pause();
  }
  void uncover(Screen /*gone*/) override { prepareNextLeg(); }

  const Play* play() const override { return &play_; }
  Route drop(const std::string& file) override { return route::toFile(file, overlay_.has_value()); }

  bool showsMenu() const override {
    return !overlay_ && (play_.mode == Mode::Watch || play_.session.paused() || showsResults());
  }

  bool isRiding() const override { return !overlay_ && !showsMenu(); }
  bool makesItsOwnSound() const override { return true; }

  NoticePlace noticePlace() const override {
    if (overlay_) return NoticePlace::BetweenPanels;
    if (showsResults()) return NoticePlace::BottomRight;
    return showsPause() ? NoticePlace::TopRight : NoticePlace::BesideTrack;
  }

  Route handle(const SDL_Event& event, const Meaning& meaning) override {
    if (play_.mode == Mode::Trial && endsTrial(event, meaning) &&
        !(overlay_ && meaning.interrupted) && !ImGui::GetIO().WantTextInput)
      return route::Back{};
    if (meaning.overlay && (overlay_ || play_.mode == Mode::Scored || play_.mode == Mode::Trial))
      setDesigning(!overlay_);
    if ((meaning.pressed || meaning.pause) && ImGui::GetIO().WantTextInput) return {};
    seat_.steer(meaning);
    // A key that works the menu does nothing else there, whatever it is bound to.
    const bool free = !showsMenu() || !meaning.navigates();
    if (free && meaning.pressed == Action::Restart) return choose(Choice::Restart);
    if (showsResults() && play_.mode == Mode::Scored) {
      // A digit names a hit. The key that has no view to change here takes the first.
      const int hit = free && meaning.pressed == Action::View
                          ? 1
                          : meaning.menu.value_or(MenuInput{}).digit.value_or(0);
      if (hit > 0 && hit <= std::ssize(play_.session.hits()) && hit <= rules::lives)
        return practise(hit - 1);
    }
    if (free && meaning.pressed == Action::View) viewer_.changeView(commons.settings.view);
    pauseOrResume(meaning);
    return {};
  }

  Route advance(double seconds) override {
    if (std::exchange(photoWanted_, false))
      savePhoto(commons, play_, results_ ? results_->photo(commons, play_, false) : *scene(),
                results_.has_value());
    const Session& session = play_.session;
    const Settings& settings = commons.settings;
    const double assist = session.piloted() ? 1 : settings.speed;
    heartline::advance(play_, seconds, assist);
    const std::vector<Cue>& cues =
        commons.stage.hear(play_.ride, session, settings.volumes, false,
                           {play_.coach.pace * rateOf(play_, assist), settings.latency});
    if (settings.rumble) seat_.feel(cues, commons.controls);
    // Not in a leg's first frames, which are busy with its shade.
    if (session.state().tick > 2 * ticksPerSecond || session.over()) prepareNextLeg();
    if (awaitsNextLeg(play_)) enterNextLeg(play_, commons.stage.showPrepared());
    if (session.over() && isScored(play_) && !overlay_ && !results_) {
      results_.emplace(commons, play_, !designed_, begun_);
      if (results_->verdict().newBest) ghosts_.noteNewBest(play_);
      menu.reset();
    }
    return play_.mode == Mode::Trial && !overlay_ && session.moment().overFor > 1
               ? Route(route::Back{})
               : Route();
  }

  Route draw(const Ui& ui) override {
    if (overlay_) {
      if (auto course = overlay_->draw(play_.ride, play_.session, commons.meter))
        redesign(std::move(*course));
      if (!overlay_->applied()) return {};
      if (play_.mode == Mode::Trial || !play_.source.empty())
        return route::Visit{Screen::Studio, play_.source, play_.ride.course};
      commons.notice = {"This ride has no file to apply them to."};
      return {};
    }
    if (const double veil = veilOf(play_); veil > 0 && !viewer_.inPhotoMode())
      ui.canvas.panel({{0, 0}, ui.canvas.size()}, Ink{0x0c0e1c, veil}, 0);
    if (showsResults()) results_->awaitPar(commons.patience == forEver ? forEver : 0);
    if (showsResults()) return choose(drawResults(ui, play_, results_->verdict()));
    // It stays up for the first second, while nothing can hit the cart.
    if (showsPause() || play_.session.state().tick < ticksPerSecond)
      drawImportCard(ui.canvas, play_);
    if (showsPause()) return choose(drawPause(ui, play_));
    const TourRide* onTour = findRide(commons.tour, play_.recordKey);
    if (!viewer_.hidesHud()) seat_.drawHud(ui, onTour ? onTour->lesson : "");
    return play_.mode == Mode::Watch ? choose(viewer_.draw(ui, play_, commons.settings.view))
                                     : Route();
  }

  std::optional<Scene> scene() override {
    if (showsResults()) return results_->photo(commons, play_, true);
    Scene scene = commons.sceneOf(play_.ride, play_.session, overlay_ || viewer_.hidesHud());
    viewer_.aim(scene, commons.stage.takes(), showsPause() ? 0.62 : 0);
    if (!play_.replay && !viewer_.inPhotoMode()) commons.fillTrain(scene, play_.session);
    scene.boons = boonsAhead(play_);
    if (play_.bestMetres && *play_.bestMetres - play_.metresBefore < play_.ride.curve.length())
      scene.bestEndedAt = *play_.bestMetres - play_.metresBefore;
    if (ghostRides(play_)) scene.ghost = play_.ghost->moment().pose;
    if (overlay_) overlay_->decorate(scene);
    // The frame that changes legs has enough to do, and is dark anyway.
    scene.drafting = scene.drafting || (!overlay_ && !viewer_.inPhotoMode() && veilOf(play_) == 1);
    return scene;
  }

  void jumpTo(double seconds) override {
    if (play_.leg > 0) {
      restart(play_, 0);
      commons.stage.show(play_.ride);
    }
    if (!play_.session.piloted()) handToBot(play_);
    startOver(std::max(0.0, -seconds));
    // In steps, so that Endless goes from leg to leg.
    const int steps = static_cast<int>(std::ceil(2 * seconds));
    for (int step = 0; step < steps; ++step) advance(seconds / steps);
  }

 private:
  bool showsResults() const {
    return results_ && play_.session.moment().overFor >= Results::delayAfter(play_);
  }
  bool showsPause() const { return play_.session.paused() && play_.mode != Mode::Watch; }

  void startOver(double countdown) {
    if (isScored(play_))
      play_.session.setNoFail(play_.mode == Mode::Scored && commons.settings.noFail);
    ghosts_.choose(commons, play_);
    begun_ = today();
    // Time waits only until the ride that brings a hazard in has been finished.
    const TourRide* onTour = findRide(commons.tour, play_.recordKey);
    const bool isNew = onTour != nullptr && medalsUnder(commons.profile, play_.recordKey) == 0;
    play_.coach.kinds = isNew ? onTour->teaches : std::vector<ObjectKind>{};
    restart(play_, countdown);
    prepareNextLeg();
    results_.reset();
    menu.reset();
    designed_ = overlay_.has_value();
    if (designed_) play_.coach = {};
  }

  void prepareNextLeg() {
    if (!isEndless(play_) || commons.stage.preparing()) return;
    commons.stage.prepare([seed = seedOf(play_), leg = play_.leg + 1] {
      return generateLeg(seed.number, leg, seed.generator);
    });
  }

  void pauseOrResume(const Meaning& meaning) {
    Session& session = play_.session;
    if (session.over() || play_.mode == Mode::Watch) return;
    const bool clicked = meaning.menu && meaning.menu->back && meaning.menu->pointer && !overlay_;
    if (session.paused()) {
      if (meaning.pause) choose(Choice::Resume);
    } else if (meaning.pause || clicked || (meaning.interrupted && !session.piloted())) {
      session.pause();
      menu.reset();
    }
  }

  Route rideAgain() {
    if (play_.leg == 0) {
      startOver(play_.excerpt.from > 0 ? Session::resumeCountdown : 0);
      return {};
    }
    // Its first park has to be built again.
    return route::Load{"Endless", [first = play_]() mutable {
                         restart(first, 0);
                         return route::Board{std::move(first), false, 0};
                       }};
  }

  route::Load practise(std::size_t hit) const {
    return {play_.ride.course.name,
            [ride = play_.ride, struck = play_.session.hits()[hit], source = play_.source] {
              Play practice = practiceOfHit(ride, struck);
              practice.source = source;
              return route::Board{std::move(practice)};
            }};
  }

  Route choose(Choice choice) {
    switch (choice) {
      case Choice::Back: return route::Back{};
      case Choice::Restart: return rideAgain();
      case Choice::Settings: return route::Visit{Screen::Settings};
      case Choice::Ending: return route::Visit{Screen::Ending};
      case Choice::Practise: return practise(0);
      case Choice::Watch: return route::toReplay(Mode::Watch, replayOf(play_));
      case Choice::WatchRival: return route::toReplay(Mode::Watch, *play_.replay);
      case Choice::Race:
        return route::toReplay(Mode::Scored,
                               play_.replay
                                   ? *play_.replay
                                   : record(play_.ride.course, play_.session.chart(), play_.guide));
      case Choice::NextRide: {
        const TourRide& next = *nextOnTour(commons.tour, commons.profile, play_.recordKey);
        return route::toTourRide(next.id, next.name);
      }
      case Choice::Resume: play_.session.resume(overlay_ ? 0 : Session::resumeCountdown); break;
      case Choice::SaveReplay: Results::saveReplay(commons, play_); break;
      case Choice::CopyResult: Results::copyLine(commons, play_); break;
      case Choice::SavePhoto: photoWanted_ = true; break;
      default: break;
    }
    return {};
  }

  void setDesigning(bool designing) {
    if (designing == overlay_.has_value()) return;
    viewer_.stopFilming();
    play_.session.setForgiving(designing || play_.mode == Mode::Trial);
    if (!designing) {
      overlay_->leave(play_.session);
      return overlay_.reset();
    }
    overlay_.emplace(play_.ride, commons.patience);
    designed_ = true;
    play_.coach = {};
    results_.reset();
  }

  void redesign(Course course) {
    const bool reshaped = course.shape != play_.ride.course.shape;
    try {
      play_.ride = bakeValid(clippedToTrack(std::move(course)));
    } catch (const std::invalid_argument& error) {
      commons.notice = {error.what()};
      return;
    }
    play_.recordKey.clear();
    play_.daily.reset();
    play_.challenged = false;
    play_.ghost.reset();
    overlay_->measure(play_.ride);
    if (!reshaped) return commons.stage.reframe(play_.ride);
    const Session before = std::exchange(play_.session, Session(chartOf(play_.ride)));
    play_.session.setForgiving(true);
    commons.stage.show(play_.ride);
    overlay_->rejoin(play_.session, before.state().tick, before.piloted());
  }

  Seat seat_;
  Play& play_ = seat_.play;
  Viewer viewer_;
  Ghosts ghosts_;
  Date begun_{};  ///< A Daily that runs past midnight still counts for its day.
  std::optional<Results> results_;
  std::optional<Overlay> overlay_;  ///< While it is open.
  bool photoWanted_ = false;
  bool designed_ = false;  ///< The overlay has been open in this run, so it sets no record.
};

}  // namespace

ScreenPointer rideScreen(Commons& commons, route::Board board) {
  return std::make_unique<RideScreen>(commons, std::move(board));
}

}  // namespace heartline
