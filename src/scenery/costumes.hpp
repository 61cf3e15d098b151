// The riders and cars that challenges open. Each stays within `roomOfCart`.
#pragma once

#include "heartline/course/view.hpp"
#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// Of radius 1 and facing +z, with no face. For any kind but the first.
void drawCostumeHead(const Pen& pen, RiderKind kind, bool plain);

/// What that kind adds to the plain car, from its floor up.
void drawCarTrim(const Pen& pen, CarKind kind, const Paint& livery);

}  // namespace heartline
