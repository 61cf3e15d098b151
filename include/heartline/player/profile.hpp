// What a player has achieved.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "heartline/sim/replay.hpp"

namespace heartline {

inline constexpr std::array<const char*, 4> medalNames{"Bronze", "Silver", "Gold", "Heart"};
inline constexpr int topMedal = medalNames.size();

struct Best {
  std::int64_t score = 0;
  int medals = 0;         ///< Each medal comes with those below it.
  bool assisted = false;  ///< The score was set at a slower speed.

  bool operator==(const Best&) const = default;
};

struct Profile {
  /// By record key: the best at full speed, or the best slowed run until there is one.
  std::map<std::string, Best> bests{};
  /// The best slowed score, of a ride that has a full-speed one too.
  std::map<std::string, std::int64_t> slowed{};

  bool operator==(const Profile&) const = default;
};

/// Record keys are a Tour ride's id for its rules 1 record, `endlessKey`, or made by one of the
/// functions below. Each is safe as a file's name.
inline constexpr const char* endlessKey = "endless";
/// For the Tour under rules 2, so that its scores never meet those of release 0.1.
inline std::string tourKeyOf(const std::string& id) {
  return "tour-" + id;
}
/// A run that could not fail has a record of its own.
inline std::string noFailKeyOf(const std::string& key) {
  return key + "-no-fail";
}
/// For any other ride. An edit that changes how it plays starts a new record.
std::string keyOf(const Chart& chart);

std::optional<Best> bestOf(const Profile& profile, const std::string& key);

/// The one that a run at that speed competes with. Slowed and full-speed runs never compete.
std::optional<Best> bestOf(const Profile& profile, const std::string& key, bool assisted);

/// Keeps the higher score at the run's speed, and the most medals. Returns whether the score is a
/// new best.
bool submit(Profile& profile, const std::string& key, const Best& run);

/// Takes in every record of the other.
void merge(Profile& profile, const Profile& other);

/// The most under that key, at any speed and with no-fail or without.
int medalsUnder(const Profile& profile, const std::string& key);

/// The Daily's medals open nothing.
inline bool isDailyKey(const std::string& key) {
  return key.starts_with("daily");
}

/// A ride with medals under several keys counts the best.
int medalCount(const Profile& profile);

struct Livery {
  const char* name;
  std::uint32_t colour;
  int needs;  ///< Medals.
};
inline constexpr std::array<Livery, 7> liveries{{{"Tangerine", 0xff7a2e, 0},
                                                 {"Lagoon", 0x19c3cf, 2},
                                                 {"Lime", 0x8fdc2e, 8},
                                                 {"Bubblegum", 0xff6fb5, 14},
                                                 {"Cobalt", 0x3d6bff, 22},
                                                 {"Pearl", 0xf2f0ea, 32},
                                                 {"Gold", 0xffc92e, 48}}};

}  // namespace heartline
