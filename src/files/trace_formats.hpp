// One reader for each of the other tools' formats. Each throws FileError.
#pragma once

#include "heartline/files/trace_file.hpp"
#include "heartline/track/roll.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

/// A track in its file's own axes and units.
struct RawTrace {
  CurveShape shape{};
  std::vector<Vec3> ups{};
  UpAxis up = UpAxis::Y;
  bool unitless = false;
  double unit = 1;  ///< In metres, if the file says.
  std::string name{};
  std::vector<Machine> machines{};
  std::vector<std::string> notes{};
  std::vector<std::string> warnings{};
};

/// Metres from the rails up to the line round which NoLimits 2 rolls a sitting rider.
inline constexpr double heartlineHeight = 1.1;
/// The track that lies that far beneath a line, along its ups.
RawTrace railsUnder(const Centreline& line, std::vector<Vec3> ups, double height);

/// Points with no stated unit that make less of a track than this are not in metres.
inline constexpr double shortestInMetres = 40;
double lengthThrough(std::span<const Vec3> points);

inline constexpr const char* tooManyPoints = "the track has more than 500,000 points";

/// NoLimits 2 CSV, or any table with x, y and z columns.
RawTrace readPointTable(std::string_view text, const std::filesystem::path& file);

/// The `.sp` files of graphics courses.
RawTrace readSplineFile(std::string_view text, const std::filesystem::path& file);

/// NoLimits 2's `.nl2elem`.
RawTrace readElementFile(std::string_view text, const std::filesystem::path& file);

RawTrace readObjFile(std::string_view text, const std::filesystem::path& file);

/// The coaster of that name in NoLimits 2's `.nl2park`, or else its longest.
RawTrace readParkFile(std::string_view bytes, const std::filesystem::path& file,
                      const std::optional<std::string>& name);

}  // namespace heartline
