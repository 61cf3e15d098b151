// Songs made up for the tests.
#pragma once

#include <string>
#include <vector>

#include <sndfile.h>

#include "heartline/course/music.hpp"

namespace heartline::test {

/// At that tempo, from one time up to another.
std::vector<double> beatsBetween(double from, double to, double tempo);

struct SongRecipe {
  double seconds = 12;
  std::vector<double> beats = beatsBetween(0.25, 12, 120);
  int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
  int rate = 16'000;
  int channels = 1;
  double level = 0.3;
  int root = 57;  ///< Of its minor key.
  const char* title = nullptr;
};

/// A drum on each beat, a louder hiss on each off-beat, and a new chord each bar. Returns `file`.
std::string writeSong(const std::string& file, const SongRecipe& recipe = {});

}  // namespace heartline::test
