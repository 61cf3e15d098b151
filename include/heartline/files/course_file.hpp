// The course file: TOML, as docs/course-file.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/course/ride.hpp"

namespace heartline {

inline constexpr int courseFormat = 1;
inline constexpr std::size_t maxPoints = 500'000;
inline constexpr std::size_t maxObjects = 20'000;
inline constexpr double maxCoordinate = 100'000;

struct LoadedRide {
  Ride ride;
  std::vector<std::string> warnings;  ///< Each names its file and line.
};

/// Reads and bakes a course. `file` only names it. Throws FileError.
LoadedRide parseCourse(std::string_view text, const std::filesystem::path& file);

}  // namespace heartline
