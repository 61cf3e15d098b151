// Party's screens: the lobby, the HUD and the standings.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "heartline/modes/party.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

enum class Rider { Nobody, LeftKeys, RightKeys, Pad, Bot };

struct Lobby {
  struct Place {
    Rider rider = Rider::Nobody;
    int colour = 0;
    int pad = 0;  ///< Its source of input, if it is one.
  };
  /// What can be ridden: a ride, or a cup.
  struct Item {
    std::string name;
    std::vector<std::string> rides;
    std::string remark{};
  };
  struct Group {
    const char* name;
    std::vector<Item> items;  ///< Never empty.
  };

  std::array<Place, mostPlayers> places{
      {{.colour = 0}, {.colour = 1}, {.colour = 2}, {.colour = 3}}};
  std::vector<Group> groups{};
  int group = 0;
  int item = 0;
  int renaming = 0;  ///< The place that Choice::Rename is for.

  int riders() const;
  bool has(Rider rider) const;
};

/// The chosen one, or else the colour's.
std::string nameInLobby(const Lobby& lobby, const Settings& settings, int place);

/// What the left and the right of the keyboard have printed on their keys.
using HalfNames = std::array<std::string, 2>;
Choice drawLobby(const Ui& ui, Lobby& lobby, const Settings& settings, const HalfNames& halves);

/// One member, as the picture has them. Places run from (0, 0) at the top left to (1, 1).
struct PartyCar {
  const Member& member;
  const Session& session;
  std::string controls;
  std::optional<Vec2> place;  ///< Of the rider's head.
};

/// One lane's share of a hazard that the ride hides.
struct BeaconSign {
  ObjectKind kind;
  Vec2 place;
  int lane;
  bool blocked;  ///< Or else that lane is clear.
};

void drawPartyHud(const Canvas& canvas, const Party& party, const Play& lastCar,
                  std::span<const PartyCar> cars, std::span<const BeaconSign> beacons);

/// `waitingFor` names whoever has lost their gamepad, if anyone has.
Choice drawPartyPause(const Ui& ui, const std::string& ride, const std::string& waitingFor);

/// After a ride whose points have been awarded.
Choice drawStandings(const Ui& ui, const Party& party, const std::string& ride,
                     std::span<const PartyCar> cars);

}  // namespace heartline
