#include "grains.hpp"

#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "heartline/course/random.hpp"

namespace heartline {
namespace {

constexpr int grainTexels = 256;

/// Smooth noise from -1 to 1 that wraps, with that many features across and down.
class WrappingNoise {
 public:
  explicit WrappingNoise(const glm::ivec2& features) : features_(features) {
    Random random = Random::at(features.x, features.y, 50);
    for (int i = 0; i < features.x * features.y; ++i) corners_.push_back(random.between(-1, 1));
  }

  /// The texture lies between 0 and 1, and `place` is not negative.
  double operator()(const Vec2& place) const {
    const Vec2 scaled = place * Vec2(features_);
    const glm::ivec2 cell = scaled;
    const Vec2 blend = glm::smoothstep(0.0, 1.0, scaled - Vec2(cell));
    const auto row = [&](int y) {
      const int first = (cell.y + y) % features_.y * features_.x;
      return glm::mix(corners_[first + cell.x % features_.x],
                      corners_[first + (cell.x + 1) % features_.x], blend.x);
    };
    return glm::mix(row(0), row(1), blend.y);
  }

 private:
  glm::ivec2 features_;
  std::vector<double> corners_;
};

std::vector<glm::u8vec4> paintGrains() {
  const WrappingNoise broad({7, 7});
  const WrappingNoise middling({23, 23});
  const WrappingNoise fine({90, 90});
  const WrappingNoise beds({1, 15});
  const WrappingNoise fibres({96, 5});
  std::vector<glm::u8vec4> texels;
  texels.reserve(std::size_t{grainTexels} * grainTexels);
  for (int i = 0; i < grainTexels * grainTexels; ++i) {
    const Vec2 place = Vec2{i % grainTexels, i / grainTexels} / double{grainTexels};
    const Vec3 noises{broad(place), middling(place), fine(place)};
    // Patches with an edge look painted, where plain noise would look dirty.
    const auto patches = [](double value) { return 2 * glm::smoothstep(-0.12, 0.12, value) - 1; };
    const double blots = glm::dot(noises, {1, 0.6, 0.25});
    const double bed = beds(place + Vec2{0, 1 + 0.008 * noises.x + 0.004 * noises.y});
    const glm::dvec4 grains{
        0.3 * patches(blots - 0.35) + 0.3 * patches(blots + 0.4) + 0.22 * noises.z,
        0.5 * patches(2 * bed) + 0.2 * bed + 0.06 * patches(blots) + 0.12 * noises.z,
        0.8 * fibres(place) + 0.25 * noises.x,
        0.55 * patches(noises.y + 0.6 * noises.z) + 0.3 * noises.x};
    texels.emplace_back(127.5 * (1.0 + glm::clamp(grains, -1.0, 1.0)));
  }
  return texels;
}

}  // namespace

GlName makeGrains(bool forProcessor) {
  static const std::vector<glm::u8vec4> texels = paintGrains();
  GlName texture(GlName::Kind::Texture);
  glBindTexture(GL_TEXTURE_2D, texture.get());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, grainTexels, grainTexels, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               texels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  forProcessor ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  return texture;
}

}  // namespace heartline
