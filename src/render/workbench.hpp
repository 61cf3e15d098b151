// What all the passes of a frame share, and how each of them sets up a program and draws with it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "heartline/scenery/frustum.hpp"
#include "horizon.hpp"
#include "lens.hpp"
#include "lighting.hpp"
#include "shadows.hpp"

namespace heartline {

/// One frame's view of the scene.
struct Shot {
  const Scene& scene;
  glm::ivec2 size;
  Frustum frustum;
  Horizon horizon;
  double perViewRange;
};

/// A place for the car's shade that darkens nothing.
inline constexpr Vec3 nowhere{1e6};

double gapTo(const GpuMesh& mesh, const Vec3& eye);

/// A triangle that covers no pixel.
GpuMesh speckOfNothing();

struct Workbench {
  Preset preset;
  bool software;
  bool high = preset.perPixel();
  std::optional<Shadows> shadows{};
  std::unique_ptr<World> world{};
  WorldMeshes visible{};
  Lamps lamps{};
  Stretches stretches{};
  DrawCounts counts{};
  /// A driver finishes compiling at a program's first use, which must not be in mid-ride. So until
  /// the park has been drawn once, a pass with nothing to show draws this speck.
  std::optional<GpuMesh> speck = speckOfNothing();

  const Theme& theme() const { return world->site().theme; }

  /// For the shaders of a preset that is lit for each pixel. The others have none.
  std::string lightDefines() const {
    if (!high) return {};
    return software ? "#define PER_PIXEL\n#define TAPS 1\n" : "#define PER_PIXEL\n#define TAPS 4\n";
  }

  /// A software renderer pays dearly for thin triangles, so far ones get the plain light on any
  /// preset.
  bool isPlain(const GpuMesh& mesh, const Vec3& eye, double beyond) const {
    return software && gapTo(mesh, eye) > beyond;
  }

  /// Whether the park is seen through a film's lens, which blurs all but the cast.
  bool isFilmed(const Shot& shot) const { return high && hasLens(shot.scene); }

  /// Has a software renderer fill in what it has so far, while the rest is made ready.
  void startFilling() const {
    if (software) glFlush();
  }

  /// Gives the program the view and the daylight.
  void begin(const Program& program, const Shot& shot, double fog) const;
  /// And the lamps, the shadows and the grain.
  void beginSurfaces(const Program& program, const Shot& shot) const;

  /// As much of the mesh as is in view.
  void draw(const Program& program, const GpuMesh& mesh, const Horizon& view,
            Batch batch = Batch::Solids);
  /// The mesh's `stretches`.
  void drawSelected(const Program& program, const GpuMesh& mesh, const Vec3& eye);
};

}  // namespace heartline
