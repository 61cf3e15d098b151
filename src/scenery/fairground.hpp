// The shapes of what stands at a fair.
#pragma once

#include "trees.hpp"

namespace heartline {

void drawTent(const Brush& b);
void drawStall(const Brush& b);
void drawCarousel(const Brush& b);
void drawPavilion(const Brush& b);
void drawNeonSign(const Brush& b);
void drawLamp(const Brush& b);
void drawLightTree(const Brush& b);

}  // namespace heartline
