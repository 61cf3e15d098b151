// One ride on the screen: events in, time on, picture out.
#pragma once

#include "heartline/app/options.hpp"
#include "heartline/app/window.hpp"
#include "heartline/render/renderer.hpp"
#include "heartline/studio/overlay.hpp"

namespace heartline {

class Game {
 public:
  Game(Window& window, Ride ride, const GameOptions& options);

  void handle(const SDL_Event& event);
  void advance(double seconds) { session_.advance(seconds); }
  /// Into the window's back buffer.
  DrawCounts draw();

  /// Jumps to that time with the perfect bot riding. Before 0 is the countdown.
  void jumpTo(double seconds);

  bool wantsToQuit() const { return quit_; }
  const Ride& ride() const { return ride_; }
  const Session& session() const { return session_; }

 private:
  void handleCommand(SDL_Keycode key);
  void setDesigning(bool designing);

  Window& window_;
  Ride ride_;
  Session session_;
  Renderer renderer_;
  std::optional<Overlay> overlay_;  ///< Made when first opened.
  bool designing_ = false;
  bool quit_ = false;
};

/// Opens the window and plays until the player quits, or saves the screenshot.
void run(const GameOptions& options);

}  // namespace heartline
