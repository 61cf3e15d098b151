// What flies from an object that the car has just taken or struck.
#pragma once

#include "heartline/scenery/scene.hpp"

namespace heartline {

/// For that object of the scene's chart. It draws nothing once its burst is over.
void drawTouched(const Pen& world, const Scene& scene, const Theme& theme, std::size_t index,
                 bool fine);

}  // namespace heartline
