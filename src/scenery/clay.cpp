#include "heartline/scenery/clay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "packing.hpp"

namespace heartline {
namespace {

/// Negative inside it. It never overstates a gap.
double gapToLump(const Lump& lump, const Vec3& point) {
  const Vec3 axis = (lump.to.middle - lump.from.middle) / lump.squash;
  const Vec3 off = (point - lump.from.middle) / lump.squash;
  const double share = std::clamp(glm::dot(off, axis) / (glm::dot(axis, axis) + 1e-12), 0.0, 1.0);
  return (glm::length(off - share * axis) - std::lerp(lump.from.radius, lump.to.radius, share)) *
         std::min({lump.squash.x, lump.squash.y, lump.squash.z});
}

double gapWith(double gap, const Lump& lump, double own) {
  const double sign = lump.hollow ? -1 : 1;
  const double overlap = std::max(0.0, lump.fillet - std::abs(sign * gap - own));
  return sign * (std::min(sign * gap, own) - overlap * overlap / (4 * lump.fillet));
}

double gapToClay(std::span<const Lump> lumps, const Vec3& point) {
  double gap = 1e9;
  for (const Lump& lump : lumps) gap = gapWith(gap, lump, gapToLump(lump, point));
  return gap;
}

Vec3 outOfClay(std::span<const Lump> lumps, const Vec3& point, double step) {
  Vec3 slope{0};
  for (const Vec3& way : {Vec3{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}})
    slope += way * gapToClay(lumps, point + step * way);
  return glm::normalize(slope + 1e-12);
}

/// One lump's runs into the next over `blur`, so that the corners do not show in the line between.
Paint paintOnClay(std::span<const Lump> lumps, const Vec3& point, double blur) {
  double gap = 1e9;
  Paint paint;
  for (const Lump& lump : lumps) {
    const double own = gapToLump(lump, point);
    const double share = glm::smoothstep(-blur, blur, (lump.hollow ? -gap : gap) - own);
    paint = {glm::mix(paint.colour, lump.paint.colour, share),
             std::lerp(paint.glow, lump.paint.glow, share),
             std::lerp(paint.gloss, lump.paint.gloss, share)};
    gap = gapWith(gap, lump, own);
  }
  return paint;
}

/// The gap to the clay, at each point of a grid round it.
struct ClayGrid {
  Vec3 low;
  double pitch;
  glm::ivec3 count;
  std::vector<float> gaps{};

  int indexOf(const glm::ivec3& at) const { return at.x + count.x * (at.y + count.y * at.z); }
  glm::ivec3 placeOf(int index) const {
    return {index % count.x, index / count.x % count.y, index / count.x / count.y};
  }
  Vec3 pointAt(const Vec3& at) const { return low + pitch * at; }
};

ClayGrid gridRound(std::span<const Lump> lumps, double pitch) {
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
  for (const Lump& lump : lumps) {
    if (lump.hollow) continue;
    for (const Ball& end : {lump.from, lump.to}) {
      const Vec3 reach = end.radius * lump.squash + lump.fillet + 2 * pitch;
      low = glm::min(low, end.middle - reach);
      high = glm::max(high, end.middle + reach);
    }
  }
  // It is the same on both sides of x = 0, or a face would be lopsided.
  low = pitch * glm::floor(low / pitch);
  ClayGrid grid{low, pitch, glm::ivec3((high - low) / pitch) + 2};
  grid.gaps.resize(grid.indexOf(grid.count - 1) + 1);
  double gap = 0;
  for (int i = 0; i < std::ssize(grid.gaps); ++i) {
    // Far from the skin only the sign matters, and the last point's holds.
    gap = i % grid.count.x != 0 && std::abs(gap) > 4 * pitch
              ? gap - std::copysign(1.5 * pitch, gap)
              : gapToClay(lumps, grid.pointAt(grid.placeOf(i)));
    grid.gaps[i] = static_cast<float>(gap);
  }
  return grid;
}

glm::ivec3 stepAlong(int axis) {
  return {axis == 0, axis == 1, axis == 2};
}

/// The four cells round each edge of the grid that the skin crosses make a face.
struct ClayNet {
  std::vector<glm::dvec4> sums;  ///< Of the crossings in each cell that has any, and their count.
  std::vector<std::array<int, 4>> faces;
};

ClayNet netOver(const ClayGrid& grid) {
  ClayNet net;
  std::vector<int> cornerIn(grid.gaps.size(), -1);
  const auto cross = [&](const glm::ivec3& at, int axis, double here, double there) {
    const glm::ivec3 u = stepAlong((axis + (here < 0 ? 1 : 2)) % 3);
    const glm::ivec3 v = stepAlong((axis + (here < 0 ? 2 : 1)) % 3);
    const Vec3 crossing = grid.pointAt(Vec3(at) + here / (here - there) * Vec3(stepAlong(axis)));
    const std::array cells{at - u - v, at - v, at, at - u};
    std::array<int, 4>& face = net.faces.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      int& corner = cornerIn.at(grid.indexOf(cells.at(i)));
      if (corner < 0) {
        corner = static_cast<int>(net.sums.size());
        net.sums.emplace_back(0);
      }
      net.sums[corner] += glm::dvec4{crossing, 1};
      face.at(i) = corner;
    }
  };
  for (int axis = 0; axis < 3; ++axis) {
    // The grid's rim is all outside, so a step that wraps round it crosses nothing.
    const int stride = grid.indexOf(stepAlong(axis));
    for (int i = 0; i + stride < std::ssize(grid.gaps); ++i) {
      if ((grid.gaps[i] < 0) != (grid.gaps[i + stride] < 0))
        cross(grid.placeOf(i), axis, grid.gaps[i], grid.gaps[i + stride]);
    }
  }
  return net;
}

}  // namespace

Lump ballOf(const Ball& ball, const Paint& paint, double fillet, const Vec3& squash) {
  return {ball, ball, paint, fillet, squash};
}

Lump scooped(Lump lump) {
  lump.hollow = true;
  return lump;
}

std::vector<Lump> onBothSides(std::initializer_list<Lump> lumps) {
  std::vector<Lump> both;
  for (Lump lump : lumps) {
    both.push_back(lump);
    lump.from.middle.x = -lump.from.middle.x;
    lump.to.middle.x = -lump.to.middle.x;
    if (lump.from.middle.x != 0 || lump.to.middle.x != 0) both.push_back(lump);
  }
  return both;
}

void drawClay(const Pen& pen, std::span<const Lump> lumps, double pitch) {
  const ClayNet net = netOver(gridRound(lumps, pitch));
  const double crease = 0.35 * lumps.front().from.radius;
  Mesh model;
  for (const glm::dvec4& sum : net.sums) {
    Vec3 point = Vec3(sum) / sum.w;
    const Vec3 normal = outOfClay(lumps, point, 0.6 * pitch);
    point -= gapToClay(lumps, point) * normal;
    const double open = std::clamp(gapToClay(lumps, point + crease * normal) / crease, 0.0, 0.6);
    const Paint paint = paintOnClay(lumps, point, 0.7 * pitch).dimmed(0.4 + open);
    model.vertices.push_back({point, packNormal(normal, paint.gloss), packPaint(paint)});
  }
  for (const std::array<int, 4>& face : net.faces) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) model.indices.push_back(face.at(corner));
  }
  const bool instanced = std::exchange(pen.mesh().instanced, false);  // The model ends here.
  pen.place(model);
  pen.mesh().instanced = instanced;
}

}  // namespace heartline
