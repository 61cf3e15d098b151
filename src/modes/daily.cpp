#include "heartline/modes/daily.hpp"

#include <array>
#include <cstdint>
#include <regex>

#include <fmt/format.h>

#include "heartline/design/generate.hpp"
#include "heartline/player/profile.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {
namespace {

Seed seedUpTo(int newest, const std::string& text) {
  std::smatch parts;
  if (text.size() > 40 ||
      !std::regex_match(text, parts, std::regex("(?:0*([0-9]{1,4})-)?0*([0-9]{1,6})")))
    throw Refusal(say(Say::BadSeed, seedText({newest, 4217})));
  const Seed seed{parts[1].matched ? std::stoi(parts[1]) : newest, std::stoi(parts[2])};
  if (seed.generator < 1 || seed.generator > newest)
    throw Refusal(say(Say::OtherGenerator, seed.generator, newest));
  return seed;
}

}  // namespace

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
  return generateRide(seed, difficultyFromSunday.at(std::chrono::weekday(date).c_encoding()),
                      newestGenerator);
}

std::string dailyKey(const Date& date) {
  return fmt::format("daily{}-{}", newestGenerator, dateText(date));
}

Daily dailyOf(const Date& date, const Ride& ride) {
  constexpr std::array<int, topMedal> percentOfPar{0, 33, 67, 78};
  TourRide medals{.id = dailyKey(date),
                  .name = ride.course.name,
                  .signature = "",
                  .lesson = "",
                  .par = static_cast<int>(parOf(chartOf(ride)))};
  for (int rank = 0; rank < topMedal; ++rank)
    medals.scores.at(rank) = medals.par / 100 * percentOfPar.at(rank) / 100 * 100;
  return {date, std::move(medals)};
}

int streakOn(const Logbook& logbook, const Date& date) {
  const Date last = logbook.days.contains(dateText(date)) ? date : daysAfter(date, -1);
  int days = 0;
  while (logbook.days.contains(dateText(daysAfter(last, -days)))) ++days;
  return days;
}

std::string dailyLine(const Date& date, const Best& run, bool noFail, int streak) {
  std::string line = fmt::format("Heartline Daily {} ", dateText(date));
  for (int rank = 0; rank < topMedal; ++rank) line += rank < run.medals ? "●" : "○";
  line += fmt::format(" {}, {} points",
                      run.medals > 0 ? medalNames.at(run.medals - 1) : "Out of lives", run.score);
  if (run.assisted) line += ", slowed";
  if (noFail) line += ", no-fail";
  if (streak > 1) line += fmt::format(", {} days running", streak);
  return line;
}

std::string endlessKeyOf(int generator) {
  return generator == 1 ? endlessKey : endlessKey + std::to_string(generator);
}

std::string seedText(const Seed& seed) {
  return fmt::format("{}-{:0{}}", seed.generator, seed.number, seedDigits);
}

Seed parseSeed(const std::string& text) {
  return seedUpTo(newestGenerator, text);
}

int seedFrom(const std::string& text) {
  return seedUpTo(1, text).number;
}

}  // namespace heartline
