// The course file: TOML, as docs/course-file.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/course/ride.hpp"

namespace heartline {

/// The newest. A course is written in the oldest that can hold it.
inline constexpr int courseFormat = 2;

struct LoadedRide {
  Ride ride;
  std::vector<std::string> warnings;  ///< Each names its file and line.
  std::vector<std::string> notes{};   ///< What importing it did.
};

/// Reads and bakes a course. `file` only names it. Throws FileError.
LoadedRide parseCourse(std::string_view text, const std::filesystem::path& file);

/// The same for the studio, where a piece that cannot be built is kept, to be mended.
LoadedRide parseDraft(std::string_view text, const std::filesystem::path& file);

/// The file that reads back as an equal course.
std::string courseText(const Course& course);
/// The same, to be saved as `file`. A song beside that is given by its name, so the two can move.
std::string courseText(Course course, const std::filesystem::path& file);

}  // namespace heartline
