// Rides that everybody shares without a network: one a day, and Endless by its seed.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "heartline/course/ride.hpp"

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

inline constexpr int seedDigits = 6;
inline constexpr int seedCount = 1'000'000;

/// The generator's version and the seed, such as 1-004217.
std::string seedText(int seed);
/// Takes that, or the seed alone. Throws std::invalid_argument with a cause fit to show.
int seedFrom(const std::string& text);

}  // namespace heartline
