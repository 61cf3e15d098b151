#include <algorithm>

#include <fmt/format.h>

#include "heartline/ui/party.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

constexpr double lobbyWidth = 872;

/// A gamepad joins only by a press, and each half of the keyboard has one place.
Rider riderAfter(const Lobby& lobby, Rider rider) {
  if (rider == Rider::Nobody && !lobby.has(Rider::LeftKeys)) return Rider::LeftKeys;
  if (rider <= Rider::LeftKeys && !lobby.has(Rider::RightKeys)) return Rider::RightKeys;
  return rider == Rider::Bot ? Rider::Nobody : Rider::Bot;
}

int freeColourAfter(const Lobby& lobby, int colour) {
  do {
    colour = (colour + 1) % static_cast<int>(partyColours.size());
  } while (std::any_of(lobby.places.begin(), lobby.places.end(),
                       [&](const Lobby::Place& place) { return place.colour == colour; }));
  return colour;
}

/// From the side, facing right, on its length of rail.
void drawCarSign(const Canvas& canvas, const Vec2& at, Ink colour, bool ridden) {
  if (ridden) {
    for (const double side : {-1.0, 1.0})
      canvas.line(at + Vec2{-8 + 6 * side, -22}, at + Vec2{-8 + 26 * side, -62}, 7, ink::white);
    canvas.panel(at + Vec2{-8, -18}, {24, 28}, ink::white, 8);
    canvas.disc(at + Vec2{-8, -44}, 13, {0xffc090});
  }
  canvas.polygon(std::array{at + Vec2{-66, -22}, at + Vec2{26, -14}, at + Vec2{58, -4},
                            at + Vec2{72, 12}, at + Vec2{62, 22}, at + Vec2{-56, 22}},
                 colour, colour, {0, 1});
  if (ridden) canvas.heart(at + Vec2{-8, 4}, 10, ink::crimson, true);
  for (const double x : {-38.0, 40.0}) {
    canvas.disc(at + Vec2{x, 26}, 12, ink::night);
    canvas.disc(at + Vec2{x, 26}, 6, ridden ? ink::gold : ink::slate);
  }
  canvas.panel(at + Vec2{0, 40}, {222, 5}, ink::mist, 0);
}

/// Returns whether it is to be renamed.
bool drawPlace(const Ui& ui, Lobby& lobby, int index, const std::string& name,
               const HalfNames& halves) {
  Lobby::Place& place = lobby.places.at(index);
  const Rect first =
      Rect{{pageMargin, 262}, {(lobbyWidth + 16) / mostPlayers - 16, 42}}.beside(index, 16);
  const bool taken = place.rider != Rider::Nobody;
  const Livery& colour = partyColours.at(place.colour);
  drawCarSign(ui.canvas, first.at(0.5, 0) - Vec2{0, 56}, taken ? Ink{colour.colour} : Ink{0x2b3768},
              taken);
  const std::array<std::string, 5> riders{"Free seat", halves[0], halves[1], "Gamepad", "Bot"};
  if (ui.menu.button(first, riders.at(static_cast<std::size_t>(place.rider))))
    place.rider = riderAfter(lobby, place.rider);
  if (!taken) return false;
  const bool rename = ui.menu.button(first.below(1, 6), "Name: " + name);
  if (ui.menu.button(first.below(2, 6), colour.name))
    place.colour = freeColourAfter(lobby, place.colour);
  ui.canvas.disc(first.below(2, 6).at(0, 0.5) + Vec2{26, 0}, 9, {colour.colour});
  return rename;
}

}  // namespace

int Lobby::riders() const {
  return static_cast<int>(std::count_if(places.begin(), places.end(),
                                        [](auto& place) { return place.rider != Rider::Nobody; }));
}

bool Lobby::has(Rider rider) const {
  return std::any_of(places.begin(), places.end(),
                     [&](auto& place) { return place.rider == rider; });
}

std::string nameInLobby(const Lobby& lobby, const Settings& settings, int place) {
  const std::string& chosen = settings.partyNames.at(place);
  return chosen.empty() ? partyColours.at(lobby.places.at(place).colour).name : chosen;
}

Choice drawLobby(const Ui& ui, Lobby& lobby, const Settings& settings, const HalfNames& halves) {
  const Canvas& canvas = ui.canvas;
  Menu& menu = ui.menu;
  Choice choice = drawPage(ui, "Party", lobbyWidth) ? Choice::Back : Choice::None;
  canvas.text({pageMargin, 114},
              "To join, press a button on a gamepad, or a key on your half of the keyboard.",
              Type::Body, ink::white, Align::Left, 1, lobbyWidth);
  const Rect row{{pageMargin, 432}, {lobbyWidth, 46}};
  const bool ready = lobby.riders() >= 2;
  if (menu.button({row.below(2).corner + Vec2{0, 40}, {lobbyWidth, 54}},
                  ready ? "All aboard" : "A party takes two or more") &&
      ready)
    choice = Choice::Ride;
  for (int i = 0; i < mostPlayers; ++i) {
    if (!drawPlace(ui, lobby, i, nameInLobby(lobby, settings, i), halves)) continue;
    lobby.renaming = i;
    choice = Choice::Rename;
  }
  const auto stepped = [](int value, int step, std::size_t size) {
    return (value + step + static_cast<int>(size)) % static_cast<int>(size);
  };
  if (const int step = menu.stepper(row, "What to ride", lobby.groups[lobby.group].name)) {
    lobby.group = stepped(lobby.group, step, lobby.groups.size());
    lobby.item = 0;
  }
  const std::vector<Lobby::Item>& items = lobby.groups[lobby.group].items;
  lobby.item = stepped(lobby.item,
                       menu.stepper(row.below(1), items[lobby.item].name,
                                    fmt::format("{} of {}", lobby.item + 1, items.size())),
                       items.size());
  canvas.text(row.below(2).corner + Vec2{18, 12}, items[lobby.item].remark, Type::Small, ink::mist,
              Align::Left, 1, lobbyWidth - 36);
  return choice;
}

}  // namespace heartline
