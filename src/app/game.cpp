#include "heartline/app/game.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include "heartline/files/player_files.hpp"

namespace heartline {
namespace {

Quality qualityOr(const std::optional<Quality>& chosen) {
  return chosen.value_or(qualityFor(rendererName()));
}

}  // namespace

Game::Game(Window& window, Store store, const Settings& settings, Play play,
           const GameOptions& options)
    : window_(window),
      store_(std::move(store)),
      tour_(loadTour()),
      profile_(store_.loadProfile()),
      settings_(settings),
      appliedSettings_(settings),

      stage_(options.quality.value_or(options.screenshot ? Quality::High
                                                         : qualityOr(settings.quality)),
             !options.screenshot),
      today_(dateOf(std::chrono::system_clock::now())),
      seed_(Random(std::chrono::system_clock::now().time_since_epoch().count()).below(seedCount)),
      play_(play),
      keepsWindowSize_(!options.size) {
  styleTools();
  if (settings.fullscreen && !options.size) window_.setFullscreen(true);
  start(std::move(play));
  setDesigning(options.designer);
  if (options.firstScreen() != Screen::Ride) goTo(options.firstScreen());
  if (options.screen == Screen::Studio && options.ride) studio().open(*options.ride);
}

void Game::handle(const SDL_Event& event) {
  if (handleWindowEvent(event)) return;
  const Meaning meaning = controls_.read(event, settings_.bindings);
  if (meaning.released && *meaning.released <= Action::Raise)
    play_.session.release(static_cast<Button>(*meaning.released));
  if (meaning.interrupted) play_.session.releaseAll();
  if (settingsPage_.awaiting) return rebind(meaning);
  if (studioIsOpen()) return handleInStudio(event, meaning);
  const bool inMenu = showsMenu();
  if (screen_ == Screen::Ride && !ImGui::GetIO().WantTextInput) steer(meaning);
  if (meaning.menu && inMenu && showsMenu()) queue(*meaning.menu);
}

bool Game::handleWindowEvent(const SDL_Event& event) {
  const SDL_Keycode key =
      event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
  if (event.type == SDL_QUIT && studioIsOpen()) {
    goTo(Screen::Studio);
    studio().press(Shortcut::Quit);
  } else if (event.type == SDL_QUIT) {
    quit_ = true;
  } else if (event.type == SDL_DROPFILE) {
    const std::unique_ptr<char, void (*)(void*)> file(event.drop.file, SDL_free);
    open(file.get());
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED) {
    if (keepsWindowSize_ && !settings_.fullscreen)
      settings_.size = glm::clamp({event.window.data1, event.window.data2},
                                  glm::ivec2{smallestWindow}, glm::ivec2{largestWindow});
  } else if (key == SDLK_F11) {
    settings_.fullscreen = !settings_.fullscreen;
  } else if (key == SDLK_F1) {
    if (screen_ == Screen::Ride && (overlay_ || play_.mode == Mode::Scored))
      setDesigning(!overlay_);
  } else {
    return false;
  }
  return true;
}

void Game::rebind(const Meaning& meaning) {
  const Slot slot = *settingsPage_.awaiting;
  const bool cancelled = meaning.pause || (meaning.menu && meaning.menu->click);
  if (!cancelled && (!meaning.code || controls_.device() != slot.device)) return;
  settingsPage_.awaiting.reset();
  if (!cancelled && !bind(settings_.bindings, slot, *meaning.code))
    notice_ = {
        "That is the only one that another action has. Give that action a second one first."};
}

void Game::queue(const MenuInput& input) {
  const auto onlyPoints = [](const MenuInput& i) { return i.pointer && !i.click && !i.back; };
  if (!menuInputs_.empty() && onlyPoints(menuInputs_.back()) && onlyPoints(input))
    menuInputs_.pop_back();
  menuInputs_.push_back(input);
}

bool Game::showsMenu() const {
  if (screen_ != Screen::Ride) return true;
  return !overlay_ && (play_.mode == Mode::Watch || play_.session.paused() || photo_);
}

void Game::advance(double seconds) {
  clock_ += seconds;
  meter_.addFrame(seconds);
  notice_.secondsLeft -= seconds;
  applySettings(seconds);
  followSelection();
  advanceRide(seconds);
  if (studioIsOpen()) studio().advance(seconds);
  if (play_.mode == Mode::Trial && play_.session.moment().overFor > 1) goTo(Screen::Studio);
  const std::vector<std::string> messages = store_.takeMessages();
  if (!messages.empty()) notice_ = {fmt::format("{}", fmt::join(messages, "  "))};
}

void Game::applySettings(double seconds) {
  if (saveSettingsIn_ && (*saveSettingsIn_ -= seconds) <= 0) close();
  if (settings_ == appliedSettings_) return;
  if (settings_.quality != appliedSettings_.quality)
    stage_.setQuality(qualityOr(settings_.quality));
  if (settings_.fullscreen != appliedSettings_.fullscreen)
    window_.setFullscreen(settings_.fullscreen);
  appliedSettings_ = settings_;
  saveSettingsIn_ = 0.5;  // Not at every step of a slider.
}

void Game::close() {
  if (std::exchange(saveSettingsIn_, std::nullopt) || settings_ != appliedSettings_)
    store_.save(settings_);
}

Scene Game::sceneOf(const Session& session) const {
  const Moment moment = session.moment();
  ViewSettings view = settings_.view;
  view.frontSeat = view.frontSeat && !photo_ && !overlay_ && play_.mode != Mode::Backdrop;
  return {play_.ride, session.chart(),
          moment,     playerCamera(play_.ride, moment, view),
          view,       rgb(liveries.at(settings_.livery).colour)};
}

DrawCounts Game::draw() {
  if (screen_ == Screen::Studio) return drawStudio();
  if (std::exchange(photoWanted_, false)) savePhoto();
  window_.beginFrame();
  const Canvas canvas(window_.fonts());
  const KeyNames keys = controls_.names(settings_.bindings);
  menu_.begin(canvas, menuInputs_.empty() ? MenuInput{} : menuInputs_.front());
  if (!menuInputs_.empty()) menuInputs_.pop_front();
  const bool riding = screen_ == Screen::Ride;
  const Choice choice = riding ? drawRide({canvas, menu_, keys}) : drawMenu({canvas, menu_, keys});
  const Menu::Feedback feedback = menu_.end();
  if (feedback != Menu::Feedback::None)
    stage_.play({feedback == Menu::Feedback::Moved ? CueKind::Move : CueKind::Select});
  drawNotice(canvas, notice_);

  Scene scene = sceneOf(photo_ ? *photo_ : play_.session);
  if (photo_) poseForPhoto(scene, true);
  if (play_.ghost && !photo_) scene.ghost = play_.ghost->moment().pose;
  if (overlay_) overlay_->decorate(scene);
  meter_.counts = stage_.draw(scene, window_.drawableSize(), Window::endFrame);

  if (choice != Choice::None) riding ? chooseOnRide(choice) : chooseInMenu(choice);
  return meter_.counts;
}

void Game::jumpTo(double seconds) {
  if (!play_.session.piloted()) handToBot(play_);
  startOver(std::max(0.0, -seconds));
  // In steps, so that Endless goes from leg to leg.
  const int steps = static_cast<int>(std::ceil(2 * seconds));
  for (int step = 0; step < steps; ++step) advanceRide(seconds / steps);
}

}  // namespace heartline
