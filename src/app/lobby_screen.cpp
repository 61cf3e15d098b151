// Where a party gathers, and chooses what to ride.
#include <algorithm>

#include "heartline/app/shelves.hpp"
#include "heartline/ui/party.hpp"
#include "naming.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

/// The last four rides of each park's five.
std::vector<Lobby::Item> cupsOf(const TourRides& tour) {
  constexpr std::array names{"Meadow Cup", "Canyon Cup", "Peaks Cup", "Fair Cup"};
  constexpr std::size_t ridesInCup = 4;
  std::vector<Lobby::Item> cups;
  for (const char* name : names) {
    const std::size_t end = (cups.size() + 1) * tour.size() / names.size();
    Lobby::Item& cup = cups.emplace_back(Lobby::Item{name, {}});
    for (std::size_t i = end - ridesInCup; i < end; ++i) {
      cup.remark += (cup.rides.empty() ? "" : "  ·  ") + tour[i].name;
      cup.rides.push_back(tour[i].id);
    }
  }
  return cups;
}

std::vector<Lobby::Group> groupsFor(const Commons& commons, const std::string& file) {
  std::vector<Lobby::Item> onTour;
  for (const TourRide& ride : commons.tour)
    onTour.push_back({ride.name, {ride.id}, ride.signature});
  constexpr const char* anyOther = "Drop any other ride or song on this window.";
  std::vector<Lobby::Item> own;
  if (!file.empty()) own.push_back({nameInFile(fileOfRide(file)), {file}, anyOther});
  for (const Card& card : ridesShelf(commons.store.path(ridesFolder)).cards)
    own.push_back({card.name, {card.source}, anyOther});
  for (const Card& card : songsShelf(songsCard().source).cards) {
    if (isSongFile(card.source)) own.push_back({card.name, {card.source}, anyOther});
  }
  own.push_back({"Today's Daily", {""}, anyOther});
  return {{"A cup of four", cupsOf(commons.tour)},
          {"One from the Tour", onTour},
          {"Rides and songs", own}};
}

std::optional<int> sourceOf(const Lobby::Place& place) {
  if (place.rider == Rider::LeftKeys) return leftKeysSource;
  if (place.rider == Rider::RightKeys) return rightKeysSource;
  return place.rider == Rider::Pad ? std::optional(place.pad) : std::nullopt;
}

class LobbyScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void arrive(const route::Visit& visit) override {
    offer(visit.file);
    constexpr std::array seated{Rider::LeftKeys, Rider::RightKeys, Rider::Bot, Rider::Bot};
    for (int i = 0; visit.players > 1 && i < visit.players; ++i)
      lobby_.places.at(i).rider = seated.at(i);
  }
  void cover() override { naming_.close(); }
  bool takesText() const override { return naming_.isOpen(); }
  NoticePlace noticePlace() const override { return NoticePlace::BesideHeading; }

  Route drop(const std::string& file) override {
    if (!isRideFile(file) && !isSongFile(file)) return route::toFile(file);
    offer(file);
    return {};
  }

  bool swallows(const SDL_Event& event, const Meaning& meaning) override {
    if (naming_.isOpen()) return naming_.swallows(event);
    const Meaning press = meaningInParty(event, meaning);
    const bool leaves = press.menu && press.menu->back;
    const bool fromPad = press.source >= 0 && press.code;
    return !leaves && (press.pressed || fromPad) && join(press.source);
  }

  Route advance(double /*seconds*/) override {
    for (Lobby::Place& place : lobby_.places) {
      if (place.rider == Rider::Pad && !commons.controls.has(place.pad))
        place.rider = Rider::Nobody;
    }
    return {};
  }

  Route draw(const Ui& ui) override {
    if (naming_.isOpen()) {
      naming_.draw(ui);
      return {};
    }
    const Choice choice = drawLobby(ui, lobby_, commons.settings,
                                    {keysOfHalf(leftKeysSource), keysOfHalf(rightKeysSource)});
    if (choice == Choice::Rename)
      naming_.open(commons.settings.partyNames.at(lobby_.renaming), menu);
    if (choice == Choice::Back) return route::Back{};
    return choice == Choice::Ride ? Route(route::toParty(gathered())) : Route();
  }

 private:
  void offer(const std::string& file) {
    lobby_.groups = groupsFor(commons, file);
    if (!file.empty()) lobby_.group = static_cast<int>(lobby_.groups.size()) - 1;
    if (lobby_.group + 1 == std::ssize(lobby_.groups)) lobby_.item = 0;
  }

  /// Takes a free seat, or failing that a bot's. Returns whether that source is a newcomer.
  bool join(int source) {
    const std::span<Lobby::Place> places = lobby_.places;
    const auto first = [&](auto wanted) {
      return std::find_if(places.begin(), places.end(), wanted);
    };
    if (first([&](auto& place) { return sourceOf(place) == source; }) != places.end()) return false;
    auto seat = first([](auto& place) { return place.rider == Rider::Nobody; });
    if (seat == places.end()) seat = first([](auto& place) { return place.rider == Rider::Bot; });
    if (seat == places.end()) return false;
    seat->rider = source == leftKeysSource ? Rider::LeftKeys : Rider::RightKeys;
    if (source >= 0) *seat = {Rider::Pad, seat->colour, source};
    commons.stage.play({CueKind::Help});
    return true;
  }

  Party gathered() const {
    const Lobby::Item& item = lobby_.groups[lobby_.group].items[lobby_.item];
    Party party{{}, item.name, item.rides};
    for (int i = 0; i < mostPlayers; ++i) {
      const Lobby::Place& place = lobby_.places.at(i);
      if (place.rider != Rider::Nobody)
        party.members.push_back(
            {nameInLobby(lobby_, commons.settings, i), place.colour, sourceOf(place)});
    }
    return party;
  }

  Lobby lobby_;
  Naming naming_;
};

}  // namespace

ScreenPointer lobbyScreen(Commons& commons) {
  return std::make_unique<LobbyScreen>(commons);
}

}  // namespace heartline
