#include "heartline/app/game.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <imgui.h>

#include "heartline/design/bots.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/ui/hud.hpp"

namespace heartline {
namespace {

/// By position on the keyboard, so that WASD holds on any layout.
std::optional<Button> buttonOf(SDL_Scancode key) {
  switch (key) {
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A: return Button::Left;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D: return Button::Right;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S: return Button::Duck;
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W: return Button::Raise;
    default: return std::nullopt;
  }
}

Quality chosenQuality(const GameOptions& options) {
  return options.quality.value_or(options.screenshot ? Quality::High : qualityFor(rendererName()));
}

}  // namespace

Game::Game(Window& window, Ride ride, const GameOptions& options)
    : window_(window),
      ride_(std::move(ride)),
      session_(chartOf(ride_)),
      quality_(chosenQuality(options)),
      renderer_(quality_) {
  if (!options.screenshot) speaker_.emplace();
  showPark();
  styleTools();
  if (options.autoplay || options.benchmark) session_.setPilot(perfectInputs(session_.chart()));
  setDesigning(options.designer);
}

void Game::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) quit_ = true;
  if (event.type == SDL_DROPFILE) {
    const std::unique_ptr<char, void (*)(void*)> file(event.drop.file, SDL_free);
    open(file.get());
  }
  // SDL also sends a key-up for each held key when the focus goes.
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
      !session_.piloted() && !session_.over()) {
    session_.pause();
  }
  if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;

  const std::optional<Button> button = buttonOf(event.key.keysym.scancode);
  if (event.type == SDL_KEYUP) {
    if (button) session_.release(*button);
  } else if (!ImGui::GetIO().WantTextInput) {
    button ? session_.press(*button) : handleCommand(event.key.keysym.sym);
  }
}

void Game::advance(double seconds) {
  session_.advance(seconds);
  notice_.secondsLeft -= seconds;
  if (!speaker_) return;
  cues_.clear();
  listener_.hear(session_, cues_);
  for (const Cue& cue : cues_) speaker_->send(cue);
  speaker_->send(ambienceOf(ride_, session_));
}

void Game::open(const std::string& file) {
  try {
    ride_ = loadRide(file).ride;
  } catch (const FileError& error) {
    notice_ = {error.what()};
    return;
  }
  const bool piloted = session_.piloted();
  notice_ = {};
  session_ = Session(chartOf(ride_));
  if (piloted) session_.setPilot(perfectInputs(session_.chart()));
  showPark();
  overlay_.reset();
  setDesigning(designing_);
}

void Game::showPark() {
  auto park = std::make_unique<Park>(ride_, loadTheme(ride_.course.theme), quality_);
  park->prepare();
  if (speaker_) speaker_->send(songOf(park->site().theme.tune));
  renderer_.show(std::move(park), true);
}

void Game::redesign(Course course) {
  const bool reshaped = course.shape != ride_.course.shape;
  try {
    ride_ = bake(std::move(course));
  } catch (const std::invalid_argument& error) {
    notice_ = {error.what()};
    return;
  }
  overlay_->measure(ride_);
  if (!reshaped) return renderer_.reframe(ride_);
  const double seconds = secondsOf(session_.state().tick);
  session_ = Session(chartOf(ride_));
  session_.setForgiving(true);
  jumpTo(seconds);
  session_.pause();
  showPark();
}

void Game::handleCommand(SDL_Keycode key) {
  const double countIn = designing_ ? 0 : Session::resumeCountdown;
  switch (key) {
    case SDLK_r: session_.restart(0); break;
    case SDLK_v: view_.frontSeat = !view_.frontSeat; break;
    case SDLK_F1: setDesigning(!designing_); break;
    case SDLK_F11: window_.toggleFullscreen(); break;
    case SDLK_q: quit_ = session_.paused() || session_.over(); break;
    case SDLK_RETURN:
    case SDLK_SPACE:
      if (session_.over()) session_.restart(0);
      if (session_.paused()) session_.resume(countIn);
      break;
    case SDLK_ESCAPE:
      if (!session_.over()) session_.paused() ? session_.resume(countIn) : session_.pause();
      break;
    default: break;
  }
}

void Game::setDesigning(bool designing) {
  designing_ = designing;
  session_.setForgiving(designing);
  if (designing && !overlay_) overlay_.emplace(ride_);
}

DrawCounts Game::draw() {
  window_.beginFrame();
  if (!designing_) {
    const Canvas canvas(window_.fonts());
    drawHud(canvas, ride_, session_);
    drawMessages(canvas, ride_, session_);
  } else if (auto course = overlay_->draw(ride_, session_)) {
    redesign(std::move(*course));
  }
  drawNotice(Canvas(window_.fonts()), notice_);

  const Moment moment = session_.moment();
  Scene scene{ride_, session_.chart(), moment, playerCamera(ride_, moment, view_), view_};
  if (designing_) overlay_->decorate(scene);
  const DrawCounts counts = renderer_.draw(scene, window_.drawableSize());
  Window::endFrame();
  return counts;
}

void Game::watch(const Replay& replay) {
  session_ = Session(replay.chart);
  session_.setPilot(replay.inputs);
}

void Game::jumpTo(double seconds) {
  if (!session_.piloted()) session_.setPilot(perfectInputs(session_.chart()));
  session_.restart(std::max(0.0, -seconds));
  session_.advance(std::max(0.0, seconds));
}

}  // namespace heartline
