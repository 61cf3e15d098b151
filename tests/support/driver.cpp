#include "support/driver.hpp"

#include <filesystem>
#include <string>
#include <utility>

#include <glad/gl.h>
#include <imgui_internal.h>

#include "heartline/proof/bots.hpp"
#include "support/reading.hpp"

namespace heartline::test {
namespace {

Game gameIn(Window& window, const std::filesystem::path& home, GameOptions options) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none-such", SDL_HINT_OVERRIDE);
  SDL_setenv("XDG_MUSIC_DIR", home.string().c_str(), 1);
  options.quality = options.quality.value_or(Quality::Low);
  Store store(home);
  const Settings settings = store.loadSettings();
  return {window, std::move(store), settings, firstPlay(options), options};
}

int attachPad(int* rumbles) {
  SDL_VirtualJoystickDesc pad{};
  pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
  pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
  pad.naxes = SDL_CONTROLLER_AXIS_MAX;
  pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
  pad.userdata = rumbles;
  pad.Rumble = [](void* count, Uint16 low, Uint16 /*high*/) {
    *static_cast<int*>(count) += low > 0 ? 1 : 0;
    return 0;
  };
  return SDL_JoystickAttachVirtualEx(&pad);
}

}  // namespace

Driver::Driver(const std::filesystem::path& home, const GameOptions& options,
               const glm::ivec2& size)
    : window(size, Window::Kind::Offscreen), game(gameIn(window, home, options)) {
  glEnable(GL_RASTERIZER_DISCARD);  // Words are read from ImGui's lists, and pixels seldom at all.

#if IMGUI_VERSION_NUM >= 19200
                                    // An atlas that grew in the middle of a frame would move the
                                    // letters that tests read back.
  window.beginFrame();
  ImFontAtlasTextureRepack(ImGui::GetIO().Fonts, 2048, 2048);
  Window::endFrame();
#endif
  frame(0);
}

void Driver::wait(double seconds) {
  while (const auto event = Window::poll()) game.handle(*event);
  game.advance(seconds);
}

void Driver::frame(double seconds) {
  wait(seconds);
  game.draw();
}

void Driver::key(SDL_Scancode code, bool down, Uint16 modifiers) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym = {code, SDL_GetKeyFromScancode(code), modifiers, 0};
  SDL_PushEvent(&event);
}

void Driver::tap(std::initializer_list<SDL_Scancode> codes, Uint16 modifiers) {
  for (const SDL_Scancode code : codes) {
    key(code, true, modifiers);
    key(code, false, modifiers);
    frame();
  }
}

void Driver::click(const glm::ivec2& at) {
  SDL_Event event{};
  event.button.button = SDL_BUTTON_LEFT;
  event.button.x = at.x;
  event.button.y = at.y;
  for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    event.type = type;
    SDL_PushEvent(&event);
  }
  frame();
}

void Driver::clickTool(const std::string& words) {
  struct Mouse {
    Vec2 at;
    bool down;
  } mouse{placeOf(words).centre(), false};
  ImGuiContextHook hook;
  hook.Type = ImGuiContextHookType_NewFramePre;
  hook.UserData = &mouse;
  hook.Callback = [](ImGuiContext* context, ImGuiContextHook* self) {
    const Mouse& now = *static_cast<Mouse*>(self->UserData);
    context->IO.MousePos = {static_cast<float>(now.at.x), static_cast<float>(now.at.y)};
    context->IO.MouseDown[0] = now.down;
  };
  const ImGuiID id = ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
  for (const bool down : {false, true, false, false}) {
    mouse.down = down;
    frame();
  }
  ImGui::RemoveContextHook(ImGui::GetCurrentContext(), id);
}

void Driver::holdKey(Button button, bool down) {
  constexpr std::array codes{SDL_SCANCODE_A, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_W};
  key(codes.at(static_cast<std::size_t>(button)), down);
}

void Driver::rideWell(double speed, const std::function<void(Button, bool)>& hold) {
  wait(session().countdown());
  const std::vector<Input> inputs = perfectInputs(session().chart());
  Input held;
  for (int next = 0; next < std::ssize(inputs) && !session().over(); wait(secondsOf(1) / speed)) {
    // Where time waits for a lesson, the bot's next moves are made sooner.
    if (next > session().state().tick && game.play().coach.pace > 0) continue;
    const Input input = inputs[next++];
    for (int edge = 0; input.steer != 0 && edge < 2; ++edge)
      hold(input.steer < 0 ? Button::Left : Button::Right, edge == 0);
    if (input.duck != held.duck) hold(Button::Duck, input.duck);
    if (input.raise != held.raise) hold(Button::Raise, input.raise);
    held = input;
  }
  frame(2);
}

void Driver::rideBadly(const std::function<void(Button, bool)>& hold) {
  for (int frames = 0; frames < 3000 && !session().over(); ++frames) {
    if (game.play().coach.pace == 0) {
      const Button button = frames % 2 == 0 ? Button::Left : Button::Duck;
      hold(button, true);
      hold(button, false);
    }
    wait(0.1);
  }
}

void Driver::drop(const std::string& file) {
  SDL_Event event{};
  event.type = SDL_DROPFILE;
  event.drop.file = SDL_strdup(file.c_str());
  game.handle(
      event);  // The SDL2 that is built on SDL3 cannot queue a drop that a program has made.
  frame();
}

VirtualPad::VirtualPad() : index_(attachPad(&rumbles_)), joystick_(SDL_JoystickOpen(index_)) {}

VirtualPad::~VirtualPad() {
  SDL_JoystickClose(joystick_);
  SDL_JoystickDetachVirtual(index_);
}

void VirtualPad::hold(SDL_GameControllerButton button, bool down) {
  SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
  SDL_JoystickUpdate();
}

void VirtualPad::tap(SDL_GameControllerButton button) {
  hold(button, true);
  hold(button, false);
}

void VirtualPad::tilt(SDL_GameControllerAxis axis, double amount) {
  SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(32767 * amount));
  SDL_JoystickUpdate();
}

}  // namespace heartline::test
