#include "easel.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {

void Easel::add(const Dab& dab) {
  const double scale = size_.y;
  const Vec2 middle = scale * dab.middle + Vec2{size_.x / 2.0, 0};
  const Vec2 radii = scale * dab.radii;
  const Vec2 way{std::cos(dab.angle), std::sin(dab.angle)};
  const Vec2 reach = 1.0 + Vec2{glm::length(radii * way), glm::length(radii * Vec2{way.y, way.x})};
  // The margin keeps one sprite from bleeding into the next.
  const int margin = std::max(2, size_.y / 40);
  const glm::ivec2 low = glm::max(glm::ivec2(middle - reach), margin);
  const glm::ivec2 high = glm::min(glm::ivec2(middle + reach), size_ - 1 - margin);
  const double sharpness = 1 / (dab.blur + 1.2 / std::min(radii.x, radii.y));
  const Vec2 perRadii = 1.0 / radii;
  const Vec2 perReach = 1.0 / reach;
  for (int y = low.y; y <= high.y; ++y) {
    const double up = (y + 0.5 - middle.y) * perReach.y;
    const double melted = dab.melt * glm::smoothstep(0.75, -0.35, up);
    for (int x = low.x; x <= high.x; ++x) {
      const double right = x + 0.5 - middle.x;
      const double along = (right * way.x + up * reach.y * way.y) * perRadii.x;
      const double across = (up * reach.y * way.x - right * way.y) * perRadii.y;
      const double out =
          along * along + across * across + dab.pointed * (std::abs(across) - across * across);
      if (out >= 1) continue;
      const double inside = std::min(1.0, 0.5 * (1 - out) * sharpness);
      glm::vec4& texel = texels_[y * size_.x + x];
      const auto cover = static_cast<float>(dab.opacity * inside * inside * (3 - 2 * inside) *
                                            (texel.a > 0.99F ? 1 - melted : 1));
      const glm::vec4 paint{
          std::clamp(dab.tone + dab.bulge * up, 0.0, 1.0),
          std::clamp(0.5 + 0.5 * dab.side + dab.bulge * right * perReach.x, 0.0, 1.0), dab.accent,
          1};
      texel += cover * (paint - texel);
    }
  }
}

void Easel::fadeDown(double top, double bottom) {
  for (int y = 0; y < top * size_.y; ++y) {
    const auto kept = static_cast<float>(glm::smoothstep(bottom, top, 1.0 * y / size_.y));
    for (int x = 0; x < size_.x; ++x) texels_[y * size_.x + x] *= kept;
  }
}

void Easel::outline(float accent) {
  const std::vector<glm::vec4> painted = texels_;
  for (int y = 2; y < size_.y - 2; ++y) {
    for (int x = 2; x < size_.x - 2; ++x) {
      float cover = 0;
      for (const glm::ivec2& step : {glm::ivec2{2, 1}, {-1, 2}, {-2, -1}, {1, -2}})
        cover = std::max(cover, painted[(y + step.y) * size_.x + x + step.x].a);
      glm::vec4& texel = texels_[y * size_.x + x];
      texel += (1 - texel.a) * cover * glm::vec4{0, 0.5, accent, 1};
    }
  }
}

void Easel::copyTo(Painting& sheet, const glm::ivec2& corner) const {
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x)
      sheet.texels[(corner.y + y) * sheet.size.x + corner.x + x] =
          255.0F * texels_[y * size_.x + x] + 0.5F;
  }
}

}  // namespace heartline
