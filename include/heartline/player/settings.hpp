// What a player has chosen.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "heartline/course/quality.hpp"
#include "heartline/course/view.hpp"
#include "heartline/player/bindings.hpp"
#include "heartline/track/geometry.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

/// Each from 0 to 1.
struct Volumes {
  double music = 0.7;
  double ride = 0.8;  ///< Wind, wheels and chain.
  double cues = 0.9;

  bool operator==(const Volumes&) const = default;
};

inline constexpr double slowestSpeed = 0.5;
inline constexpr double leastLatency = -0.1;
inline constexpr double mostLatency = 0.4;
inline constexpr int smallestWindow = 64;
inline constexpr int largestWindow = 8192;
inline constexpr double largestText = 1.3;
inline constexpr int mostPlayers = 4;

struct Settings {
  std::optional<Quality> quality{};  ///< Unset: whatever suits the graphics card.
  glm::ivec2 size{1280, 720};
  bool fullscreen = false;
  ViewSettings view{};
  Volumes volumes{};
  double speed = 1;  ///< Below 1, the ride is slowed and its score is marked.
  bool rumble = true;
  bool ghost = true;
  int livery = 0;
  Bindings bindings{};
  Units units{};
  double latency = 0;  ///< Seconds by which the sound comes late, and so is made early.
  std::string name{};  ///< It goes into the player's replays.
  std::array<std::string, mostPlayers> partyNames{};
  bool noFail = false;
  double textSize = 1;
  Outfit outfit{};
  std::optional<double> scale{};  ///< Of the window. Unset: whatever suits the display.
  /// What the game has stepped down to, for when no `quality` is chosen.
  std::optional<Quality> steppedDown{};

  bool operator==(const Settings&) const = default;
};

}  // namespace heartline
