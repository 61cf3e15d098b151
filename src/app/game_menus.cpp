// The game between rides: the title, the lists and the settings.
#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "heartline/app/game.hpp"
#include "heartline/app/shelves.hpp"

namespace heartline {
namespace {

bool isShelf(Screen screen) {
  return screen == Screen::Tour || screen == Screen::Daily || screen == Screen::MyRides ||
         screen == Screen::Replays;
}

}  // namespace

void Game::goTo(Screen screen) {
  const bool fromRide = std::exchange(screen_, screen) == Screen::Ride;
  menu_.reset();
  today_ = dateOf(std::chrono::system_clock::now());
  if (screen == Screen::Ride || (screen == Screen::Settings && play_.mode != Mode::Backdrop))
    return;
  if (play_.mode != Mode::Backdrop) {
    setDesigning(false);
    verdict_.reset();
    photo_.reset();
    play_ = Play(Mode::Backdrop, std::move(play_.ride));
    stage_.show(play_.ride);
  }
  screen == Screen::Studio ? play_.session.pause() : play_.session.resume(0);
  const int selected = shelf_.selected;
  const std::string title = shelf_.title;
  if (screen == Screen::Tour) stock(tourShelf(tour_, profile_));
  if (screen == Screen::Daily) stock(dailyShelf(today_));
  if (screen == Screen::MyRides) stock(ridesShelf(store_.path(ridesFolder)));
  if (screen == Screen::Replays) stock(replaysShelf(contentsOf(store_.path(replaysFolder))));
  if (fromRide && title == shelf_.title && selected < std::ssize(shelf_.cards))
    shelf_.selected = selected;
  followSelection();
}

void Game::stock(Shelf shelf) {
  shelf_ = std::move(shelf);
  previewed_.reset();
}

/// Opens the selected card, and has its ride take over the backdrop as soon as its park is built.
void Game::followSelection() {
  if (play_.mode != Mode::Backdrop || screen_ == Screen::Studio) return;
  if (stage_.prepared()) {
    play_ = Play(Mode::Backdrop, stage_.showPrepared());
    play_.session.resume(0);
    seek(play_, 0.15 * play_.ride.motion.duration());
  }
  if (!isShelf(screen_) || shelf_.cards.empty()) return;
  if (std::exchange(previewed_, shelf_.selected) != shelf_.selected)
    shelf_.preview = previewOf(shelf_.cards[shelf_.selected], today_);
  const std::optional<Ride>& ride = shelf_.preview.ride;
  if (ride && !stage_.preparing() && ride->course != play_.ride.course)
    stage_.prepare([copy = *ride] { return copy; });
}

Choice Game::drawMenu(const Ui& ui) {
  const int medals = medalCount(profile_);
  if (isShelf(screen_))
    return drawShelf(ui, shelf_, profile_, settings_.view.reducedMotion ? 0 : clock_);
  if (screen_ == Screen::Endless) return drawEndless(ui, seed_, bestOf(profile_, endlessKey));
  if (screen_ == Screen::Settings) return drawSettings(ui, settingsPage_, settings_, medals);
  return drawTitle(
      ui,
      {tour_[suggestedRide(tour_, profile_)].name, medals,
       topMedal * static_cast<int>(tour_.size()), dateText(today_), profile_.bests.empty()},
      settings_.view);
}

void Game::chooseInMenu(Choice choice) {
  constexpr std::array<std::pair<Choice, Screen>, 7> doors{{{Choice::Tour, Screen::Tour},
                                                            {Choice::Endless, Screen::Endless},
                                                            {Choice::Daily, Screen::Daily},
                                                            {Choice::MyRides, Screen::MyRides},
                                                            {Choice::Replays, Screen::Replays},
                                                            {Choice::Settings, Screen::Settings},
                                                            {Choice::Studio, Screen::Studio}}};
  for (const auto& [door, screen] : doors) {
    if (choice == door) return goTo(screen);
  }
  if (choice == Choice::Back)
    return goTo(play_.mode == Mode::Backdrop ? Screen::Title : Screen::Ride);
  home_ = screen_;
  if (isShelf(screen_)) return chooseOnShelf(choice);
  if (choice == Choice::Quit) quit_ = true;
  if (choice == Choice::Shuffle)
    seed_ = Random(seed_ + static_cast<std::uint64_t>(1000 * clock_)).below(seedCount);
  if (choice != Choice::Ride) return;
  screen_ == Screen::Endless ? start(endlessPlay(seed_))
                             : startTour(tour_[suggestedRide(tour_, profile_)]);
}

void Game::chooseOnShelf(Choice choice) {
  const Preview& preview = shelf_.preview;
  if (choice == Choice::Rework) {
    studio().open(shelf_.cards[shelf_.selected].source);
    return goTo(Screen::Studio);
  }
  if (preview.replay)
    return start(Play(choice == Choice::Watch ? Mode::Watch : Mode::Scored, *preview.replay));
  Play play(choice == Choice::Practise ? Mode::Practice : Mode::Scored, *preview.ride);
  if (play.mode == Mode::Scored) play.recordKey = preview.recordKey;
  start(std::move(play));
}

/// Rides a dropped file or offers a dropped replay; or says why not, and carries on.
void Game::open(const std::string& file) {
  if (studioIsOpen()) {
    goTo(Screen::Studio);
    return studio().open(file);
  }
  Preview preview = previewOf({"", file}, today_);
  if (!preview.ride) {
    notice_ = {preview.remark};
    return;
  }
  notice_ = {};
  settingsPage_.awaiting.reset();
  home_ = Screen::Title;
  if (preview.replay) {
    goTo(Screen::Replays);
    stock(replaysShelf({file}));
    return followSelection();
  }
  Play play(Mode::Scored, std::move(*preview.ride));
  play.recordKey = preview.recordKey;
  const bool designing = overlay_.has_value();
  start(std::move(play));
  setDesigning(designing);
}

}  // namespace heartline
