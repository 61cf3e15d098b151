// The sprites on the graphics card, and the ways in which they are drawn.
#pragma once

#include <functional>

#include "gl.hpp"
#include "heartline/scenery/paintings.hpp"

namespace heartline {

enum class SpriteUse {
  Clouds,
  Trees,      ///< Their edges blend, so the farthest must go first.
  HardTrees,  ///< The nearest can go first, and spare the reading of the rest.
  Vapours,
};

class SpriteSheet {
 public:
  /// A processor is spared the blending of two levels of detail.
  SpriteSheet(const Painting& sprites, bool forProcessor);

  /// For `draw`, and for `spriteCaster`.
  void bind() const;
  /// Calls `drawMeshes` with its program in use and blending to suit. That sets the view and light.
  void draw(SpriteUse use, const Theme& theme,
            const std::function<void(const Program&)>& drawMeshes) const;

 private:
  bool forProcessor_;
  Program program_;
  GlName texture_;
  GlName noMipmaps_{GlName::Kind::Sampler};
};

/// A program that draws sprites as the sun sees them, for their shadows.
Program spriteCaster();

}  // namespace heartline
