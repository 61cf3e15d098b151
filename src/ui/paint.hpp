// From the canvas's values to those of ImGui's draw lists.
#pragma once

#include <span>

#include <imgui.h>

#include "heartline/ui/canvas.hpp"

namespace heartline {

/// Units forward for each unit up.
inline constexpr double forwardLean = 0.2;

ImU32 imColour(Ink ink);

inline ImVec2 imPoint(const Vec2& at) {
  return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

inline std::span<ImDrawVert> verticesFrom(ImDrawList& list, int first) {
  return {list.VtxBuffer.begin() + first, list.VtxBuffer.end()};
}

/// Colours what has been drawn since that vertex, changing along `way`. Soft edges stay soft.
void shadeFrom(ImDrawList& list, int first, Ink from, Ink to, const Vec2& way);

}  // namespace heartline
