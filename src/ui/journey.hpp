// The Tour as one track that runs through its parks, with a stop for each ride.
#pragma once

#include "heartline/ui/screens.hpp"

namespace heartline {

/// Across the foot of the picture, above the prompts.
inline Rect journeyOn(const Canvas& canvas) {
  return {{0, canvas.size().y - 250}, {canvas.size().x, 190}};
}

/// Returns the stop that has been clicked, or else `selected`.
int drawJourney(const Ui& ui, const TourRides& tour, const Profile& profile, int selected,
                double clock);

}  // namespace heartline
