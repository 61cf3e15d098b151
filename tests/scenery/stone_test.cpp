#include "heartline/scenery/stone.hpp"

#include <algorithm>
#include <vector>

#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/skins.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("A worn stone has no crack, faces outwards, and keeps to its size") {
  Random random(3);
  for (int stone = 0; stone < 80; ++stone) {
    Mesh mesh;
    drawStone(Pen(mesh), {{}, {}, true, stone % 2 == 0}, random);
    CAPTURE(stone);
    CHECK(test::isClosed(mesh));
    CHECK(test::volumeOf(mesh) > 2.5);
    CHECK(std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
      return glm::length(planOf(vertex.position)) < 1.7 && vertex.position.y < 1.1;
    }));
  }
}

TEST_CASE("Under the track in a cave lies its own floor, and not the land ") {
  const Ride ride = loadRide(GENERATE("first-drop", "switchback", "mother-lode", "ski-jump")).ride;
  const Park park(ride, themeOf(ride.course), Quality::Low);
  const auto cave = std::ranges::find_if(park.site().places, [](const Place& place) {
    return place.kind == SetPieceKind::Cave || place.kind == SetPieceKind::IceCave ||
           place.kind == SetPieceKind::Mine;
  });
  REQUIRE(cave != park.site().places.end());
  const Frame middle = frameAt(ride.track, std::lerp(cave->from, cave->to, GENERATE(0.15, 0.5)));
  std::vector<Part> parts;
  park.partsNear(middle.position, 30, parts);
  int floors = 0;
  for (const Part& part : parts) {
    if (part.layer != Layer::FlyThroughs) continue;
    const Mesh mesh = park.build(part);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto at = [&](std::size_t k) {
        return mesh.origin + Vec3(mesh.vertices[mesh.indices[i + k]].position);
      };
      const Vec3 across = (at(0) + at(1) + at(2)) / 3.0;
      if (glm::distance(across, middle.offset(0, -1.6)) > 2.4) continue;
      ++floors;
      CHECK(across.y > park.site().terrain.heightAt(planOf(across)));
    }
  }
  CHECK(floors > 0);
}

}  // namespace heartline
