// All that a player's runs add up to. The statistics and the challenges are read from it.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace heartline {

/// Of one run, or of many. Figures go by name, so a name that this game does not know is kept.
struct Logbook {
  using Figures = std::map<std::string, std::int64_t>;

  Figures totals{};
  Figures bests{};  ///< The most in any one run.
  std::set<std::string>
      days{};  ///< On which that day's Daily was finished, as `dateText` has them.

  std::int64_t total(const std::string& name) const;
  std::int64_t best(const std::string& name) const;
  void count(const std::string& name, std::int64_t more = 1);
  void reach(const std::string& name, std::int64_t figure);
  void add(const Logbook& other);

  bool operator==(const Logbook&) const = default;
};

inline constexpr std::int64_t largestFigure = 1'000'000'000'000'000;

}  // namespace heartline
