// The barrier of each park as it is seen from close by, where triangles are cheap.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// For `madeOnce`. Its variety is the park's `Build`.
void makeFineBarrier(const Pen& pen, int variety);

/// A barrier that is a barrel. Its variety is a `Build`, plus `plainHazard` for the fine one.
void makeKeg(const Pen& pen, int variety);

void makeFineRunaway(const Pen& pen, int variety);

}  // namespace heartline
