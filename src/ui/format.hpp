#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "heartline/player/profile.hpp"
#include "heartline/words/units.hpp"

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

/// All that the player holds under that key, with each assist's apart.
inline std::string recordsText(const Profile& profile, const std::string& key) {
  std::string words;
  const auto list = [&](const std::string& record) {
    words += (words.empty() ? "Your best: " : ", ") + record;
  };
  if (const std::optional<Best> best = bestOf(profile, key)) list(scoreText(*best));
  if (const auto slowed = profile.slowed.find(key); slowed != profile.slowed.end())
    list(scoreText({slowed->second, 0, true}));
  if (const std::optional<Best> best = bestOf(profile, noFailKeyOf(key)))
    list(withCommas(best->score) + (best->assisted ? " (no-fail, slowed)" : " (no-fail)"));
  return words.empty() ? "Not ridden yet" : words;
}

inline std::string lengthText(const Units& units, double metres) {
  return withCommas(std::lround(units.length().factor * metres)) + " " + units.length().name;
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
