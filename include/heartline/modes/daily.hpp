// Rides that everybody shares without a network: one a day, and Endless by its seed.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "heartline/course/ride.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/player/logbook.hpp"
#include "heartline/player/tour.hpp"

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

inline Date daysAfter(const Date& date, int days) {
  return std::chrono::sys_days(date) + std::chrono::days(days);
}

struct Daily {
  Date date;
  TourRide medals;  ///< Its scores are shares of the day's par.
};
/// It takes a search.
Daily dailyOf(const Date& date, const Ride& ride);

/// The days in a row, up to that one, on which their Daily was finished. A day that is not over yet
/// does not break it.
int streakOn(const Logbook& logbook, const Date& date);

/// To paste to a friend. `streak` is left out below 2.
std::string dailyLine(const Date& date, const Best& run, bool noFail, int streak);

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
