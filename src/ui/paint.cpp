#include "paint.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {

ImU32 imColour(Ink ink) {
  const auto alpha = static_cast<ImU32>(std::lround(255 * std::clamp(ink.opacity, 0.0, 1.0)));
  return IM_COL32(ink.hex >> 16U & 0xffU, ink.hex >> 8U & 0xffU, ink.hex & 0xffU, alpha);
}

void shadeFrom(ImDrawList& list, int first, Ink from, Ink to, const Vec2& way) {
  const auto along = [&](const ImDrawVert& at) { return way.x * at.pos.x + way.y * at.pos.y; };
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const ImDrawVert& vertex : verticesFrom(list, first)) {
    low = std::min(low, along(vertex));
    high = std::max(high, along(vertex));
  }
  const ImU32 start = imColour(from);
  const ImU32 end = imColour(to);
  for (ImDrawVert& vertex : verticesFrom(list, first)) {
    const double share = (along(vertex) - low) / std::max(1.0, high - low);
    ImU32 mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
      const auto level = glm::mix<double>(start >> shift & 0xffU, end >> shift & 0xffU, share);
      mixed |= static_cast<ImU32>(std::lround(level)) << shift;
    }
    vertex.col = mixed & (vertex.col | ~IM_COL32_A_MASK);
  }
}

}  // namespace heartline
