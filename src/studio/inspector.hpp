// The studio's left panel.
#pragma once

#include <functional>

#include "desk.hpp"

namespace heartline {

/// Its tabs: track, drives, objects and the ride's own settings. In a small window `drawCheck`
/// gives it one more.
void drawInspector(const Ride& ride, const std::optional<Ride>& closed, Desk& desk,
                   const std::function<void()>& drawCheck);

}  // namespace heartline
