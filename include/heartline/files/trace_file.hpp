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
  std::optional<FrameMode> mode{};  ///< In which the objects must be fair.
};

/// By its extension, in any letter case.
bool isTraceFile(const std::filesystem::path& file);

/// `file` names the text and tells its format. Throws FileError.
Trace parseTrace(std::string_view text, const std::filesystem::path& file,
                 const TraceOptions& options = {});

}  // namespace heartline
