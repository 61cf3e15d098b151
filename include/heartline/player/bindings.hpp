// Which keys and gamepad buttons do what.
#pragma once

#include <array>
#include <optional>

#include "heartline/track/names.hpp"

namespace heartline {

/// `Raise` is the jump, or under rules 1 hands up.
enum class Action { Left, Right, Duck, Raise, Restart, View, Heartbeat };
inline constexpr Names<Action, 7> actionNames{{{Action::Left, "left"},
                                               {Action::Right, "right"},
                                               {Action::Duck, "duck"},
                                               {Action::Raise, "hands"},
                                               {Action::Restart, "restart"},
                                               {Action::View, "view"},
                                               {Action::Heartbeat, "heartbeat"}}};

enum class Device { Keyboard, Gamepad };

inline constexpr int unbound = -1;
inline constexpr int highestCode = 511;

/// Two codes for each action. A key's is its USB usage number, which tells its place on any layout;
/// a button's is SDL's number for it.
using Codes = std::array<std::array<int, 2>, actionNames.size()>;

struct Bindings {
  /// The arrows and WASD, R, V, Space.
  Codes keys{{{80, 4}, {79, 7}, {81, 22}, {82, 26}, {21, unbound}, {25, unbound}, {44, unbound}}};
  /// The d-pad with the shoulders, A and Y; Back; X; B.
  Codes buttons{{{13, 9}, {14, 10}, {12, 0}, {11, 3}, {4, unbound}, {2, unbound}, {1, unbound}}};

  Codes& of(Device device) { return device == Device::Keyboard ? keys : buttons; }
  const Codes& of(Device device) const { return device == Device::Keyboard ? keys : buttons; }
  bool operator==(const Bindings&) const = default;
};

struct Slot {
  Device device;
  Action action;
  int column;

  bool operator==(const Slot&) const = default;
};

std::optional<Action> actionOf(const Codes& codes, int code);

/// For bindings from before there was a Heartbeat: gives it its usual code, or a near one that is
/// free.
void makeRoomForHeartbeat(Codes& codes, Device device);

/// A code that was in use trades places with the slot's own. Returns false, and changes nothing, if
/// that would leave an action with no code.
bool bind(Bindings& bindings, const Slot& slot, int code);

}  // namespace heartline
