#pragma once

#include "heartline/design/placer.hpp"

namespace heartline {

/// `placeObjects` for rules 2. With `cutsGaps` there may be gaps among the objects.
std::vector<CourseObject> placeForJumps(const Ride& ride, std::uint64_t seed, const Pacing& pacing,
                                        bool cutsGaps);

}  // namespace heartline
