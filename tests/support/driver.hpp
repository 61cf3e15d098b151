// Drives the whole game as a player does: through SDL's event queue, a frame at a time.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include <SDL.h>

#include "heartline/app/game.hpp"
#include "support/support.hpp"

namespace heartline::test {

class Driver {
 public:
  /// `home` is the player's folder. With no options the game starts on its title.
  explicit Driver(const std::filesystem::path& home, const GameOptions& options = {},
                  const glm::ivec2& size = {320, 240});

  /// Handles the events, lets the time pass, and draws.
  void frame(double seconds = 0.01);
  /// The same, with no picture.
  void wait(double seconds);

  static void key(SDL_Scancode code, bool down, Uint16 modifiers = 0);
  /// A frame for each.
  void tap(std::initializer_list<SDL_Scancode> codes, Uint16 modifiers = 0);
  void click(const glm::ivec2& at);
  /// On the words of one of ImGui's own widgets, which do not read the mouse from events.
  void clickTool(const std::string& words);
  /// Makes the perfect bot's moves, and waits for the results. `speed` is the ride's.
  void rideWell(double speed = 1, const std::function<void(Button, bool)>& hold = holdKey);
  static void holdKey(Button button, bool down);
  /// To the end of the run, with no press but those that time waits for.
  void rideBadly(const std::function<void(Button, bool)>& hold = holdKey);
  void drop(const std::string& file);

  const Session& session() const { return game.play().session; }

  Window window;
  Game game;
};

/// A gamepad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
 public:
  VirtualPad();
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad();

  void hold(SDL_GameControllerButton button, bool down);
  void tap(SDL_GameControllerButton button);
  /// From -1 to 1.
  void tilt(SDL_GameControllerAxis axis, double amount);

  int rumbles() const { return rumbles_; }

 private:
  int rumbles_ = 0;
  int index_;
  SDL_Joystick* joystick_;
};

}  // namespace heartline::test
