// Counts flashes by WCAG's general threshold: a rise and a fall of a tenth of full luminance, over
// a quarter of a field that is a third of the screen each way.
#pragma once

#include <functional>
#include <vector>

#include "heartline/track/geometry.hpp"

namespace heartline::test {

using Luminances = std::vector<double>;  ///< Sixty to a second.

int mostFlashesInASecond(const Luminances& frames);

/// In the patch of the picture that flashes most. `drawNext` draws a sixtieth of a second on, or
/// returns false.
int mostFlashesOf(const glm::ivec2& size, const std::function<bool()>& drawNext);

}  // namespace heartline::test
