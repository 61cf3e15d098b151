#include "convex.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include <imgui.h>

#include "heartline/track/geometry.hpp"

namespace heartline {
namespace {

/// The path's corners. Where two arcs meet, it holds one twice.
std::vector<Vec2> takeOutline(ImDrawList& list) {
  std::vector<Vec2> outline;
  ImVec2 last = list._Path.back();
  for (const ImVec2& point : list._Path) {
    if (std::abs(point.x - last.x) + std::abs(point.y - last.y) > 0.01F)
      outline.emplace_back(point.x, point.y);
    last = point;
  }
  list.PathClear();
  return outline;
}

Vec2 outwardsOf(const Vec2& from, const Vec2& to) {
  return glm::normalize(Vec2{to.y - from.y, from.x - to.x});
}

}  // namespace

void fillConvex(ImDrawList& list, ImU32 colour) {
  const std::vector<Vec2> outline = takeOutline(list);
  const int count = static_cast<int>(outline.size());
  if (count < 3 || (colour & IM_COL32_A_MASK) == 0) return;
  list.PrimReserve(3 * (count - 2) + 6 * count, 2 * count);
  const unsigned first = list._VtxCurrentIdx;
  const auto triangle = [&](int a, int b, int c) {
    for (const int vertex : {a, b, c}) list.PrimWriteIdx(static_cast<ImDrawIdx>(first + vertex));
  };

  // Each corner has a solid vertex inside it and a clear one outside, a pixel apart.
  for (int i = 0; i < count; ++i) {
    const int next = (i + 1) % count;
    const Vec2 sum = outwardsOf(outline[(i + count - 1) % count], outline[i]) +
                     outwardsOf(outline[i], outline[next]);
    const Vec2 halfFringe = sum / std::max(1.0, glm::dot(sum, sum));
    const glm::vec2 inner = outline[i] - halfFringe;
    const glm::vec2 outer = outline[i] + halfFringe;
    list.PrimWriteVtx({inner.x, inner.y}, ImGui::GetFontTexUvWhitePixel(), colour);
    list.PrimWriteVtx({outer.x, outer.y}, ImGui::GetFontTexUvWhitePixel(),
                      colour & ~IM_COL32_A_MASK);
    triangle(2 * i, 2 * i + 1, 2 * next + 1);
    triangle(2 * i, 2 * next + 1, 2 * next);
  }

  // The corner that the shortest line cuts off goes first.
  std::vector<int> left(count);
  std::iota(left.begin(), left.end(), 0);
  for (int size = count; size >= 3; --size) {
    const auto corner = [&](int place) { return left[place < size ? place : place - size]; };
    int best = 0;
    double shortest = HUGE_VAL;
    for (int place = 0; place < size; ++place) {
      const Vec2 cut = outline[corner(place)] - outline[corner(place + 2)];
      if (glm::dot(cut, cut) >= shortest) continue;
      shortest = glm::dot(cut, cut);
      best = place;
    }
    triangle(2 * corner(best), 2 * corner(best + 1), 2 * corner(best + 2));
    left.erase(left.begin() + (best + 1) % size);
  }
}

}  // namespace heartline
