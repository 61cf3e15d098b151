// Other tools' track files, as docs/importing.md describes them.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "heartline/course/trace.hpp"
#include "heartline/track/banking.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

enum class UpAxis { Y, Z };

inline constexpr Names<UpAxis, 2> upAxes{{{UpAxis::Y, "y"}, {UpAxis::Z, "z"}}};

/// What a user says about a file.
struct TraceOptions {
  std::optional<double> scale{};  ///< Metres to one of the file's units.
  std::optional<UpAxis> up{};
  std::optional<FrameMode> mode{};       ///< In which the objects must be fair.
  std::optional<std::string> coaster{};  ///< Of a park, in any letter case.
};

/// By its extension, in any letter case.
bool isTraceFile(const std::filesystem::path& file);

/// `file` names the text and tells its format. Throws FileError.
Trace parseTrace(std::string_view text, const std::filesystem::path& file,
                 const TraceOptions& options = {});

bool isParkFile(const std::filesystem::path& file);
/// The names of a park's coasters, all different. Throws FileError.
std::vector<std::string> coastersIn(std::string_view bytes, const std::filesystem::path& file);

/// As `readFile`, but a park may have 512 MiB.
std::string readTraceFile(const std::filesystem::path& file);

/// What to export in place of a format that is not read, if it is a known one.
std::optional<std::string> adviceOnForeign(const std::filesystem::path& file);
/// The same for any other.
std::string adviceOnUnknown(const std::filesystem::path& file);

}  // namespace heartline
