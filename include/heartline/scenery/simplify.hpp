// Models with fewer triangles, for a software renderer, which pays for each one however small.
#pragma once

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// Its solids, without the corners that stand within about `tolerance` of what is left. The edges
/// between paints stay where they are, as nearly.
Mesh simplified(const Mesh& model, double tolerance);

}  // namespace heartline
