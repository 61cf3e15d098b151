#pragma once

#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "heartline/player/profile.hpp"

namespace heartline {

/// 12345 as "12,345", whatever the locale.
inline std::string withCommas(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto i = std::ssize(digits) - 3; i > (number < 0 ? 1 : 0); i -= 3)
    digits.insert(digits.begin() + i, ',');
  return digits;
}

inline std::string scoreText(const Best& best) {
  return withCommas(best.score) + (best.assisted ? " (slowed)" : "");
}

inline std::string percentText(double share) {
  return fmt::format("{:.0f}%", 100 * share);
}

/// As 1:07.
inline std::string clockText(double seconds) {
  const auto whole = static_cast<int>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace heartline
