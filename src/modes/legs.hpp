// What the rest of a play needs of Endless.
#pragma once

#include "heartline/modes/play.hpp"

namespace heartline {

void returnToFirstLeg(Play& play);

/// False once its run has ended in an earlier leg.
bool ghostIsOnLeg(const Play& play);

}  // namespace heartline
