#include "rack.hpp"

#include <utility>

namespace heartline {

void Reverb::add(Block sent, double seconds, Stereo& mix) {
  // Primes, so that no two lines ring together.
  constexpr std::array<std::size_t, 2> smears{347, 911};
  constexpr std::array<std::size_t, 8> lengths{1433, 1723, 2053, 2377, 2741, 3109, 3491, 3929};
  std::array<float, 8> kept{};
  for (std::size_t line = 0; line < kept.size(); ++line)
    kept[line] = static_cast<float>(
        std::exp(-6.9 * static_cast<double>(lengths[line]) / sampleRate / seconds));
  lowCut_.pass(sent, Passes::High, 220, 1.4);
  for (int i = 0; i < blockSize; ++i) {
    float input = sent[i];
    for (std::size_t stage = 0; stage < smears.size(); ++stage) {
      const float late = diffusers_[stage].back(smears[stage]);
      const float stored = input + 0.65F * late;
      diffusers_[stage].push(stored);
      input = late - 0.65F * stored;
    }
    float sum = 0;
    for (std::size_t line = 0; line < kept.size(); ++line) {
      dulled_[line] += 0.55F * (kept[line] * lines_[line].back(lengths[line]) - dulled_[line]);
      sum += dulled_[line];
    }
    // Householder's reflection feeds every line to every other, and loses nothing.
    for (std::size_t line = 0; line < kept.size(); ++line)
      lines_[line].push(dulled_[(line + 3) % 8] - sum / 4 + (line % 3 == 0 ? -input : input));
    mix.left[i] += 0.3F * (dulled_[0] - dulled_[2] + dulled_[4] - dulled_[6]);
    mix.right[i] += 0.3F * (dulled_[1] - dulled_[3] + dulled_[5] - dulled_[7]);
  }
}

void Echo::add(const Block& sent, double seconds, Stereo& mix) {
  const double wanted = std::clamp(seconds * sampleRate, 1.0, 65535.0);
  const bool holds = std::abs(wanted / static_cast<double>(delay_) - 1) < 0.03;
  const double before = glide(gain_, holds ? 1 : 0, 0.01);
  if (!holds && gain_ < 0.001) delay_ = static_cast<std::size_t>(wanted);
  for (int i = 0; i < blockSize; ++i) {
    const auto gain = static_cast<float>(std::lerp(before, gain_, 1.0 * i / blockSize));
    const float left = gain * left_.back(delay_);
    const float right = gain * right_.back(delay_);
    dulled_ += 0.35F * (sent[i] + 0.45F * right + dust - dulled_);
    left_.push(dulled_);
    right_.push(0.6F * left);
    mix.left[i] += left;
    mix.right[i] += right;
  }
}

Stereo Limiter::pass(const Stereo& next) {
  float peak = ceiling;
  for (int i = 0; i < blockSize; ++i)
    peak = std::max({peak, std::abs(next.left[i]), std::abs(next.right[i])});
  const double allowedNow = std::exchange(allowed_, ceiling / peak);
  const double before = glide(gain_, 1, 0.12);
  gain_ = std::min({gain_, allowedNow, allowed_});
  Stereo limited;
  limited.add(std::exchange(waiting_, next), before, gain_);
  return limited;
}

}  // namespace heartline
