#include "lighting.hpp"

#include <algorithm>

namespace heartline {

void setDaylight(const Program& program, const Theme& theme, double perViewRange) {
  program.set("toSun", theme.toSun());
  // The cosine at which a surface is fully lit. A low sun would otherwise leave level ground dull.
  program.set("fullSunAt", std::clamp(theme.toSun().y + 0.22, 0.55, 0.8));
  program.set("sunlight", theme.sunlight);
  program.set("skylight", theme.skylight);
  program.set("groundlight", theme.groundlight);
  program.set("night", theme.night ? 1.0 : 0.0);
  // A fair's lamps would hide the track, where moonlit land only sets it off.
  program.set("gloomDepth", theme.night ? (theme.build == Build::Lit ? 0.66 : 0.3) : 0.0);
  program.set("sky", theme.sky);
  program.set("horizon", theme.horizon);
  program.set("glare", theme.glare);
  program.set("toDisc", theme.towardsSun(theme.sunElevation));
  program.set("sunVeil", (theme.isSnowy() ? 0.8 : 1.2) * theme.sunlight *
                             glm::mix(theme.horizon, theme.cloudShade, 0.3));
  program.set("sundown", theme.isSundown() ? 1.0 : 0.0);
  program.set("perViewRange", perViewRange);
}

void setCloudShadows(const Program& program, const Vec3& eye, double clock, double depth) {
  constexpr Vec2 wind{3, 1};     // Metres a second.
  constexpr double span = 1200;  // Metres after which their pattern repeats.
  program.set("underClouds", Vec3{glm::mod(planOf(eye) - wind * clock, span), depth});
}

void Lamps::choose(std::span<const GpuMesh* const> meshes, const Frame& camera, int most) {
  constexpr double farthest = 70;
  const Vec3 focus = camera.offset(0, 0, 12);
  ranked_.clear();
  for (const GpuMesh* mesh : meshes) {
    for (const Lamp& lamp : mesh->lamps()) {
      if (const double away = glm::distance(lamp.position, focus); away < farthest)
        ranked_.emplace_back(away, &lamp);
    }
  }
  std::sort(ranked_.begin(), ranked_.end());
  count_ = std::min(most, static_cast<int>(ranked_.size()));
  const double edge = count_ < std::ssize(ranked_) ? ranked_[count_].first : farthest;
  for (int i = 0; i < count_; ++i) {
    const auto& [away, lamp] = ranked_[i];
    places_.at(i) = {lamp->position - camera.position, 1 / (lamp->reach * lamp->reach)};
    colours_.at(i) = {lamp->colour * (1 - glm::smoothstep(0.6 * edge, edge + 1e-3, away)), 0};
  }
}

void Lamps::set(const Program& program) const {
  program.setWhole("lampCount", count_);
  program.set("lampPlaces", places_);
  program.set("lampColours", colours_);
}

}  // namespace heartline
