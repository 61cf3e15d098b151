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
