// The wild things that keep the car company. Each faces -z, and goes with its park's build.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// Metres from an animal's middle that hold all of it.
inline constexpr double swimmerReach = 2.3;
inline constexpr double birdReach = 1.7;

/// A dolphin, a trout, an orca or a dolphin of light, arched in mid-leap.
const Mesh& swimmerOf(Build build, bool fine);

/// `beat` is in turns of its wings' stroke.
void drawBird(const Pen& pen, Build build, double beat, bool fine);

}  // namespace heartline
