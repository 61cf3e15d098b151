// The car, the rider and the objects have lamps of their own and a line round them, so
// that they stand out from the park and keep their shape wherever the sun is.
#pragma once

#include <string>

#include "gpu_mesh.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// With `peepholes`, it is for `drawAsGlass`. With no `lightDefines` it draws in two tones,
/// and with the workbench's it lights each pixel and needs the shadow maps.
Program cartoonProgram(bool peepholes, const std::string& lightDefines);

/// Sets the lamps of that program, which is in use.
void setCartoonLight(const Program& program, const Scene& scene, const Theme& theme);

/// Hazards must read at any hour, but between these two calls the train takes on the night, and the
/// shade of a roof.
void shelter(const Program& program, const Scene& scene, const Site& site);
void unshelter(const Program& program, const Theme& theme);

enum class Coat { Paint, Ink };

/// Its models, and its own mesh too if it is `whole`. The line thins to nothing at `inkRange`.
void drawCoat(const Program& program, const GpuCast& cast, const Vec3& eye, bool whole,
              double inkRange, DrawCounts& counts, Coat coat);

}  // namespace heartline
