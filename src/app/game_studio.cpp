// The way into the studio, and out to its test rides.
#include <optional>
#include <utility>

#include <imgui.h>

#include "heartline/app/game.hpp"

namespace heartline {
namespace {

/// By the letter on the key, as in any editor; but the digits by their place.
std::optional<Shortcut> shortcutOf(const SDL_Keysym& key) {
  const bool shifted = (key.mod & KMOD_SHIFT) != 0;
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    switch (key.sym) {
      case SDLK_z: return shifted ? Shortcut::Redo : Shortcut::Undo;
      case SDLK_y: return Shortcut::Redo;
      case SDLK_o: return Shortcut::Open;
      case SDLK_s: return shifted ? Shortcut::SaveAs : Shortcut::Save;
      default: return std::nullopt;
    }
  }
  if (key.scancode == SDL_SCANCODE_1) return Shortcut::FreeView;
  if (key.scancode == SDL_SCANCODE_2) return Shortcut::TopView;
  if (key.scancode == SDL_SCANCODE_3) return Shortcut::SideView;
  switch (key.sym) {
    case SDLK_i: return Shortcut::Insert;
    case SDLK_DELETE: return Shortcut::Delete;
    case SDLK_f: return Shortcut::FrameSelection;
    case SDLK_a: return Shortcut::FrameAll;
    case SDLK_t: return Shortcut::TestRide;
    case SDLK_ESCAPE: return Shortcut::Leave;
    default: return std::nullopt;
  }
}

}  // namespace

Studio& Game::studio() {
  return studio_ ? *studio_
                 : studio_.emplace(store_.path(ridesFolder), store_.path("autosave.toml"));
}

void Game::handleInStudio(const SDL_Event& event, const Meaning& meaning) {
  const auto shortcut = event.type == SDL_KEYDOWN ? shortcutOf(event.key.keysym) : std::nullopt;
  const bool fresh = shortcut && (event.key.repeat == 0 || shortcut <= Shortcut::Redo);
  if (screen_ != Screen::Studio) {
    const bool returns =
        meaning.pause || (fresh && shortcut == Shortcut::TestRide && !meaning.pressed);
    return returns || meaning.interrupted ? goTo(Screen::Studio) : steer(meaning);
  }
  if (fresh && (!ImGui::GetIO().WantTextInput || shortcut == Shortcut::Save))
    studio().press(*shortcut);
  // The studio needs a mouse, but a gamepad must still get out of it.
  if (event.type == SDL_CONTROLLERBUTTONDOWN && meaning.menu->back) studio().press(Shortcut::Leave);
}

DrawCounts Game::drawStudio() {
  window_.beginFrame();
  const Studio::Request request = studio().draw();
  drawNotice(Canvas(window_.fonts()), notice_);
  const DrawCounts counts = stage_.draw(studio().scene(), window_.drawableSize(), Window::endFrame);

  if (request == Studio::Request::Quit) quit_ = true;
  if (request == Studio::Request::Leave) goTo(Screen::Title);
  if (request == Studio::Request::TestRide) {
    Play trial(Mode::Trial, studio().document().ride());
    const Motion& motion = trial.ride.motion;
    const int tick = tickAt(motion, studio().cursor());
    // From the very end there would be nothing to ride.
    if (tick < motion.lastTick() - ticksPerSecond)
      trial.excerpt.from = 1.0 * tick / motion.lastTick();
    start(std::move(trial));
  }
  return counts;
}

}  // namespace heartline
