// How much the picture may cost. No preset changes a run, or what can be seen of a hazard.
#pragma once

#include "heartline/track/names.hpp"

namespace heartline {

enum class Quality { Low, Medium, High };

inline constexpr Names<Quality, 3> qualityNames{
    {{Quality::Low, "low"}, {Quality::Medium, "medium"}, {Quality::High, "high"}}};

}  // namespace heartline
