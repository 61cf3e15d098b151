#include "trail.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace heartline {
namespace {

ScreenPointer makeScreen(Commons& commons, Screen screen) {
  switch (screen) {
    case Screen::Title: return titleScreen(commons);
    case Screen::Tour: return tourScreen(commons);
    case Screen::Ending: return endingScreen(commons);
    case Screen::Endless: return endlessScreen(commons);
    case Screen::Settings: return settingsScreen(commons);
    case Screen::Studio: return studioScreen(commons);
    case Screen::Song: return songScreen(commons);
    case Screen::Daily: return dailyScreen(commons);
    case Screen::Party: return lobbyScreen(commons);
    case Screen::Challenges: return challengesScreen(commons);
    default: return shelfScreen(commons, screen);
  }
}

/// Where the screen leaves room for the rider, from -1 at the left to 1 at the right.
double riderAcross(Screen screen) {
  switch (screen) {
    case Screen::Title:
    case Screen::Settings:
    case Screen::Ending:
    case Screen::Endless: return 0.62;
    case Screen::Challenges: return 1;
    case Screen::Party: return 1.3;
    case Screen::Tour: return -0.62;
    default: return -0.15;  // Between a list and its card.
  }
}

}  // namespace

Trail::Trail(Commons& commons) : commons_(commons), places_{Screen::Title} {
  screens_[Screen::Title] = titleScreen(commons);
}

bool Trail::holds(Screen screen) const {
  return std::count(places_.begin(), places_.end(), screen) > 0;
}

ScreenBase* Trail::rider() const {
  return holds(Screen::Ride) ? screens_.at(Screen::Ride).get() : nullptr;
}

Scene Trail::scene() const {
  for (std::size_t i = places_.size(); i-- > 0;) {
    if (const std::optional<Scene> own = screens_.at(places_[i])->scene()) return *own;
  }
  const Session& shown = commons_.backdrop.shown();
  Scene scene = commons_.sceneOf(commons_.backdrop.play().ride, shown, true);
  if (!takes().empty())
    film(scene, takes(), riderAcross(place()), place() == Screen::Tour ? 0.36 : 0);
  if (place() != Screen::Challenges) commons_.fillTrain(scene, shown);
  return scene;
}

std::span<const Take> Trail::takes() const {
  // The garage is there, so the rider and the car stay in view.
  static const std::array portrait{Take{0, INT_MAX, Rig::Lead, xAxis}};
  if (commons_.backdrop.play().mode != Mode::Backdrop || commons_.settings.view.reducedMotion ||
      commons_.stage.takes().empty())
    return {};
  return place() == Screen::Challenges ? portrait : commons_.stage.takes();
}

void Trail::follow(Route next, double patience) {
  if (std::holds_alternative<route::Stay>(next)) return;
  if (auto* load = std::get_if<route::Load>(&next)) {
    if (place() == Screen::Loading) pop();
    screens_[Screen::Loading] = loadingScreen(commons_, std::move(*load), patience);
    push(Screen::Loading);
    next = top().advance(0);  // A quick load is never seen.
  }
  if (std::holds_alternative<route::Quit>(next)) quit_ = true;
  if (const auto* to = std::get_if<route::Visit>(&next)) visit(*to);
  if (auto* to = std::get_if<route::Board>(&next)) board(std::move(*to));
  if (std::holds_alternative<route::Back>(next) && places_.size() > 1) {
    const Screen gone = place();
    pop();
    top().uncover(gone);
  }
  if (rider() == nullptr && place() != Screen::Loading)
    commons_.backdrop.settle(commons_.stage, patience);
}

ScreenBase& Trail::host() {
  while (holds(Screen::Studio) && place() != Screen::Studio) follow(route::Back{});
  return top();
}

/// Settings opens over whatever asked for it, a song, a park or an old ghost over what leads to
/// one, and the others from the title.
void Trail::visit(const route::Visit& visit) {
  const auto leadsThere = [&] {
    const bool listed = visit.screen == Screen::Songs || visit.screen == Screen::Song ||
                        visit.screen == Screen::Coasters;
    return visit.screen == Screen::Settings ||
           (visit.screen == Screen::Replays && place() == Screen::Tour) ||
           (listed && (place() == Screen::MyRides || place() == Screen::Songs));
  };
  while (places_.size() > 1 && !leadsThere()) pop();
  if (!screens_.contains(visit.screen)) screens_[visit.screen] = makeScreen(commons_, visit.screen);
  if (place() != visit.screen) push(visit.screen);
  top().menu.reset();
  top().arrive(visit);
}

void Trail::board(route::Board board) {
  while (holds(Screen::Loading) || holds(Screen::Settings) || holds(Screen::Ride)) pop();
  screens_[Screen::Ride] = (board.party ? partyScreen : rideScreen)(commons_, std::move(board));
  push(Screen::Ride);
}

void Trail::push(Screen screen) {
  top().cover();
  places_.push_back(screen);
}

void Trail::pop() {
  const Screen left = place();
  if (const Play* play = top().play()) commons_.backdrop.takeOver(play->ride);
  places_.pop_back();
  if (left == Screen::Ride || left == Screen::Loading) screens_.erase(left);
}

}  // namespace heartline
