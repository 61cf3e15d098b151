// Smooth-edged convex shapes that are quick to draw without a graphics card.
#pragma once

#include <imgui.h>

namespace heartline {

/// Fills and clears the list's path, which runs clockwise, as PathFillConvex does. That fans long
/// slivers out from one corner, and a software renderer pays for every edge by its length.
void fillConvex(ImDrawList& list, ImU32 colour);

}  // namespace heartline
