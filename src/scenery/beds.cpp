// Rock that stands by itself, in level beds like those of the cliffs.
#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "prop_models.hpp"

namespace heartline {
namespace {

/// Where one bed ends and the next begins.
struct Parting {
  double height;
  double middle;  ///< Along x.
  Vec2 half;      ///< Along x and z.
};

/// One side of a bed, as a block that stands proud by its own amount between two dark joints. The
/// `rings` run from its foot to its top, and each has a paint.
void drawJointedBlock(const Pen& pen, std::span<const std::vector<Vec3>> rings,
                      std::span<const Paint> paints, int side, bool fine, Random& random) {
  const std::size_t next = (side + 1) % rings[0].size();
  const Vec3 length = rings[1][next] - rings[1][side];
  const Vec3 proud = random.between(0.04, 0.2) * glm::cross(length, yAxis);
  const double stain = random.between(0.85, 1.2);
  const std::vector<double> cuts =
      fine ? std::vector{0.0, random.between(0.08, 0.3), random.between(0.7, 0.92), 1.0}
           : std::vector{0.0, 1.0};
  const auto at = [&](std::size_t row, std::size_t cut) {
    const bool joint = cut == 0 || cut + 1 == cuts.size();
    const bool face = !joint && row > 0 && row + 1 < rings.size();
    return Corner{
        glm::mix(rings[row][side], rings[row][next], cuts[cut]) + (face ? proud : Vec3{0}),
        paints[row].dimmed(joint && fine ? 0.5 : stain)};
  };
  for (std::size_t row = 1; row < rings.size(); ++row) {
    for (std::size_t cut = 1; cut < cuts.size(); ++cut)
      pen.blend({at(row - 1, cut - 1), at(row - 1, cut), at(row, cut), at(row, cut - 1)});
  }
}

/// Joints run down through every bed. If it is `worn`, each bed is rounded off from the next.
void drawBeds(const Pen& pen, const Theme& theme, std::span<const Parting> partings, int sides,
              bool worn, Random& random) {
  const std::uint64_t salt = random.next();
  const auto ringAt = [&](std::size_t bed, double up, double swell) {
    const Parting& low = partings[bed];
    const Parting& high = partings[bed + 1];
    std::vector<Vec3> ring(sides);
    for (int side = 0; side < sides; ++side) {
      Random joint = Random::at(side, 0, salt);
      const Vec2 round = aroundCircle((side + joint.between(-0.3, 0.3)) / sides);
      // It is nearer a square than a circle.
      const Vec2 way = glm::mix(low.half, high.half, up) * swell * joint.between(0.84, 1.06) *
                       round * (1 + 0.25 * std::abs(round.x * round.y));
      ring[side] = {std::lerp(low.middle, high.middle, up) + way.x,
                    std::lerp(low.height, high.height, up), -way.y};
    }
    return ring;
  };
  const int first = random.below(5);
  std::vector<Vec3> below = ringAt(0, 0, 1);
  pen.face(std::vector(below.rbegin(), below.rend()), bedPaint(theme, first).dimmed(0.6));
  for (std::size_t bed = 0; bed + 1 < partings.size(); ++bed) {
    const Paint paint = bedPaint(theme, first + static_cast<int>(bed));
    const double swell = random.between(1.04, 1.15);
    std::vector<std::vector<Vec3>> rings{below};
    for (const double up : {0.2, 0.92}) {
      if (!worn) break;
      rings.push_back(ringAt(bed, up, swell));
      for (Vec3& corner : rings.back())
        corner.y -= 0.17 * random.unit() * (partings[bed + 1].height - partings[bed].height);
    }
    rings.push_back(below = ringAt(bed, 1, 1));
    if (!worn) {
      pen.skin(rings[0], below, paint);
      continue;
    }
    const Paint top =
        theme.skyline == Skyline::Buttes ? paint.dimmed(1.25) : Paint{theme.upland, Grain::Soil};
    const std::array bands{paint.dimmed(0.4), paint.dimmed(0.9),
                           theme.skyline == Skyline::Peaks ? top : paint.dimmed(1.1), top};
    for (int side = 0; side < sides; ++side)
      drawJointedBlock(pen, rings, bands, side, sides > 6, random);
  }
  pen.face(below, {theme.upland, Grain::Soil});
}

}  // namespace

void drawHoodoo(const Pen& pen, const Theme& theme, int sides, bool worn, Random& random) {
  constexpr std::array<Vec2, 7> outline{
      {{0.3, -0.2}, {0.19, 0.2}, {0.17, 0.42}, {0.12, 0.6}, {0.07, 0.78}, {0.17, 0.86}, {0.13, 1}}};
  const double height = random.between(0.6, 1);
  const double lean = random.between(-0.07, 0.07);
  std::vector<Parting> partings;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2& at = outline.at(i);
    const double radius = at.x * random.between(0.85, 1.05);
    if (sides > 4 || i % 2 == 0)
      partings.push_back({height * at.y, lean * at.y * at.y, {radius, 0.8 * radius}});
  }
  drawBeds(pen, theme, partings, sides, worn, random);
}

void drawSandstoneBlock(const Pen& pen, const Theme& theme, bool worn, Random& random) {
  const std::array<Parting, 3> partings{{{-1.7, 0, {0.95, 0.95}},
                                         {random.between(-0.4, 0.1), 0, {0.9, 0.9}},
                                         {0.8, 0.1, {0.7, 0.72}}}};
  drawBeds(pen, theme, partings, worn ? 7 : 5, worn, random);
}

void drawBeddedArch(const Pen& pen, const Theme& theme, double foot, int sides, Random random) {
  // Its height, and how far its inside and its outside are from the middle.
  constexpr std::array<Vec3, 8> outline{{{0, 10.5, 22},
                                         {3.5, 11, 19.5},
                                         {7.5, 10, 17},
                                         {10.5, 7.8, 17.4},
                                         {12.8, 4, 16},
                                         {14.2, -3, 16.5},
                                         {16.6, -5, 13},
                                         {18, -3, 9}}};
  for (const double side : {-1.0, 1.0}) {
    std::vector<Parting> partings{{foot - 3, side * 18, {8.5, 7}}};
    // Under high track its legs are long, and have beds of their own.
    const int beds = std::min(12, static_cast<int>(-foot / 5));
    for (int bed = beds; bed > 0; --bed) {
      const double down = bed / (beds + 1.0);
      partings.push_back({down * (foot - 3), side * std::lerp(16.3, 18.0, down),
                          random.between(0.92, 1.08) * glm::mix(Vec2{6, 4.8}, Vec2{8.5, 7}, down)});
    }
    for (const Vec3& at : outline) {
      // One leg is stouter than the other, and stands higher.
      const double outside = at.z * (1 + 0.13 * side);
      partings.push_back({at.x * (1.04 + 0.04 * side),
                          side * (at.y + outside) / 2,
                          {(outside - at.y) / 2, 4.6 - 0.09 * at.x + 0.4 * side}});
    }
    drawBeds(pen, theme, partings, sides, true, random);
  }
}

}  // namespace heartline
