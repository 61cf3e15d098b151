// All that moves in one frame, as meshes.
#pragma once

#include "heartline/scenery/scene.hpp"
#include "heartline/scenery/site.hpp"
#include "horizon.hpp"

namespace heartline {

/// The train goes into `car`, and the rest into `mesh`. Both are emptied first.
void drawActors(Mesh& car, Mesh& mesh, const Scene& scene, const Site& site,
                const Horizon& horizon);

/// The park's giant, if it is there. `giant` is emptied first, and its lamps are added to `mesh`.
void drawVisitor(Mesh& giant, Mesh& mesh, const Scene& scene, const Site& site,
                 const Horizon& horizon);

/// A little below the rails, where the car's shade is deepest. It sinks away as the car jumps.
Vec3 underCarOf(const Scene& scene);

}  // namespace heartline
