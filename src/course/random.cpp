#include "heartline/course/random.hpp"

#include <cmath>

namespace heartline {

Random Random::at(int column, int row, std::uint64_t salt) {
  const std::uint64_t cell = static_cast<std::uint64_t>(static_cast<std::uint32_t>(column)) << 32U |
                             static_cast<std::uint32_t>(row);
  return Random(Random(cell).next() ^ salt);
}

std::uint64_t Random::next() {
  state_ += 0x9e3779b97f4a7c15;
  std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31U);
}

double Random::unit() {
  return static_cast<double>(next() >> 11U) * 0x1p-53;
}

double noise(const Vec2& place, double wavelength, std::uint64_t salt) {
  const Vec2 scaled = place / wavelength;
  const glm::ivec2 cell = glm::floor(scaled);
  const Vec2 blend = glm::smoothstep(0.0, 1.0, scaled - Vec2(cell));
  const auto corner = [&](int x, int y) {
    return Random::at(cell.x + x, cell.y + y, salt).between(-1, 1);
  };
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                  glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
}

}  // namespace heartline
