// A player's own song: decoded, and listened to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "heartline/course/music.hpp"

namespace heartline {

inline constexpr int sampleRate = 48'000;

/// The level, in LUFS, to which `Recording::gain` brings every song.
inline constexpr double songLoudness = -12.5;

struct Recording {
  std::filesystem::path file{};  ///< In full.
  std::string title{};
  std::string artist{};
  std::vector<std::int16_t> samples{};  ///< Left and right by turns, at `sampleRate`.
  bool cutOff = false;                  ///< The file ends sooner than it says.

  SongOutline outline{};
  double tempo = 0;     ///< The most usual, in beats a minute.
  bool steady = false;  ///< Without a pulse, as in speech, the beats are a guess.
  Key key{};
  double gain = 1;  ///< Takes a sample to the range of -1 to 1 as well.
};

/// By its extension.
bool isSongFile(const std::filesystem::path& file);

/// Throws FileError for what is not a song, is silent or is past a limit.
Recording listenTo(const std::filesystem::path& file);

}  // namespace heartline
