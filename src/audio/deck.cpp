#include "deck.hpp"

#include <utility>

namespace heartline {

glm::vec2 Deck::frameAt(std::int64_t frame) const {
  const std::int64_t frames = playing_ ? std::ssize(song_->samples) / 2 : 0;
  if (frame < 0 || frame >= frames) return glm::vec2{0};
  // A song may start or end in mid-wave.
  const auto edge = static_cast<float>(std::min<std::int64_t>({frame, frames - frame, 256}));
  return edge / 256 * static_cast<float>(song_->gain) *
         glm::vec2{song_->samples[2 * frame], song_->samples[2 * frame + 1]};
}

/// What would be heard that many frames on.
glm::vec2 Deck::ahead(int frames) const {
  const int into = spliced_ + frames;
  const glm::vec2 own = frameAt(cursor_ + frames);
  if (into >= spliceFrames) return own;
  return glm::mix(tail_[into], own,
                  glm::smoothstep(0.0F, 1.0F * spliceFrames, static_cast<float>(into)));
}

void Deck::beginSplice() {
  for (int i = 0; i < spliceFrames; ++i) tail_[i] = ahead(i);
  spliced_ = 0;
}

void Deck::load(const Recording* song) {
  stop();
  song_ = song;
}

void Deck::stop() {
  if (playing_) beginSplice();
  playing_ = false;
}

std::int64_t Deck::bestMatch(std::int64_t from, std::int64_t to) const {
  constexpr int stride = 6;
  std::int64_t best = from;
  float least = HUGE_VALF;
  for (std::int64_t start = from; start <= to; start += 3) {
    float misfit = 0;
    for (int i = 0; i < spliceFrames; i += stride) {
      const glm::vec2 apart = frameAt(start + i) - tail_[i];
      misfit += glm::dot(apart, apart);
    }
    if (misfit < least) std::tie(best, least) = std::pair{start, misfit};
  }
  return best;
}

void Deck::follow(double seconds, double rate) {
  const std::int64_t wanted = std::llround(seconds * sampleRate);
  // A slowed song is spliced all the time, and longer pieces keep its bass whole.
  const std::int64_t mostAdrift = (rate < 1 ? 14 : 8) * sampleRate / 1000;
  if (song_ == nullptr || (playing_ && std::abs(cursor_ - wanted) <= mostAdrift)) return;
  beginSplice();
  if (!std::exchange(playing_, true)) {
    cursor_ = wanted;
    return;
  }
  // A slowed song will run ahead again, so it starts behind.
  const std::int64_t aim = wanted - (rate < 1 ? mostAdrift / 2 : 0);
  cursor_ = bestMatch(aim - mostAdrift / 2 + 1, aim + mostAdrift / 2);
}

void Deck::add(Stereo& mix) {
  if (!playing_ && spliced_ == spliceFrames) return;
  for (int i = 0; i < blockSize; ++i) {
    const glm::vec2 frame = ahead(i);
    mix.left[i] += frame.x;
    mix.right[i] += frame.y;
  }
  cursor_ += blockSize;
  spliced_ = std::min(spliceFrames, spliced_ + blockSize);
}

}  // namespace heartline
