// What a screen is. Each is a class that only its own source file can see, so none can reach
// another's state.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "commons.hpp"
#include "route.hpp"

namespace heartline {

using route::Route;

class ScreenBase {
 public:
  explicit ScreenBase(Commons& shared) : commons(shared) {}
  ScreenBase(const ScreenBase&) = delete;
  ScreenBase& operator=(const ScreenBase&) = delete;
  virtual ~ScreenBase() = default;

  /// The player has chosen to come here, perhaps with a file to open.
  virtual void enter(const std::string& /*file*/) {}
  virtual void arrive(const route::Visit& visit) { enter(visit.file); }
  /// Another screen has been opened over this one.
  virtual void cover() {}
  /// That screen has gone again.
  virtual void uncover(Screen /*gone*/) {}

  // These go to the screen on top.
  /// Takes an event that must not also work the menu.
  virtual bool swallows(const SDL_Event& /*event*/, const Meaning& /*meaning*/) { return false; }
  virtual Route handle(const SDL_Event& /*event*/, const Meaning& /*meaning*/) { return {}; }
  virtual Route advance(double /*seconds*/) { return {}; }
  virtual Route draw(const Ui& ui) = 0;
  virtual Route drop(const std::string& file) { return route::toFile(file); }
  virtual Route closeWindow() { return route::Quit{}; }
  /// Whether `menu` should be given input.
  virtual bool showsMenu() const { return true; }
  /// Whether the player has their hands full with a ride.
  virtual bool isRiding() const { return false; }
  virtual bool takesText() const { return false; }
  virtual bool makesItsOwnSound() const { return false; }
  /// Where a notice covers nothing that must be read.
  virtual NoticePlace noticePlace() const { return NoticePlace::TopRight; }

  // A screen with none of these has those of the screen beneath, or the backdrop's.
  virtual const Play* play() const { return nullptr; }
  virtual std::optional<Scene> scene() { return std::nullopt; }
  /// Of a screen with a play.
  virtual void jumpTo(double /*seconds*/) {}

  Menu menu;

 protected:
  Commons& commons;
};

using ScreenPointer = std::unique_ptr<ScreenBase>;

ScreenPointer titleScreen(Commons& commons);
ScreenPointer endlessScreen(Commons& commons);
ScreenPointer tourScreen(Commons& commons);
ScreenPointer endingScreen(Commons& commons);
ScreenPointer dailyScreen(Commons& commons);
ScreenPointer challengesScreen(Commons& commons);
ScreenPointer lobbyScreen(Commons& commons);
/// My rides, Replays, Songs or Coasters.
ScreenPointer shelfScreen(Commons& commons, Screen which);
ScreenPointer songScreen(Commons& commons);
ScreenPointer settingsScreen(Commons& commons);
ScreenPointer studioScreen(Commons& commons);
ScreenPointer loadingScreen(Commons& commons, route::Load load, double patience);
/// Its park is built already.
ScreenPointer rideScreen(Commons& commons, route::Board board);
ScreenPointer partyScreen(Commons& commons, route::Board board);

}  // namespace heartline
