// The whole game: events in, time on, picture out.
#pragma once

#include <deque>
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
  Game(Window& window, Store store, const Settings& settings, Play play,
       const GameOptions& options);

  void handle(const SDL_Event& event);
  void advance(double seconds);
  /// Into the window's back buffer. The menus take one input each time.
  DrawCounts draw();
  /// Saves what is not saved yet.
  void close();

  /// Jumps to that time with the perfect bot riding. Before 0 is the countdown.
  void jumpTo(double seconds);

  bool wantsToQuit() const { return quit_; }
  Screen screen() const { return screen_; }
  const Play& play() const { return play_; }
  const Profile& profile() const { return profile_; }
  const Settings& settings() const { return settings_; }
  const Notice& notice() const { return notice_; }

 private:
  // game.cpp: input, settings and the picture.
  bool handleWindowEvent(const SDL_Event& event);
  void rebind(const Meaning& meaning);
  void queue(const MenuInput& input);
  bool showsMenu() const;
  void applySettings(double seconds);
  Scene sceneOf(const Session& session) const;

  // game_menus.cpp: everything between rides.
  void goTo(Screen screen);
  void stock(Shelf shelf);
  Choice drawMenu(const Ui& ui);
  void chooseInMenu(Choice choice);
  void chooseOnShelf(Choice choice);
  void followSelection();
  void open(const std::string& file);

  // game_ride.cpp: a ride, from its start to its results.
  void start(Play play);
  void startTour(const TourRide& ride);
  void startOver(double countdown);
  void prepareNextLeg();
  void steer(const Meaning& meaning);
  void advanceRide(double seconds);
  void conclude();
  const TourRide* nextOnTour() const;
  Choice drawRide(const Ui& ui);
  void chooseOnRide(Choice choice);
  void savePhoto();
  void setDesigning(bool designing);
  void redesign(Course course);

  // game_studio.cpp: the way into the studio, and out to its test rides.
  Studio& studio();
  bool studioIsOpen() const { return screen_ == Screen::Studio || play_.mode == Mode::Trial; }
  void handleInStudio(const SDL_Event& event, const Meaning& meaning);
  DrawCounts drawStudio();

  Window& window_;
  Store store_;
  TourRides tour_;
  Profile profile_;
  Settings settings_;
  Settings appliedSettings_;
  std::optional<double> saveSettingsIn_;  ///< Seconds.
  Controls controls_;
  Stage stage_;

  Screen screen_ = Screen::Ride;
  Screen home_ = Screen::Title;  ///< Where leaving the ride leads.
  Menu menu_;
  std::deque<MenuInput> menuInputs_;
  Shelf shelf_;
  std::optional<int> previewed_;
  SettingsPage settingsPage_;
  Date today_;
  int seed_;
  double clock_ = 0;
  Notice notice_;

  Play play_;
  std::optional<Verdict> verdict_;
  std::optional<Session> photo_;    ///< The run at its best moment, once the results are up.
  std::optional<Overlay> overlay_;  ///< While it is open.
  FrameMeter meter_;
  std::optional<Studio> studio_;  ///< Made when first wanted.
  bool keepsWindowSize_;
  bool photoWanted_ = false;
  bool designed_ = false;  ///< The overlay has been open in this run, so it sets no record.
  bool quit_ = false;
};

/// What the options ask for. Throws FileError.
Play firstPlay(const GameOptions& options);

/// Opens the window and plays until the player quits, or saves the screenshot.
void run(const GameOptions& options);

}  // namespace heartline
