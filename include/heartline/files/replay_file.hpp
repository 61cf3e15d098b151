// The replay file: TOML, as docs/player-files.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "heartline/sim/replay.hpp"

namespace heartline {

/// The newest. A run by rules 1 is written in format 1.
inline constexpr int replayFormat = 2;
inline constexpr const char* replayExtension = ".replay";

std::string replayText(const Replay& replay);

struct LoadedReplay {
  Replay replay;
  bool intact;  ///< Its checksum holds.
};

/// `file` only names it. Throws FileError.
LoadedReplay parseReplay(std::string_view text, const std::filesystem::path& file);

/// Throws FileError also for a replay that is altered, or does not play out as it says.
Replay parseSoundReplay(std::string_view text, const std::filesystem::path& file);
Replay loadReplay(const std::filesystem::path& file);

}  // namespace heartline
