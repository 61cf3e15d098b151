// Whether what the ride passes through is whole.
#include <algorithm>
#include <vector>

#include "heartline/files/player_files.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/scenery/land.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/solids.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using test::Solids;

/// The set pieces round it, without the land.
Solids solidsOfPlace(const Park& park, const Place& place) {
  const Ride& ride = park.site().ride;
  std::vector<Part> parts;
  park.partsNear(frameAt(ride.track, (place.from + place.to) / 2).position, 200, parts);
  std::map<Part, Mesh> meshes;
  for (const Part& part : parts) {
    if (part.layer == Layer::FlyThroughs || part.layer == Layer::FarFlyThroughs)
      meshes[part] = park.build(part);
  }
  return {meshes, ride.curve};
}

}  // namespace

TEST_CASE("Each cave and mine of the Tour has a floor all the way through") {
  int tried = 0;
  for (const std::string& name : shippedRideIds()) {
    const Ride ride = loadRide(name).ride;
    const Park park(ride, themeOf(ride.course), Quality::Low);
    for (const Place& place : park.site().places) {
      if (place.kind < SetPieceKind::Cave || place.kind > SetPieceKind::IceCave) continue;
      Solids solids = solidsOfPlace(park, place);
      for (auto at = static_cast<int>(place.from) + 4; at < place.to - 4; at += 2) {
        const Frame frame = frameAt(ride.track, at + 0.5);  // A ray may slip through a seam.
        CAPTURE(name, at);
        CHECK(solids.block(frame.offset(0.3, 0), frame.offset(0.3, -3.5)));
        ++tried;
      }
    }
  }
  CHECK(tried > 50);
}

TEST_CASE("No daylight shows under a barn or a big top that a course puts on a bank") {
  const SetPieceKind kind = GENERATE(SetPieceKind::Barn, SetPieceKind::BigTop);
  const Ride plain = loadRide("sidewinder").ride;
  const auto tiltAt = [&](int at) {
    const Frame frame = frameAt(plain.track, at);
    return frame.up.y > 0.5 ? std::abs(frame.right.y) : 0;
  };
  int bank = 0;
  for (int at = 30; at < 900; ++at) bank = tiltAt(at) > tiltAt(bank) ? at : bank;
  REQUIRE(tiltAt(bank) > 0.6);
  Course course = plain.course;
  course.setPieces = {{kind, bank - 9.0}};
  const Park park(bake(course), loadTheme("meadow"), Quality::Low);
  const Site& site = park.site();
  const Place& place = site.places.front();
  Solids solids = solidsOfPlace(park, place);
  for (auto at = static_cast<int>(place.from) + 6; at < place.to - 6; ++at) {
    const Frame frame = frameAt(site.ride.track, at + 0.4);
    const Vec3 outwards = std::copysign(1.0, frame.right.y) * levelRightOf(frame);
    const auto atKneeHeight = [&](double out) {
      const Vec3 point = frame.position + out * outwards;
      return Vec3{point.x, site.terrain.heightAt(planOf(point)) + 0.5, point.z};
    };
    int walls = 0;
    for (int out = 3; out < 22; ++out)
      walls += static_cast<int>(solids.block(atKneeHeight(out), atKneeHeight(out + 1)));
    CAPTURE(kind, bank, at);
    CHECK(walls > 0);
  }
}

TEST_CASE("A cutting has no wall where other track would break it into shards") {
  // The ride's opening runs close on the left of the first, and the second is in the open.
  const double at = GENERATE(792, 891);
  Course course = loadRide("coyote-leap").ride.course;
  course.setPieces = {{SetPieceKind::Cutting, at}};
  const Ride ride = bake(course);
  const Park park(ride, loadTheme("canyon"), Quality::Low);
  const Frame middle = frameAt(ride.track, at + 24);
  std::vector<Part> parts;
  park.partsNear(middle.position, 200, parts);
  int left = 0;
  int right = 0;
  for (const Part& part : parts) {
    if (part.layer != Layer::FlyThroughs && part.layer != Layer::FarFlyThroughs) continue;
    const Mesh mesh = park.build(part);
    for (const std::uint32_t index : mesh.indices) {
      const Vec3 off = mesh.origin + Vec3(mesh.vertices[index].position) - middle.position;
      if (std::abs(glm::dot(off, middle.forward)) > 10) continue;
      left += static_cast<int>(glm::dot(off, middle.right) < -3);
      right += static_cast<int>(glm::dot(off, middle.right) > 3);
    }
  }
  CAPTURE(at, left, right);
  CHECK(right > 100);
  CHECK((at == 792 ? left == 0 : left > 100));
}

TEST_CASE("The shade of a roof comes on gently, and only under it") {
  const Site site(test::firstDrop(), loadTheme("meadow"), Quality::Low);
  REQUIRE_FALSE(site.tunnels.empty());
  for (const Section& tunnel : site.tunnels)
    CHECK(site.depthIndoors((tunnel.from + tunnel.to) / 2) == 1);
  for (int at = 0; at < site.ride.curve.length(); ++at) {
    CAPTURE(at);
    REQUIRE(std::abs(site.depthIndoors(at + 1) - site.depthIndoors(at)) < 0.25);
    REQUIRE((site.inTunnel(at) || site.depthIndoors(at) == 0));
  }
}

}  // namespace heartline
