#include "support/flashes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "heartline/render/renderer.hpp"

namespace heartline::test {

int mostFlashesInASecond(const Luminances& frames) {
  std::vector<int> turns;
  double way = 0;
  double extreme = frames.front();
  for (int frame = 0; frame < std::ssize(frames); ++frame) {
    const double change = frames[frame] - extreme;
    if (way * change <= 0 && std::abs(change) < 0.1) continue;
    if (way * change <= 0) turns.push_back(frame);
    way = change;
    extreme = frames[frame];
  }
  std::ptrdiff_t most = 0;
  for (auto first = turns.begin(); first != turns.end(); ++first)
    most = std::max(most, std::lower_bound(first, turns.end(), *first + 60) - first);
  return static_cast<int>(most / 2);
}

int mostFlashesOf(const glm::ivec2& size, const std::function<bool()>& drawNext) {
  constexpr int across = 6;
  std::array<Luminances, std::size_t{across} * across> patches{};
  const double share = static_cast<double>(patches.size()) / (size.x * size.y);
  std::array<double, 256> linear{};
  for (int byte = 0; byte < std::ssize(linear); ++byte)
    linear.at(byte) = share * std::pow(byte / 255.0, 2.2);
  while (drawNext()) {
    const std::vector<std::uint8_t> pixels = readPixels(size);
    for (Luminances& patch : patches) patch.push_back(0);
    for (int i = 0; i < size.x * size.y; ++i) {
      const glm::ivec2 patch = glm::ivec2{i % size.x, i / size.x} * across / size;
      const std::uint8_t* pixel = &pixels[std::size_t{3} * i];
      patches.at(patch.y * across + patch.x).back() +=
          0.2126 * linear[pixel[0]] + 0.7152 * linear[pixel[1]] + 0.0722 * linear[pixel[2]];
    }
  }

  int most = 0;
  for (const Luminances& patch : patches) most = std::max(most, mostFlashesInASecond(patch));
  return most;
}

}  // namespace heartline::test
