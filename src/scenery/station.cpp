#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "prop_models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// The notch comes first, so that the outline fans from it.
std::array<Vec2, 20> heartOutline() {
  std::array<Vec2, 20> outline{};
  for (std::size_t i = 0; i < outline.size(); ++i)
    outline[i] = aroundHeart(static_cast<double>(i) / outline.size());
  return outline;
}

constexpr double bay = 4;

/// One bay of a platform on the right of the track: deck, fence, post and striped awning.
void drawBay(const Pen& pen, const Theme& theme, Detail detail) {
  constexpr double inner = 2.9;
  constexpr double outer = 6.2;
  constexpr double eaves = 3.3;
  const Paint timber{rgb(0xd9a870), Grain::Wood};
  pen.box({inner + 0.15, -0.1, 0}, {0.3, 0.4, bay}, theme.support);
  pen.box({inner + 0.36, 0.1, 0}, {0.14, 0.02, bay}, {rgb(0xffc820), 0.3});
  pen.box({outer - 0.15, -0.1, 0}, {0.3, 0.4, bay}, theme.support);
  const int planks = detail == Detail::Near ? 8 : 1;
  for (int plank = 0; plank < planks; ++plank) {
    const double near = bay * (1.0 * plank / planks - 0.5);
    const double far = near + bay / planks;
    std::array<Vec3, 4> board{{{inner + 0.3, 0.1, near},
                               {inner + 0.3, 0.1, far},
                               {outer - 0.3, 0.1, far},
                               {outer - 0.3, 0.1, near}}};
    pen.face(board, timber.dimmed(plank % 2 == 0 ? 1 : 0.82));
    std::reverse(board.begin(), board.end());
    pen.face(board, timber);
  }
  pen.rod({outer - 0.2, 1, -bay / 2}, {outer - 0.2, 1, bay / 2}, 0.08, 4, theme.spine);
  pen.box({outer - 0.2, (eaves + 0.3) / 2, 0}, {0.2, eaves + 0.3, 0.2}, theme.support);
  const auto gableAt = [&](double z) {
    return std::array{Vec3{inner + 0.5, eaves, z}, Vec3{outer + 0.5, eaves, z},
                      Vec3{(inner + outer + 1) / 2, eaves + 1, z}};
  };
  constexpr int stripes = 4;
  constexpr double width = bay / stripes;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    // Any narrower, and they would flash as the car set off.
    const Paint cloth{stripe < stripes / 2 ? theme.canopy : theme.support, 0.45};
    const double z = stripe * width - bay / 2;
    pen.skin(gableAt(z), gableAt(z + width), cloth);
    for (const double turn : {-pi / 2, pi / 2}) {
      if (detail != Detail::Near) break;
      pen.moved({inner + 0.5, eaves, z + width / 2})
          .turned(turn, yAxis)
          .face({{-0.5, 0, 0}, {-0.4, -0.25, 0}, {0, -0.38, 0}, {0.4, -0.25, 0}, {0.5, 0, 0}},
                cloth);
    }
  }
  const auto back = gableAt(-bay / 2);
  pen.face({back[0], back[2], back[1]}, {theme.canopy, 0.45});
  pen.face(gableAt(bay / 2), {theme.canopy, 0.45});
}

/// Bends what was drawn straight at `distance` along the track, so that bays meet on a curve.
void bendFrom(Mesh& mesh, const Mesh::Mark& mark, const Track& track, double distance) {
  const Mat4 toLocal = glm::inverse(transformOf(frameAt(track, distance)));
  for (Vertex& vertex : std::span(mesh.vertices).subspan(mark.vertices)) {
    const Vec3 local{toLocal * glm::dvec4{mesh.origin + Vec3(vertex.position), 1}};
    vertex.position = frameAt(track, distance - local.z).offset(local.x, local.y) - mesh.origin;
  }
}

void drawStilt(const Pen& world, const Site& site, const Vec3& top) {
  const Vec3 foot{top.x, site.terrain.heightAt(planOf(top)) - 0.5, top.z};
  if (site.corridor.blockedBy(foot, top, 0.2)) return;
  world.rod({foot, 0.75 * site.theme.support}, {top, site.theme.support}, 0.25, 0.2, 4);
}

void drawGate(const Pen& pen, const Theme& theme) {
  constexpr double square = 0.42;
  constexpr int columns = 14;
  constexpr double banner = 4.4;
  const Paint white{rgb(0xffffff), 0.5};
  const Paint black{rgb(0x222838), 0.5};
  for (int column = 0; column < columns; ++column) {
    const double x = (column - (columns - 1) / 2.0) * square;
    for (int row = 0; row < 2; ++row) {
      const Pen tile = pen.moved({x, banner + (row + 0.5) * square, 0}).scaled(square / 2);
      for (const double side : {-1.0, 1.0})
        tile.face({{-side, -1, 0}, {side, -1, 0}, {side, 1, 0}, {-side, 1, 0}},
                  (column + row) % 2 == 0 ? white : black);
    }
  }
  const double post = columns * square / 2 + 0.16;
  pen.box({0, gauge::spine - 0.42, 0}, {2 * post, 0.3, 0.25}, theme.spine);
  for (const double x : {-post, post}) {
    pen.tube({x, -1.2, 0}, {x, 5.5, 0}, 0.13, {theme.spine, 0.2, 0.8});
    pen.moved({x, 5.7, 0}).scaled(0.3).ball({rgb(0xffd23e), 0.4});
  }
  pen.moved({0, banner + 2 * square + 1, 0})
      .slab(heartOutline(), 0.35, {theme.canopy, theme.night ? 1 : 0.5, 0.8});
}

}  // namespace

void drawStation(const Pen& world, const Site& site, Detail detail) {
  if (site.inTunnel(0)) return;
  Random random(site.ride.course.objects.size());  // Another crowd for each ride.
  for (int i = -2; i <= 3; ++i) {
    const Frame frame = frameAt(site.ride.track, i * bay);
    if (frame.up.y < 0.95) continue;  // Nobody could stand on it.
    for (const double side : {-1.0, 1.0}) {
      const Pen pen = world.in(frame).turned(side > 0 ? 0 : pi, yAxis);
      const auto drawBent = [&] {
        const Mesh::Mark start = world.mesh().mark();
        drawBay(pen, site.theme, detail);
        bendFrom(world.mesh(), start, site.ride.track, i * bay);
      };
      if (!site.drawIfClear(world, drawBent)) continue;
      const double across = random.between(3.9, 4.9);
      // The camera starts ahead of the first bays, and each guest costs as much as the rider.
      if (detail == Detail::Near && i >= 1 && (i <= 2 || site.preset.perPixel()))
        drawGuest(pen.moved({across, 0.1, random.between(-1.5, 1.5)}).turned(0.75 * side, yAxis),
                  site.theme, random, site.preset.sides, 2 * i + static_cast<int>(side > 0));
      if (site.theme.night) pen.halo({3.6, 2.8, 0}, 0.9, 0.5 * site.theme.accent(2));
      drawStilt(world, site, frame.offset(side * 5, -0.2));
    }
  }
}

void drawFinishGate(const Pen& world, const Site& site) {
  if (site.inTunnel(site.ride.curve.length())) return;
  const Pen pen = world.in(frameAt(site.ride.track, site.ride.curve.length()));
  // On a bend it has to stand farther out.
  for (const double scale : {1.0, 1.25, 1.5}) {
    if (site.drawIfClear(world, [&] { drawGate(pen.scaled(scale), site.theme); })) return;
  }
}

}  // namespace heartline
