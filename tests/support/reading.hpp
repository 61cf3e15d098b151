// Reads the last frame's words back from what ImGui drew, as a player would see them.
#pragma once

#include <string>
#include <vector>

#include "heartline/ui/canvas.hpp"

namespace heartline::test {

/// One line in one colour. Only its ASCII letters are read.
struct Written {
  std::string words;
  Rect box;  ///< In window points.
};

/// In the order of drawing.
std::vector<Written> linesOnScreen();
/// All of them, with a bar between each two.
std::string wordsOnScreen();
/// The first that starts with those words. Throws if none does.
Rect placeOf(const std::string& words);

/// The corners of all that was drawn in exactly that colour.
std::vector<Vec2> cornersIn(Ink ink);

bool overlap(const Rect& a, const Rect& b);

}  // namespace heartline::test
