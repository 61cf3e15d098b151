// The line round a solid, as a ribbon whose two edges fade within a pixel. It lies over the solid's
// own stair-steps, and so smooths them where there is only one sample to a pixel.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "heartline/scenery/mesh.hpp"

namespace heartline {

/// The ridges of a mesh's solids: the edges along which an outline can run.
struct Ridges {
  struct Ridge {
    std::array<std::uint32_t, 2> ends;    ///< Joints, anticlockwise round the first face.
    std::array<std::uint32_t, 2> faces;   ///< Planes.
    std::array<std::uint32_t, 2> apexes;  ///< The third joint of each face.
    float girth;                          ///< Half the length of the solid that it is part of.
  };

  std::vector<Vertex> joints;  ///< One vertex for each place.
  std::vector<glm::vec4> planes;
  std::vector<Ridge> ridges;
};

/// What shines by itself has none.
Ridges ridgesOf(const Mesh& mesh);

struct Nib {
  Vec3 eye;
  Vec3 forward;
  double pixel;  ///< Metres across one, a metre ahead.
  double zoom;   ///< See zoomOf.
  double weight;
  double range;  ///< Metres at which the line has thinned to nothing.
};

/// Adds the outline to the solids of `ink`, from whose origin the placement is. A vertex's normal
/// holds the eighths of a pixel to the ribbon's inner and outer edges, and its opacity.
void traceOutline(Mesh& ink, const Ridges& solid, const Placement& placement, const Nib& nib);

}  // namespace heartline
