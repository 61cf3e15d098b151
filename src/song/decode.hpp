#pragma once

#include "heartline/song/recording.hpp"

namespace heartline {

/// The sound and its names, with nothing yet heard in it. Throws FileError.
Recording decoded(const std::filesystem::path& file);

}  // namespace heartline
