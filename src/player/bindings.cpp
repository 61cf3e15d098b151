#include "heartline/player/bindings.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace heartline {

std::optional<Action> actionOf(const Codes& codes, int code) {
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (codes[i][0] == code || codes[i][1] == code) return static_cast<Action>(i);
  }
  return std::nullopt;
}

void makeRoomForHeartbeat(Codes& codes, Device device) {
  // Each list is longer than the other actions have codes.
  // Space, the Shifts, E, Q, F, C, X, Z, Tab, the Controls and G.
  constexpr std::array keys{44, 225, 229, 8, 20, 9, 6, 27, 29, 43, 224, 228, 10};
  // B, X, Y, A, the shoulders, the sticks, Back and the d-pad.
  constexpr std::array buttons{1, 2, 3, 0, 10, 9, 8, 7, 4, 11, 12, 13, 14};
  static_assert(keys.size() > 2 * (actionNames.size() - 1));
  std::array<int, 2>& own = codes.at(static_cast<std::size_t>(Action::Heartbeat));
  own = {unbound, unbound};
  const auto& choices = device == Device::Keyboard ? keys : buttons;
  own[0] = *std::find_if(choices.begin(), choices.end(),
                         [&](int code) { return !actionOf(codes, code); });
}

bool bind(Bindings& bindings, const Slot& slot, int code) {
  Codes codes = bindings.of(slot.device);
  int& wanted = codes.at(static_cast<std::size_t>(slot.action)).at(slot.column);
  const int old = wanted;
  for (auto& pair : codes) std::replace(pair.begin(), pair.end(), code, old);
  wanted = code;
  if (std::find(codes.begin(), codes.end(), std::array{unbound, unbound}) != codes.end())
    return false;
  bindings.of(slot.device) = codes;
  return true;
}

}  // namespace heartline
