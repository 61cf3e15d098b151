#include "heartline/modes/daily.hpp"

#include <array>
#include <cstdint>
#include <regex>

#include <fmt/format.h>

#include "heartline/design/generate.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

Date dateOf(std::chrono::system_clock::time_point time) {
  return std::chrono::floor<std::chrono::days>(time);
}

std::string dateText(const Date& date) {
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

Ride dailyRide(const Date& date) {
  // Gentle early in the week, and hardest at the weekend.
  constexpr std::array<int, 7> difficultyFromSunday{4, 2, 2, 3, 3, 3, 4};
  const std::uint64_t seed =
      10'000U * int{date.year()} + 100 * unsigned{date.month()} + unsigned{date.day()};
  return generateRide(seed, difficultyFromSunday.at(std::chrono::weekday(date).c_encoding()));
}

std::string seedText(int seed) {
  return fmt::format("{}-{:0{}}", generatorVersion, seed, seedDigits);
}

int seedFrom(const std::string& text) {
  std::smatch parts;
  if (text.size() > 40 ||
      !std::regex_match(text, parts, std::regex("(?:0*([0-9]{1,4})-)?0*([0-9]{1,6})")))
    throw Refusal(say(Say::BadSeed, seedText(4217)));
  if (parts[1].matched && std::stoi(parts[1]) != generatorVersion)
    throw Refusal(say(Say::OtherGenerator, parts[1].str(), generatorVersion));
  return std::stoi(parts[2]);
}

}  // namespace heartline
