#include "support/songs.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include <sndfile.hh>

#include "heartline/course/random.hpp"

namespace heartline::test {

std::vector<double> beatsBetween(double from, double to, double tempo) {
  std::vector<double> beats;
  for (int i = 0; from + i * 60 / tempo < to; ++i) beats.push_back(from + i * 60 / tempo);
  return beats;
}

std::string writeSong(const std::string& file, const SongRecipe& recipe) {
  constexpr std::array<std::array<int, 3>, 4> chords{{{0, 3, 7}, {0, 5, 8}, {0, 3, 7}, {2, 7, 11}}};
  Random random(1);
  double draw = 0;
  std::vector<float> samples(static_cast<std::size_t>(recipe.seconds * recipe.rate) *
                             recipe.channels);
  for (std::size_t beat = 0; beat + 1 < recipe.beats.size(); ++beat) {
    const double length = recipe.beats[beat + 1] - recipe.beats[beat];
    std::array<double, 3> turns{};
    for (std::size_t i = 0; i < turns.size(); ++i)
      turns.at(i) = 880 * pi * std::exp2((recipe.root + chords.at(beat / 4 % 4).at(i) - 69) / 12.0);
    float* out =
        &samples.at(static_cast<std::size_t>(recipe.beats[beat] * recipe.rate) * recipe.channels);
    for (int i = 0; i < static_cast<int>(length * recipe.rate); ++i) {
      const double t = 1.0 * i / recipe.rate;
      double sound = t < 0.2 ? std::sin(440 * t) * std::exp(-25 * t) : 0;
      // The difference of two draws has little bass, like a cymbal.
      const double before = std::exchange(draw, random.between(-0.8, 0.8));
      if (t > length / 2) sound += (draw - before) * std::exp(-60 * (t - length / 2));
      for (const double turn : turns) sound += 0.2 * std::sin(turn * t) * (1 - t / length);
      for (int channel = 0; channel < recipe.channels; ++channel)
        *out++ = static_cast<float>(recipe.level * sound);
    }
  }
  SndfileHandle sound(std::filesystem::path(file).c_str(), SFM_WRITE, recipe.format,
                      recipe.channels, recipe.rate);
  if (recipe.title) sound.setString(SF_STR_TITLE, recipe.title);
  sound.write(samples.data(), std::ssize(samples));
  return file;
}

}  // namespace heartline::test
