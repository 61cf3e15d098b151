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

  /// A fair after dark has none: it is lit from all sides, and its lamps need the memory.
  static bool fallsIn(const Theme& theme) { return !theme.night || theme.build != Build::Lit; }

  /// Shade has faded out by this far from the eye, on the map.
  double range() const { return (reachInTiles - 0.4) * tileSize_; }

  /// Wipes the texture, for another park or other frames.
  void restart(const Theme& theme);

  /// A tile takes longer than a frame can spare, so it is drawn in steps.
  static constexpr int stepsPerTile = 4;

  /// Takes up to that many `steps` on the tiles that the view from `eye` lacks, nearest first.
  /// Changes the framebuffer, viewport and program.
  void update(World& world, const Vec3& eye, int steps);

  /// Binds the texture, and tells the program in use how to read it.
  void bind(const Program& program, const Vec3& eye) const;

 private:
  static constexpr int tilesAcross = 8;
  static constexpr int reachInTiles = 3;

  /// Where the point's shadow falls on the plane y = 0.
  Vec2 shadowOf(const Vec3& point) const { return planOf(point) - slant_ * point.y; }
  static glm::ivec2 slotOf(const glm::ivec2& tile) {
    return (tile % tilesAcross + tilesAcross) % tilesAcross;
  }
  std::optional<glm::ivec2> nearestLacking(const glm::ivec2& home) const;
  void storeTile(const glm::ivec2& tile);
  void sketchTile(World& world, const glm::ivec2& tile, Batch batch);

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
  std::optional<glm::ivec2> inHand_;
  int stepsDone_ = 0;  ///< On that tile.
  WorldMeshes casters_;
  Stretches stretches_;
};

}  // namespace heartline
