// Rides that everybody shares without a network: one a day, and Endless by its seed.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "heartline/course/ride.hpp"
#include "heartline/design/generate.hpp"

namespace heartline {

using Date = std::chrono::year_month_day;

/// In UTC.
Date dateOf(std::chrono::system_clock::time_point time);
inline Date today() {
  return dateOf(std::chrono::system_clock::now());
}
/// Such as 2027-01-31.
std::string dateText(const Date& date);

Ride dailyRide(const Date& date);
/// Runs by different rules never compete, so each generator's rides have record keys of their own.
std::string dailyKey(const Date& date);

inline constexpr int seedDigits = 6;
inline constexpr int seedCount = 1'000'000;

struct Seed {
  int generator = newestGenerator;
  int number = 0;

  bool operator==(const Seed&) const = default;
};

std::string endlessKeyOf(int generator);

/// Such as 2-004217.
std::string seedText(const Seed& seed);
/// Takes that, or the number alone for the newest generator. Throws std::invalid_argument with a
/// cause fit to show.
Seed parseSeed(const std::string& text);

/// The same two, for generator 1 alone.
inline std::string seedText(int seed) {
  return seedText({1, seed});
}
int seedFrom(const std::string& text);

}  // namespace heartline
