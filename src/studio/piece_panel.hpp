// The Track tab: the list of pieces, the ones to add, and the numbers of the selected one.
#pragma once

#include "desk.hpp"

namespace heartline {

/// `closed` is the ride as closing it would leave it, once that is known.
void drawTrackTab(const Ride& ride, const std::optional<Ride>& closed, Desk& desk);

}  // namespace heartline
