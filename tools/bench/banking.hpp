// How near each frame mode comes to a designer's own banking, from the centreline alone.
#pragma once

#include <span>
#include <string>

namespace heartline {

/// Each is a track with up vectors, or a ride. Prints a row for each, and their mean.
void compareBanking(std::span<const std::string> names);

}  // namespace heartline
