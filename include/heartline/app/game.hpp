// The whole game: events in, time on, picture out.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "heartline/app/controls.hpp"
#include "heartline/app/options.hpp"
#include "heartline/app/stage.hpp"
#include "heartline/app/window.hpp"
#include "heartline/files/store.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/studio/overlay.hpp"
#include "heartline/studio/studio.hpp"
#include "heartline/ui/hud.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

class Game {
 public:
  /// `play` is what the first screen shows, or rides behind it.
  Game(Window& window, Store store, const Settings& settings, const Play& play,
       const GameOptions& options);
  Game(Game&& other) noexcept;
  ~Game();

  void handle(const SDL_Event& event);
  void advance(double seconds);
  /// Into the window's back buffer. The menus take one input each time.
  DrawCounts draw();
  /// Saves what is not saved yet.
  void close();

  /// Jumps to that time with the perfect bot riding. Before 0 is the countdown.
  void jumpTo(double seconds);

  bool wantsToQuit() const;
  Screen screen() const;
  /// The ride under way, or else the one behind the menus.
  const Play& play() const;
  const Profile& profile() const;
  const Logbook& logbook() const;
  const Settings& settings() const;
  const Notice& notice() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// What the options ask for. Throws FileError.
Play firstPlay(const GameOptions& options);

/// Opens the window and plays until the player quits, or saves the screenshot.
void run(const GameOptions& options);

}  // namespace heartline
