// Keyboard, mouse and gamepads, read as what the player means.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include <SDL.h>

#include "heartline/ui/menu.hpp"

namespace heartline {

/// The keyboard and mouse, as a source of input. A gamepad's is SDL's id for it.
inline constexpr int keyboardSource = -1;
/// In a party, the keys round WASD and those round the arrows.
inline constexpr int leftKeysSource = -2;
inline constexpr int rightKeysSource = -3;

/// One event can mean several things. The screen that is showing takes what it has a use for.
struct Meaning {
  std::optional<Action> pressed{};
  std::optional<Action> released{};
  std::optional<MenuInput> menu{};
  std::optional<int> code{};  ///< The key or button itself, for rebinding.
  bool pause = false;
  bool interrupted = false;  ///< The window has lost the focus, or a gamepad has gone.
  bool overlay = false;
  int source = keyboardSource;

  /// Whether a menu would act on it.
  bool navigates() const {
    return menu && (menu->move != glm::ivec2{0} || menu->confirm || menu->back);
  }
};

/// The same event for a party, in which each half of the keyboard is a source with keys of its own.
Meaning meaningInParty(const SDL_Event& event, Meaning meaning);
/// The keys of a half, as the player's layout prints them.
std::string keysOfHalf(int source);

/// The key's own letter if it has a Latin one, and else the one that an English keyboard has there.
SDL_Keycode latinOf(const SDL_Keysym& key);

/// The codes of a gamepad's triggers, which are bound as buttons are.
inline constexpr int leftTrigger = 100;
inline constexpr int rightTrigger = 101;

/// What is printed on that kind of gamepad.
std::string buttonName(int code, SDL_GameControllerType type);

/// SDL's video must be running for its whole life.
class Controls {
 public:
  Controls();

  Meaning read(const SDL_Event& event, const Bindings& bindings);

  bool has(int pad) const { return pads_.contains(pad); }

  /// The one used last.
  Device device() const { return device_; }
  KeyNames names(const Bindings& bindings) const;

  /// Shakes the gamepad, if the player is using one. `strength` is from 0 to 1.
  void rumble(double strength, double seconds) const;
  /// That one, whether or not it was used last.
  void rumble(int source, double strength, double seconds) const;

 private:
  struct Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> handle;
    glm::ivec2 stick{0};  ///< -1, 0 or 1 on each axis.
    std::array<bool, 2> pulled{};
  };

  Meaning readStick(const SDL_ControllerAxisEvent& event);
  Meaning readTrigger(const SDL_ControllerAxisEvent& event, const Codes& buttons);
  SDL_GameController* padInHand() const;

  std::map<SDL_JoystickID, Pad> pads_;
  SDL_JoystickID lastPad_ = -1;
  Device device_ = Device::Keyboard;
};

}  // namespace heartline
