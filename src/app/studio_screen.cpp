// The way into the studio, and out to its test rides.
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/platform/desktop.hpp"
#include "heartline/studio/studio.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

/// By the letter on the key, as in any editor; but the digits by their place.
std::optional<Shortcut> shortcutOf(const SDL_Keysym& key) {
  const bool shifted = (key.mod & KMOD_SHIFT) != 0;
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    switch (latinOf(key)) {
      case SDLK_z: return shifted ? Shortcut::Redo : Shortcut::Undo;
      case SDLK_y: return Shortcut::Redo;
      case SDLK_d: return Shortcut::Copy;
      case SDLK_o: return Shortcut::Open;
      case SDLK_s: return shifted ? Shortcut::SaveAs : Shortcut::Save;
      default: return std::nullopt;
    }
  }
  if (key.scancode == SDL_SCANCODE_1) return Shortcut::FreeView;
  if (key.scancode == SDL_SCANCODE_2) return Shortcut::TopView;
  if (key.scancode == SDL_SCANCODE_3) return Shortcut::SideView;
  switch (latinOf(key)) {
    case SDLK_i: return Shortcut::Insert;
    case SDLK_DELETE: return Shortcut::Delete;
    case SDLK_f: return Shortcut::FrameSelection;
    case SDLK_a: return Shortcut::FrameAll;
    case SDLK_t: return Shortcut::TestRide;
    case SDLK_ESCAPE: return Shortcut::Leave;
    default: return std::nullopt;
  }
}

class StudioScreen : public ScreenBase {
 public:
  explicit StudioScreen(Commons& shared)
      : ScreenBase(shared),
        studio_(shared.store.path(ridesFolder), shared.store.path("autosave.toml"),
                shared.patience) {}

  void enter(const std::string& file) override {
    if (!file.empty()) studio_.open(file);
  }
  void arrive(const route::Visit& visit) override {
    visit.frames ? studio_.applyFrames(visit.file, *visit.frames) : enter(visit.file);
  }
  void cover() override { studio_.document().autosave(); }
  bool showsMenu() const override { return false; }
  NoticePlace noticePlace() const override { return NoticePlace::BetweenPanels; }
  std::optional<Scene> scene() override { return studio_.scene(); }

  Route drop(const std::string& file) override {
    studio_.open(file);
    return {};
  }

  Route closeWindow() override {
    studio_.document().autosave();  // The system may not wait for an answer.
    studio_.press(Shortcut::Quit);
    return {};
  }

  Route handle(const SDL_Event& event, const Meaning& meaning) override {
    if (event.type == SDL_TEXTINPUT) commons.window.fonts().need(event.text.text);
    const auto shortcut = event.type == SDL_KEYDOWN ? shortcutOf(event.key.keysym) : std::nullopt;
    const bool fresh = shortcut && (event.key.repeat == 0 || shortcut <= Shortcut::Redo);
    if (fresh && (!ImGui::GetIO().WantTextInput || shortcut == Shortcut::Save))
      studio_.press(*shortcut);
    // The studio needs a mouse, but a gamepad must still get out of it.
    if (event.type == SDL_CONTROLLERBUTTONDOWN && meaning.menu->back)
      studio_.press(Shortcut::Leave);
    return {};
  }

  Route advance(double seconds) override {
    studio_.advance(seconds);
    return {};
  }

  Route draw(const Ui& /*ui*/) override {
    commons.window.fonts().need(studio_.usersWords());
    studio_.units() = commons.settings.units;
    const Studio::Request request = studio_.draw();
    commons.settings.units = studio_.units();
    switch (request) {
      case Studio::Request::None: break;
      case Studio::Request::ShowFolder: showFolder(); break;
      case Studio::Request::Quit: return route::Quit{};
      case Studio::Request::Leave: return route::Back{};
      case Studio::Request::TestRide: return testRide();
    }
    return {};
  }

 private:
  void showFolder() {
    std::string address = onWindows ? "file:///" : "file://";
    for (const char letter : studio_.document().file().parent_path().generic_string())
      address += letter == '/' || letter == ':'
                     ? std::string(1, letter)
                     : fmt::format("%{:02x}", static_cast<unsigned char>(letter));
    if (SDL_OpenURL(address.c_str()) != 0)
      studio_.document().message = {
          "No file manager would open " + studio_.document().file().string(), true};
  }

  route::Load testRide() {
    const Ride& ride = studio_.document().ride();
    return {ride.course.name, [ride, cursor = studio_.cursor()] {
              Play trial(Mode::Trial, ride);
              const int tick = tickAt(ride.motion, cursor);
              // From the very end there would be nothing to ride.
              if (tick < ride.motion.lastTick() - ticksPerSecond)
                trial.excerpt.from = 1.0 * tick / ride.motion.lastTick();
              return route::Board{std::move(trial)};
            }};
  }

  Studio studio_;
};

}  // namespace

ScreenPointer studioScreen(Commons& commons) {
  return std::make_unique<StudioScreen>(commons);
}

}  // namespace heartline
