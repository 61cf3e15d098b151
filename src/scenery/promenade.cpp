// The park's footpaths, with their lamps, stalls and crowd.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "fairground.hpp"
#include "heartline/scenery/land.hpp"
#include "prop_models.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

constexpr double pathHalf = 1.9;

Vec3 onGround(const Site& site, const Pace& pace, double out, double above = 0) {
  const Vec2 place = pace.place + out * pace.outwards;
  return {place.x, site.terrain.heightAt(place) + above, place.y};
}

/// Its lamps stand on the track's side, so that is where it is tried.
bool passesPlace(const Site& site, const Pace& pace) {
  return site.nearPlace(pace.place - 2 * pathHalf * pace.outwards);
}

void forEachPace(const Site& site, const glm::ivec2& chunk,
                 const std::function<void(std::size_t)>& visit) {
  site.pathGrid.forEachNear((Vec2(chunk) + 0.5) * chunkSize, chunkSize / 2, visit);
}

/// A post with a lantern, and a string of flags or bulbs back to the last one.
void drawLampPost(const Pen& world, const Site& site, std::size_t index, Detail detail) {
  constexpr double height = 4.2;
  const Theme& theme = site.theme;
  const Colour warm = rgb(0xffd890);
  const Vec3 top = onGround(site, site.paths[index], -pathHalf - 0.3, height);
  world.tube(top - (height + 0.3) * worldUp, top, 0.07, 0.6 * theme.spine);
  if (theme.night) {
    world.halo(top, 1.5, 0.8 * warm);
    world.lamp(top, 13, 1.3 * warm);
  }
  if (detail != Detail::Near) return;
  world.moved(top).lathe({{0, -0.2, {warm, 1}}, {0.25, 0.3, {warm, 1}}, {0, 0.5, theme.spine}}, 4);
  for (std::size_t back = 0; back < 4; ++back) {
    const Pace& pace = site.paths[index - back];
    if (!pace.joined || passesPlace(site, pace)) return;
  }
  const Vec3 last = onGround(site, site.paths[index - 4], -pathHalf - 0.3, height);
  constexpr int flags = 9;
  const auto onString = [&](double flag) {
    const double share = flag / flags;
    return glm::mix(last, top, share) - 4 * share * (1 - share) * worldUp;
  };
  std::array<Corner, 4> string{};
  for (int i = 0; i < std::ssize(string); ++i) string.at(i) = {onString(3 * i), 0.6 * theme.spine};
  world.tube(string, 0.025);
  for (int flag = 0; flag < flags; ++flag) {
    const Paint cloth{theme.accent(flag), theme.night ? 1 : 0.4};
    const Vec3 tip = onString(flag + 0.5) - 0.75 * worldUp;
    world.face({onString(flag + 0.1), onString(flag + 0.9), tip}, cloth);
    world.face({onString(flag + 0.9), onString(flag + 0.1), tip}, cloth);
  }
}

/// A cornet of height 1, whose scoop has that colour.
void drawIceCream(const Pen& pen, const Colour& flavour, int sides) {
  const Paint wafer{rgb(0xe8a858), 0.4};
  const Paint scoop{glm::mix(flavour, Colour{1}, 0.3), 0.55};
  pen.vase({{0.02, 0, wafer.dimmed(0.6)},
            {0.17, 0.52, wafer},
            {0.17, 0.52, scoop.dimmed(0.6)},
            {0.25, 0.62, scoop},
            {0.18, 0.85, scoop},
            {0, 1, {Colour{1}, 0.6}}},
           sides);
}

/// A counter under a striped awning, facing +z, with a great ice cream on its ridge.
void drawBooth(const Pen& pen, const Theme& theme, Random& random, Detail detail) {
  const Colour bright = theme.accent(random.below(60));
  const Paint boards{glm::mix(bright, Colour{1}, 0.15), theme.night ? 0.3 : 0};
  const Paint inside{rgb(0xffd890), theme.night ? 0.9 : 0.3};
  if (detail != Detail::Near)
    return pen.lathe(
        {{2.1, 0, boards}, {2.1, 2.3, inside}, {3, 2.2, {bright, 0.5}}, {0, 4, {bright, 0.35}}}, 4);
  pen.box({0, 0, 0}, {3.6, 2.2, 2.2}, boards);
  pen.box({0, 1.9, -0.6}, {3.3, 1.6, 0.8}, inside);
  const Paint white{rgb(0xfff4e4), 0.35};
  for (const double x : {-1.7, 1.7}) pen.tube({x, 0, 1.15}, {x, 3, 1.15}, 0.07, white);
  pen.tube({-1.85, 1.1, 1.15}, {1.85, 1.1, 1.15}, 0.08, white);
  constexpr int stripes = 6;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const Paint cloth{stripe % 2 == 0 ? bright : white.colour, 0.35};
    const double x = 4.2 * stripe / stripes - 2.1;
    const double next = x + 4.2 / stripes;
    pen.face({{x, 2.6, 1.9}, {next, 2.6, 1.9}, {next, 3.7, 0}, {x, 3.7, 0}}, cloth);
    pen.face({{next, 2.6, -1.4}, {x, 2.6, -1.4}, {x, 3.7, 0}, {next, 3.7, 0}}, cloth);
    pen.face({{x, 2.6, 1.9}, {x + 0.17, 2.28, 1.9}, {next - 0.17, 2.28, 1.9}, {next, 2.6, 1.9}},
             cloth);
    if (stripe % 2 == 0) continue;
    // The counter is striped too, and stocked.
    const double middle = 0.8 * x;
    pen.face({{middle - 0.2, -0.5, 1.13},
              {middle + 0.2, -0.5, 1.13},
              {middle + 0.2, 1.05, 1.13},
              {middle - 0.2, 1.05, 1.13}},
             white);
    const Paint sweet{theme.accent(stripe), 0.6};
    pen.moved({middle, 1.1, 0.7}).vase({{0.24, 0, white}, {0.34, 0.3, sweet}, {0, 0.62, sweet}}, 5);
  }
  drawIceCream(pen.moved(3.5 * yAxis).scaled(2.2), bright, 7);
  pen.face({{-2.1, 2.6, -1.4}, {-2.1, 2.6, 1.9}, {-2.1, 3.7, 0}}, boards);
  pen.face({{2.1, 2.6, 1.9}, {2.1, 2.6, -1.4}, {2.1, 3.7, 0}}, boards);
}

}  // namespace

std::vector<Pace> pathsOf(const Ride& ride, const Terrain& terrain) {
  constexpr int stride = 3;
  constexpr std::size_t shortestRun = 9;
  std::vector<Pace> paces;
  for (const double side : {-1.0, 1.0}) {
    const auto placeAt = [&](double distance) {
      const auto mean = [&](double at) {
        return (planOf(frameAt(ride.track, at - 14).position) +
                planOf(frameAt(ride.track, at + 14).position)) /
               2.0;
      };
      const Vec2 way = glm::normalize(mean(distance + 12) - mean(distance - 12) + 1e-6);
      return mean(distance) + side * (13 + 2.5 * std::sin(distance / 19)) * Vec2{-way.y, way.x};
    };
    std::size_t start = paces.size();
    const double end = std::min(ride.curve.length(), 5000.0);
    for (int at = -30; at < end + stride; at += stride) {
      const Vec2 from = placeAt(at);
      const Vec2 to = placeAt(at + stride);
      const Vec2 across = Vec2{from.y - to.y, to.x - from.x} * (side / stride);
      const Vec3 heights{terrain.heightAt(from), terrain.heightAt(to),
                         terrain.heightAt(from + 3.0 * across)};
      // The path changes sides now and then, and runs along both at the station.
      const bool wanted = at < end && (at < 40 || side * std::sin(at / 110.0) > -0.15);
      if (wanted && std::abs(glm::length(across) - 1) < 0.5 && heights.y > terrain.water() + 0.4 &&
          heights.x > terrain.water() + 0.4 &&
          glm::length(Vec2{heights.y, heights.z} - heights.x) < 1.5 &&
          terrain.distanceToTrack(from) > 7.5) {
        paces.push_back({from, glm::normalize(across), paces.size() > start});
        continue;
      }
      if (paces.size() < start + shortestRun) paces.resize(start);
      start = paces.size();
    }
  }
  return paces;
}

void drawGuest(const Pen& world, const Theme& theme, const Vec3& foot, double height,
               Random& random) {
  constexpr std::array<std::uint32_t, 7> wardrobe{0xff4858, 0xffd040, 0x38b0ff, 0xff88c8,
                                                  0x58e078, 0xb088ff, 0xfff4e8};
  const auto kind = static_cast<Sprite>(static_cast<int>(Sprite::Guest) + random.below(guestKinds));
  const Paint clothes{rgb(wardrobe.at(random.below(wardrobe.size()))), theme.night ? 0.8 : 0.3};
  world.sprite(kind, foot + 0.47 * height * worldUp, height, clothes,
               {.mirrored = random.chance(0.5)});
}

void drawGuests(const Pen& world, const Theme& theme, const Vec3& foot, Random& random) {
  const Vec2 apart = 0.5 * aroundCircle(random.unit());
  for (const double side : {-1.0, 1.0}) {
    const double height = random.between(1.75, 2.05);
    drawGuest(world, theme, foot + side * Vec3{apart.x, 0, apart.y}, height, random);
  }
}

void drawPaths(const Pen& world, const Site& site, const glm::ivec2& chunk) {
  const Theme& theme = site.theme;
  forEachPace(site, chunk, [&](std::size_t i) {
    if (!site.paths[i].joined) return;
    const auto corner = [&](std::size_t pace, double across) {
      const bool ends =
          !site.paths[pace].joined || pace + 1 == site.paths.size() || !site.paths[pace + 1].joined;
      const Vec3 point =
          onGround(site, site.paths[pace], across * (ends ? 0.5 : pathHalf), ends ? 0 : 0.16);
      // After dark, each lamp has its pool.
      Paint paint{theme.night ? glm::mix(theme.shore, rgb(0xf0b070), pace % 4 == 0 ? 0.55 : 0.06)
                              : glm::mix(theme.shore, theme.rock, 0.5),
                  Grain::Masonry};
      paint.glow = theme.night ? 0.45 : 0;
      paint.sunless = sunlessAt(site, point);
      return Corner{point, paint};
    };
    const Vec2 way = site.paths[i].place - site.paths[i - 1].place;
    const double right = glm::dot(site.paths[i].outwards, Vec2{-way.y, way.x}) > 0 ? 1 : -1;
    if (theme.build == Build::Lit) {
      const auto crossing = [&](const Pace& pace) {
        return Crossing{pace.place, right * pathHalf * pace.outwards};
      };
      return drawPavedLength(world, site, crossing(site.paths[i - 1]), crossing(site.paths[i]),
                             Detail::Near);
    }
    world.blend({corner(i - 1, -right), corner(i - 1, right), corner(i, right), corner(i, -right)});
  });
}

void drawPromenade(const Pen& world, const Site& site, const glm::ivec2& chunk, Detail detail) {
  forEachPace(site, chunk, [&](std::size_t i) {
    const Pace& pace = site.paths[i];
    const Vec3 middle = onGround(site, pace, 0);
    if (passesPlace(site, pace) || site.corridor.blockedBy(middle, middle + 4.0 * worldUp, 3))
      return;
    Random random = Random::at(static_cast<int>(i), 0, 70);
    const double bustle = glm::smoothstep(-0.2, 0.3, noise(pace.place, 70, 71));
    if (i % 4 == 0) site.drawIfClear(world, [&] { drawLampPost(world, site, i, detail); });
    const auto facingTrack = [&](double out) {
      return world.in(frameFrom(
          {onGround(site, pace, out, 0.1), {pace.outwards.x, 0, pace.outwards.y}}, worldUp));
    };
    if (i % 3 == 1 && random.chance(0.7 * bustle) &&
        !site.spoilsShot(onGround(site, pace, pathHalf + 2), 4, 2.5))
      site.drawIfClear(world,
                       [&] { drawBooth(facingTrack(pathHalf + 2), site.theme, random, detail); });
    for (int guest = 0; detail == Detail::Near && guest < site.preset.crowd; ++guest) {
      const double out = random.between(-1.6, 1.6);
      const Vec3 along{-pace.outwards.y, 0, pace.outwards.x};
      const Vec3 foot = onGround(site, pace, out, 0.1) + random.between(-1.4, 1.4) * along;
      if (random.chance(0.05 + 0.5 * bustle)) drawGuests(world, site.theme, foot, random);
    }
  });
}

}  // namespace heartline
