#include "grains.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "heartline/course/random.hpp"
#include "heartline/render/renderer.hpp"
#include "heartline/scenery/mesh.hpp"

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

/// A spot of a surface. Its height is in texels, and the others run from -1 to 1.
struct Speck {
  double tone = 0;
  double paleness = 0;
  double height = 0;
};

/// The part of a pattern of tiles or stones that holds a point.
struct Tile {
  Vec2 fromMiddle;  ///< In cells, as is the next.
  double toEdge;
  Random random;
};

/// Irregular cells that wrap, with that many across and down.
class ScatteredCells {
 public:
  explicit ScatteredCells(const glm::ivec2& count) : count_(count) {
    // With a border, so that each cell has its eight neighbours.
    for (int y = -1; y <= count.y; ++y) {
      for (int x = -1; x <= count.x; ++x) {
        Random random = Random::at((x + count.x) % count.x, (y + count.y) % count.y, 51);
        const Vec2 middle = Vec2{x, y} + Vec2{random.unit(), random.unit()};
        seeds_.push_back({middle, random});
      }
    }
  }

  /// `place` is from 0 up to 1.
  Tile operator()(const Vec2& place) const {
    const Vec2 scaled = place * Vec2(count_);
    const glm::ivec2 corner = glm::min(glm::ivec2(scaled), count_ - 1);
    const Seed* nearest = seeds_.data();
    Vec2 squares{99};  // Of the distances to the nearest two.
    for (int i = 0; i < 9; ++i) {
      const Seed& seed = seeds_[(corner.y + i / 3) * (count_.x + 2) + corner.x + i % 3];
      const double square = glm::dot(scaled - seed.middle, scaled - seed.middle);
      if (square < squares.x) nearest = &seed;
      squares = {std::min(squares.x, square), std::min(squares.y, std::max(squares.x, square))};
    }
    return {scaled - nearest->middle, (std::sqrt(squares.y) - std::sqrt(squares.x)) / 2,
            nearest->random};
  }

 private:
  struct Seed {
    Vec2 middle;
    Random random;
  };
  glm::ivec2 count_;
  std::vector<Seed> seeds_;
};

struct Noises {
  WrappingNoise broad{{7, 7}};
  WrappingNoise middling{{23, 23}};
  WrappingNoise fine{{90, 90}};
  WrappingNoise fibres{{96, 5}};
  WrappingNoise stains{{26, 3}};
  ScatteredCells flecks{{48, 48}};
  ScatteredCells chips{{9, 6}};
  ScatteredCells panes{{5, 4}};
  ScatteredCells bubbles{{40, 40}};
};

/// Cells in courses, as a mason lays them. `toEdge` is in their heights.
Tile coursedCellAt(const Vec2& place, const glm::ivec2& count) {
  const int course = static_cast<int>(place.y * count.y) % count.y;
  const Vec2 scaled = place * Vec2(count) + Vec2{0.5 * course + 0.19 * (course * course % 3), 0};
  const Vec2 off = glm::fract(scaled) - 0.5;
  return {off, std::min((0.5 - std::abs(off.x)) * count.y / count.x, 0.5 - std::abs(off.y)),
          Random::at(static_cast<int>(scaled.x) % count.x, course, 52)};
}

Speck soilAt(const Noises& noises, const Vec2& place) {
  // Patches with an edge look painted, where plain noise would look dirty.
  const auto patches = [](double value) { return 2 * glm::smoothstep(-0.05, 0.05, value) - 1; };
  const Vec3 sizes{noises.broad(place), noises.middling(place), noises.fine(place)};
  const double blots = glm::dot(sizes, {1, 0.6, 0.25});
  // Flecks lie within the patches: pebbles, or tufts.
  const Tile fleck = noises.flecks(place);
  const double flecked = (1 - glm::smoothstep(0.14, 0.3, glm::length(fleck.fromMiddle))) *
                         glm::smoothstep(0.1, 0.3, std::abs(blots));
  return {0.4 * patches(blots - 0.35) + 0.4 * patches(blots + 0.4) + 0.08 * sizes.z -
              flecked * std::copysign(0.9, blots),
          0, 5 * sizes.x + 0.7 * sizes.y + 0.04 * sizes.z};
}

/// Shallow hollows that meet in ridges, as if chipped; and streaks where the rain runs down.
Speck rockAt(const Noises& noises, const Vec2& place) {
  const Tile chip = noises.chips(place);
  const double rough = noises.middling(place);
  return {0.22 * noises.stains(place) + 0.2 * noises.broad(place) - 1.1 * chip.toEdge + 0.2, 0,
          0.2 * rough - 7 * chip.toEdge};
}

/// Beds of all thicknesses, each worn round at its edges and split by joints.
Speck beddedRockAt(const Noises& noises, const Vec2& place) {
  constexpr int beds = 11;
  const double rough = noises.middling(place);
  const double height = glm::fract(place.y + 0.028 * std::sin(6 * pi * place.y) +
                                   0.007 * noises.broad(place) + 0.002 * rough);
  Tile block = coursedCellAt({place.x + 0.005 * (1 + rough), height}, {3, beds});
  block.toEdge =
      std::min(0.5 - std::abs(block.fromMiddle.y), 0.13 + 2 * block.toEdge);  // Joints are faint.
  Random bed = Random::at(static_cast<int>(height * beds), 0, 53);
  const double proud = glm::smoothstep(0.0, 0.24, block.toEdge);
  return {block.random.between(0.02, 0.12) + bed.between(-0.4, 0.4) + 0.7 * block.fromMiddle.y -
              0.8 * (1 - glm::smoothstep(0.0, 0.08, block.toEdge)) + 0.08 * noises.fine(place),
          glm::smoothstep(0.45, 0.9, bed.unit()), 3 * proud + 0.45 * rough};
}

/// Planks, each of its own tone.
Speck woodAt(const Noises& noises, const Vec2& place) {
  constexpr int planks = 5;
  const double seam = glm::smoothstep(0.42, 0.5, std::abs(glm::fract(planks * place.x) - 0.5));
  return {Random::at(static_cast<int>(planks * place.x), 0, 54).between(-0.3, 0.3) +
              0.25 * noises.stains(place) + 0.12 * noises.fibres(place) - seam,
          0, -0.6 * seam};
}

Speck masonryAt(const Noises& noises, const Vec2& place) {
  Tile stone = coursedCellAt(place, {8, 16});
  const double proud = glm::smoothstep(0.0, 0.14, stone.toEdge);
  return {stone.random.between(-0.35, 0.2) - 0.6 * (1 - proud) + 0.1 * noises.middling(place), 0,
          0.7 * proud};
}

/// Each is shaded by the one above it.
Speck tilesAt(const Noises& /*noises*/, const Vec2& place) {
  Tile tile = coursedCellAt(place, {16, 14});
  const Vec2& off = tile.fromMiddle;
  return {
      tile.random.between(-0.2, 0.4) - 0.9 * glm::smoothstep(0.1, 0.5, off.y) - 2 * off.x * off.x,
      0, -5 * off.x * off.x};
}

/// Panes that each catch the light along one side, with pale cracks and bubbles. See lit.frag.
Speck iceAt(const Noises& noises, const Vec2& place) {
  Tile pane = noises.panes(place);
  const Tile bubble = noises.bubbles(place);
  const double sheen = glm::dot(pane.fromMiddle, aroundCircle(pane.random.unit()));
  const double crack = (1 - glm::smoothstep(0.0, 0.016, pane.toEdge)) *
                       glm::smoothstep(-0.4, 0.3, noises.broad(place));
  const double frost = 0.4 * (1 - glm::smoothstep(0.0, 0.2, pane.toEdge)) * std::max(0.0, sheen);
  const double bubbled = (1 - glm::smoothstep(0.06, 0.2, glm::length(bubble.fromMiddle))) *
                         glm::smoothstep(0.2, 0.6, noises.broad(place));
  return {1.3 * sheen, crack + frost + bubbled, 0};
}

/// Diamonds, light and dark by turns, with a pale stud where four meet.
Speck chequerAt(const Noises& /*noises*/, const Vec2& place) {
  const Vec2 scaled = 4.0 * Vec2{place.x + place.y, place.x - place.y};
  const Vec2 wave = glm::sin(pi * scaled);
  const double light = std::clamp(14 * wave.x, -1.0, 1.0) * std::clamp(14 * wave.y, -1.0, 1.0);
  const double stud = 1 - glm::smoothstep(0.26, 0.36, glm::length(wave));
  return {std::lerp(0.75 * light, 1.0, stud), stud, 0};
}

using Painter = Speck (*)(const Noises& noises, const Vec2& place);

std::vector<glm::u8vec4> paintLayers(std::span<const Painter> patterns) {
  constexpr int count = grainTexels * grainTexels;
  const Noises noises;
  std::vector<glm::u8vec4> texels;
  texels.reserve(patterns.size() * count);
  std::vector<Speck> layer(count);
  for (const Painter pattern : patterns) {
    for (int i = 0; i < count; ++i) {
      const Vec2 place = Vec2{i % grainTexels, i / grainTexels} / double{grainTexels};
      layer[i] = pattern == nullptr ? Speck{} : pattern(noises, place);
    }
    for (int i = 0; i < count; ++i) {
      const Speck& here = layer[i];
      const glm::dvec4 texel{
          here.tone, here.paleness,
          here.height - layer[i - i % grainTexels + (i + 1) % grainTexels].height,
          here.height - layer[(i + grainTexels) % count].height};
      texels.emplace_back(127.5 * (1.0 + glm::clamp(texel, -1.0, 1.0)) + 0.5);
    }
  }
  return texels;
}

}  // namespace

GlName makeGrains(bool forProcessor, bool soilOnly) {
  constexpr std::array<Painter, 10> patterns{nullptr,   soilAt,  rockAt, woodAt,    nullptr,
                                             masonryAt, tilesAt, iceAt,  chequerAt, beddedRockAt};
  const auto wanted = std::span(patterns).first(soilOnly ? 2 : patterns.size());
  GlName texture(GlName::Kind::Texture);
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture.get());
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, grainTexels, grainTexels,
               static_cast<GLsizei>(wanted.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE,
               paintLayers(wanted).data());
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                  forProcessor ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  // The ground is mostly seen at a slant, and its grain would be a blur a few metres ahead. Mesa's
  // software renderer takes minutes over this, even for a still.
  if (qualityFor(rendererName()) != Quality::Low && GLAD_GL_EXT_texture_filter_anisotropic != 0)
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT, 4);
  return texture;
}

}  // namespace heartline
