#include "heartline/app/controls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

namespace heartline {
namespace {

std::optional<MenuInput> menuKey(SDL_Scancode key, std::optional<Action> action) {
  if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_SPACE)
    return MenuInput{.confirm = true};
  if (key == SDL_SCANCODE_ESCAPE) return MenuInput{.back = true};
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (key >= one && key < one + 10) return MenuInput{.digit = (key - one + 1) % 10};
  }
  // The usual keys always work in menus, whatever the player has bound.
  action = actionOf(Bindings{}.keys, key).value_or(action.value_or(Action::View));
  constexpr std::array<glm::ivec2, 4> ways{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
  if (action > Action::Raise) return std::nullopt;
  return MenuInput{ways.at(static_cast<std::size_t>(*action))};
}

Meaning readKey(const SDL_KeyboardEvent& event, const Codes& keys) {
  const SDL_Scancode key = event.keysym.scancode;
  if (key == SDL_SCANCODE_F1) return {.overlay = event.type == SDL_KEYDOWN && event.repeat == 0};
  const std::optional<Action> action = actionOf(keys, key);
  if (event.type == SDL_KEYUP) return {.released = action};
  const std::optional<MenuInput> menu = menuKey(key, action);
  if (event.repeat == 0)
    return {.pressed = action, .menu = menu, .code = key, .pause = key == SDL_SCANCODE_ESCAPE};
  return menu && menu->move != glm::ivec2{0} ? Meaning{.menu = menu} : Meaning{};
}

Meaning readButton(const SDL_ControllerButtonEvent& event, const Codes& buttons) {
  const std::optional<Action> action = actionOf(buttons, event.button);
  if (event.type == SDL_CONTROLLERBUTTONUP) return {.released = action, .source = event.which};
  const auto is = [&](SDL_GameControllerButton button) { return event.button == button; };
  const auto axis = [&](auto less, auto more) {
    return static_cast<int>(is(more)) - static_cast<int>(is(less));
  };
  const MenuInput menu{{axis(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                        axis(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN)},
                       is(SDL_CONTROLLER_BUTTON_A),
                       is(SDL_CONTROLLER_BUTTON_B)};
  return {.pressed = action,
          .menu = menu,
          .code = event.button,
          .pause = is(SDL_CONTROLLER_BUTTON_START),
          .source = event.which};
}

Codes codesOfHalf(int source) {
  const bool left = source == leftKeysSource;
  Codes codes = Bindings{}.keys;
  for (std::array<int, 2>& pair : codes) pair = {left ? pair[1] : pair[0], unbound};
  for (const Action shared : {Action::Restart, Action::View})
    codes.at(static_cast<std::size_t>(shared))[0] = unbound;
  codes.at(static_cast<std::size_t>(Action::Heartbeat)) =
      left ? std::array<int, 2>{SDL_SCANCODE_SPACE, SDL_SCANCODE_E}
           : std::array<int, 2>{SDL_SCANCODE_RETURN, SDL_SCANCODE_RCTRL};
  return codes;
}

std::string keyName(int code) {
  constexpr std::array arrows{"→", "←", "↓", "↑"};
  if (code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP)
    return arrows.at(code - SDL_SCANCODE_RIGHT);
  // The key is chosen by its place, and named by what the player's layout prints on it.
  std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
  std::erase(name, ' ');
  return name.empty() ? fmt::format("Key{}", code) : name;
}

}  // namespace

SDL_Keycode latinOf(const SDL_Keysym& key) {
  const bool onLetter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
  return onLetter && !latin && (key.sym >= 0x80 || key.sym == SDLK_UNKNOWN)
             ? SDLK_a + (key.scancode - SDL_SCANCODE_A)
             : key.sym;
}

std::string buttonName(int code, SDL_GameControllerType type) {
  using Labels = std::array<const char*, 13>;  // The last two are the triggers.
  constexpr Labels usual{"A",  "B",  "X",  "Y",  "Back", "Guide", "Start",
                         "LS", "RS", "LB", "RB", "LT",   "RT"};
  constexpr Labels sony{"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options",
                        "L3",    "R3",     "L1",     "R1",       "L2",    "R2"};
  constexpr Labels nintendo{"B",  "A",  "Y", "X", "Minus", "Home", "Plus",
                            "LS", "RS", "L", "R", "ZL",    "ZR"};
  constexpr std::array arrows{"↑", "↓", "←", "→"};
  constexpr int firstArrow = SDL_CONTROLLER_BUTTON_DPAD_UP;
  Labels labels = usual;
  if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
      type == SDL_CONTROLLER_TYPE_PS5)
    labels = sony;
  if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ||
      type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR)
    labels = nintendo;
  if (code < firstArrow) return labels.at(code);
  if (code == leftTrigger || code == rightTrigger)
    return labels.at(firstArrow + code - leftTrigger);
  return code < firstArrow + 4 ? arrows.at(code - firstArrow) : fmt::format("Button{}", code);
}

Controls::Controls() {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}  // Without it, the keys still work.

Meaning Controls::read(const SDL_Event& event, const Bindings& bindings) {
  switch (event.type) {
    case SDL_KEYDOWN: device_ = Device::Keyboard; [[fallthrough]];
    case SDL_KEYUP: return readKey(event.key, bindings.keys);
    case SDL_CONTROLLERBUTTONDOWN:
      device_ = Device::Gamepad;
      lastPad_ = event.cbutton.which;
      [[fallthrough]];
    case SDL_CONTROLLERBUTTONUP: return readButton(event.cbutton, bindings.buttons);
    case SDL_CONTROLLERAXISMOTION:
      return event.caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT
                 ? readStick(event.caxis)
                 : readTrigger(event.caxis, bindings.buttons);
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which))
        pads_.emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                      Pad{{pad, SDL_GameControllerClose}});
      return {};
    case SDL_CONTROLLERDEVICEREMOVED:
      pads_.erase(event.cdevice.which);
      if (event.cdevice.which != lastPad_) return {};
      return {.interrupted = std::exchange(device_, Device::Keyboard) == Device::Gamepad};
    case SDL_MOUSEMOTION:
      return {.menu = MenuInput{.pointer = Vec2{event.motion.x, event.motion.y},
                                .drag = (event.motion.state & SDL_BUTTON_LMASK) != 0}};
    case SDL_MOUSEBUTTONDOWN:
      device_ = Device::Keyboard;
      return {.menu = MenuInput{.back = event.button.button == SDL_BUTTON_RIGHT,
                                .pointer = Vec2{event.button.x, event.button.y},
                                .click = event.button.button == SDL_BUTTON_LEFT}};
    case SDL_MOUSEWHEEL: return {.menu = MenuInput{{0, -std::clamp(event.wheel.y, -1, 1)}}};
    default:
      return {.interrupted = event.type == SDL_WINDOWEVENT &&
                             (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                              event.window.event == SDL_WINDOWEVENT_MINIMIZED)};
  }
}

Meaning Controls::readStick(const SDL_ControllerAxisEvent& event) {
  // The stick must come most of the way back before it counts again, so one flick is one press.
  // Up and down need more, because a sideways flick is seldom straight.
  constexpr std::array<double, 2> pushed{0.55, 0.7};
  constexpr double returned = 0.3;
  constexpr std::array<std::array<Action, 2>, 2> actions{
      {{Action::Left, Action::Right}, {Action::Raise, Action::Duck}}};
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.axis > SDL_CONTROLLER_AXIS_LEFTY) return {};
  const auto actionAt = [&](int side) { return actions.at(event.axis).at(side > 0 ? 1 : 0); };
  const double tilt = event.value / 32767.0;
  int& side = pad->second.stick[event.axis];
  Meaning meaning{.source = event.which};
  if (side != 0 && side * tilt < returned) meaning.released = actionAt(std::exchange(side, 0));
  if (side != 0 || std::abs(tilt) < pushed.at(event.axis)) return meaning;
  side = tilt < 0 ? -1 : 1;
  device_ = Device::Gamepad;
  lastPad_ = event.which;
  meaning.pressed = actionAt(side);
  meaning.menu.emplace().move[event.axis] = side;
  return meaning;
}

Meaning Controls::readTrigger(const SDL_ControllerAxisEvent& event, const Codes& buttons) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.axis > SDL_CONTROLLER_AXIS_TRIGGERRIGHT) return {};
  const int side = event.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  bool& pulled = pad->second.pulled.at(side);
  if (pulled == (event.value / 32767.0 > (pulled ? 0.2 : 0.4))) return {};
  pulled = !pulled;
  const std::optional<Action> action = actionOf(buttons, leftTrigger + side);
  if (!pulled) return {.released = action, .source = event.which};
  device_ = Device::Gamepad;
  lastPad_ = event.which;
  return {.pressed = action, .code = leftTrigger + side, .source = event.which};
}

SDL_GameController* Controls::padInHand() const {
  const auto pad = pads_.find(lastPad_);
  return pad == pads_.end() ? nullptr : pad->second.handle.get();
}

KeyNames Controls::names(const Bindings& bindings) const {
  const SDL_GameControllerType type =
      padInHand() == nullptr ? SDL_CONTROLLER_TYPE_UNKNOWN : SDL_GameControllerGetType(padInHand());
  return {device_, bindings, [=](Device device, int code) -> std::string {
            if (code == unbound) return "–";
            return device == Device::Keyboard ? keyName(code) : buttonName(code, type);
          }};
}

void Controls::rumble(double strength, double seconds) const {
  if (device_ == Device::Gamepad) rumble(lastPad_, strength, seconds);
}

void Controls::rumble(int source, double strength, double seconds) const {
  const auto pad = pads_.find(source);
  if (pad == pads_.end()) return;
  const auto level = static_cast<Uint16>(65535 * strength);
  SDL_GameControllerRumble(pad->second.handle.get(), level, level,
                           static_cast<Uint32>(1000 * seconds));
}

Meaning meaningInParty(const SDL_Event& event, Meaning meaning) {
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return meaning;
  meaning.pressed = meaning.released = std::nullopt;
  for (const int source : {leftKeysSource, rightKeysSource}) {
    const std::optional<Action> action = actionOf(codesOfHalf(source), event.key.keysym.scancode);
    if (!action || event.key.repeat != 0) continue;
    (event.type == SDL_KEYDOWN ? meaning.pressed : meaning.released) = action;
    meaning.source = source;
  }
  return meaning;
}

std::string keysOfHalf(int source) {
  if (source == rightKeysSource) return "Arrows, Enter";
  return keyName(SDL_SCANCODE_W) + keyName(SDL_SCANCODE_A) + keyName(SDL_SCANCODE_S) +
         keyName(SDL_SCANCODE_D) + ", Space";
}

}  // namespace heartline
