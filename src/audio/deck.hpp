// Plays a song at its own pitch, and keeps it with a ride that may run slower, stop or jump. When
// the two are too far apart it splices, at the place near the right one that matches best.
#pragma once

#include "signal.hpp"

namespace heartline {

class Deck {
 public:
  /// The song that was playing is not read again after this.
  void load(const Recording* song);
  void stop();
  /// `seconds` is where the song should be at the start of the block.
  void follow(double seconds, double rate);
  void add(Stereo& mix);

 private:
  static constexpr int spliceFrames = 12 * blockSize;  // 8 ms.

  glm::vec2 frameAt(std::int64_t frame) const;
  glm::vec2 ahead(int frames) const;
  void beginSplice();
  std::int64_t bestMatch(std::int64_t from, std::int64_t to) const;

  const Recording* song_ = nullptr;
  bool playing_ = false;
  std::int64_t cursor_ = 0;
  std::array<glm::vec2, spliceFrames> tail_{};  ///< What is being faded from.
  int spliced_ = spliceFrames;
};

}  // namespace heartline
