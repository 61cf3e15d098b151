// The shadows of fixed things on the ground, baked into one texture.
//
// Every caster is above the ground, so no depths are needed: a point of the ground is in shade when
// anything covers it as seen from the sun. The texture wraps, and its tiles are redrawn one at a
// time as the camera moves on, so a ride of any length costs the same.
#pragma once

#include <array>
#include <optional>

#include "sprite_sheet.hpp"
#include "world.hpp"

namespace heartline {

class Shade {
 public:
  explicit Shade(const Preset& preset);

  /// Shade has faded out by this far from the eye, on the map.
  double range() const { return (reachInTiles - 0.4) * tileSize_; }

  /// Wipes the texture, for another park or other frames.
  void restart(const Theme& theme);

  /// Draws up to `most` of the tiles that the view from `eye` lacks, nearest first. Changes the
  /// framebuffer, viewport and program.
  void update(World& world, const Vec3& eye, int most);

  /// Binds the texture, and tells the program in use how to read it.
  void bind(const Program& program, const Vec3& eye) const;

 private:
  static constexpr int tilesAcross = 8;
  static constexpr int reachInTiles = 3;

  /// Where the point's shadow falls on the plane y = 0.
  Vec2 shadowOf(const Vec3& point) const { return planOf(point) - slant_ * point.y; }
  void storeTile(const glm::ivec2& tile, const glm::ivec2& slot);
  void sketchTile(World& world, const glm::ivec2& tile);

  double tileSize_;
  int tileTexels_;
  int texels_ = 0;  ///< Across the texture.
  Vec2 slant_{0};
  Program program_;
  Program sprites_ = spriteCaster();
  Program pack_;
  TextureTarget sketch_;  ///< One tile, at twice the resolution so that its edges come out smooth.
  GlName noVertices_{GlName::Kind::VertexArray};
  GlName texture_{GlName::Kind::Texture};
  GlName framebuffer_{GlName::Kind::Framebuffer};
  std::array<std::array<std::optional<glm::ivec2>, tilesAcross>, tilesAcross> held_{};
  WorldMeshes casters_;
  Stretches stretches_;
};

}  // namespace heartline
