// One ride on the screen: events in, time on, picture out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "heartline/app/options.hpp"
#include "heartline/app/window.hpp"
#include "heartline/audio/listener.hpp"
#include "heartline/audio/speaker.hpp"
#include "heartline/render/renderer.hpp"
#include "heartline/sim/replay.hpp"
#include "heartline/studio/overlay.hpp"
#include "heartline/ui/hud.hpp"

namespace heartline {

class Game {
 public:
  Game(Window& window, Ride ride, const GameOptions& options);

  void handle(const SDL_Event& event);
  void advance(double seconds);
  /// Into the window's back buffer.
  DrawCounts draw();

  /// Jumps to that time with the perfect bot riding. Before 0 is the countdown.
  void jumpTo(double seconds);
  void watch(const Replay& replay);

  bool wantsToQuit() const { return quit_; }
  const Ride& ride() const { return ride_; }
  const Session& session() const { return session_; }
  const Notice& notice() const { return notice_; }

 private:
  /// Rides a dropped file, or says why not and carries on.
  void open(const std::string& file);
  void redesign(Course course);
  void showPark();
  void handleCommand(SDL_Keycode key);
  void setDesigning(bool designing);

  Window& window_;
  Ride ride_;
  Session session_;
  Quality quality_;
  ViewSettings view_;
  Renderer renderer_;
  Notice notice_;
  std::optional<Speaker> speaker_;
  Listener listener_;
  std::vector<Cue> cues_;
  std::optional<Overlay> overlay_;  ///< Made when first opened.
  bool designing_ = false;
  bool quit_ = false;
};

/// Opens the window and plays until the player quits, or saves the screenshot.
void run(const GameOptions& options);

}  // namespace heartline
