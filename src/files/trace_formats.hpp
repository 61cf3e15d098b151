// One reader for each of the other tools' formats. Each throws FileError.
#pragma once

#include "heartline/files/trace_file.hpp"
#include "heartline/track/roll.hpp"

namespace heartline {

/// A track in its file's own axes and units.
struct RawTrace {
  CurveShape shape{};
  std::vector<Vec3> ups{};
  UpAxis up = UpAxis::Y;
  bool unitless = false;
};

inline constexpr const char* tooManyPoints = "the track has more than 500,000 points";

/// NoLimits 2 CSV, or any table with x, y and z columns.
RawTrace readPointTable(std::string_view text, const std::filesystem::path& file);

/// The `.sp` files of graphics courses.
RawTrace readSplineFile(std::string_view text, const std::filesystem::path& file);

/// NoLimits 2's `.nl2elem`.
RawTrace readElementFile(std::string_view text, const std::filesystem::path& file);

}  // namespace heartline
