#include "heartline/scenery/wildlife.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "animals.hpp"
#include "heartline/course/random.hpp"
#include "siting.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

/// A parabola through a start, a middle and an end, at shares of 0, 0.5 and 1.
struct Arc {
  std::array<Vec3, 3> through;

  Vec3 at(double share) const {
    const auto& [start, middle, end] = through;
    return glm::mix(start, end, share) + 4 * share * (1 - share) * (middle - (start + end) / 2.0);
  }
  Frame frameAt(double share) const {
    return frameFrom({at(share), glm::normalize(at(share + 0.01) - at(share - 0.01))}, worldUp);
  }
};

/// They come to the right and the left in turn.
double sideOfOuting(int index) {
  return index % 2 == 0 ? 1 : -1;
}

/// Level, at the track's place `ahead` metres beyond the car's at that time. Steep track has none.
std::optional<Frame> levelFrameAt(const Ride& ride, double seconds, double ahead) {
  const double distance = cartAt(ride.motion, seconds * ticksPerSecond).distance + ahead;
  const Frame frame = frameAt(ride.track, distance);
  if (std::abs(frame.forward.y) > 0.8 || distance > ride.curve.length()) return std::nullopt;
  return uprightOf(frame);
}

/// Whether a ball of that radius that follows the arc misses the ride, its lines of sight, the set
/// pieces and the landmarks.
bool isOpen(const Site& site, const Arc& arc, int steps, double radius) {
  for (int step = 0; step < steps; ++step) {
    const Vec3 from = arc.at(1.0 * step / steps);
    if (site.nearLandmark(planOf(from), landmarkRadius) || site.nearPlace(planOf(from)) ||
        site.corridor.blockedBy(from, arc.at((step + 1.0) / steps), radius))
      return false;
  }
  return true;
}

constexpr double swimmerSize = 1.3;  // Larger than life, since it is seen from 15 m.
constexpr double leapSeconds = 1.5;
constexpr double betweenLeaps = 0.5;

/// The leap that starts at that count of `betweenLeaps`, if there is water and room for it.
std::optional<Arc> leapOf(const Site& site, int index) {
  const double start = index * betweenLeaps;
  const double water = site.terrain.water();
  if (start < 0 || start + leapSeconds > site.ride.motion.duration()) return std::nullopt;
  Random random = Random::at(index, 0, 61);
  const double side = sideOfOuting(index);
  const double aside = random.between(5.8, 7);
  const double lead = random.between(6, 11);
  Arc arc{};
  for (int i = 0; i < 3; ++i) {
    // It leaps in towards the track as the car gains on it, and so shows its flank.
    const auto beside = levelFrameAt(site.ride, start + 0.5 * i * leapSeconds, lead + 5 - 5.5 * i);
    if (!beside || beside->position.y > water + 10) return std::nullopt;
    Vec3 place = beside->offset(side * (aside + std::array{5.0, 1.2, 0.0}.at(i)), 0);
    if (site.terrain.heightAt(planOf(place)) > water - 0.8) return std::nullopt;
    place.y = i == 1 ? std::min(place.y + random.between(1.6, 3.2), water + 8.5) : water - 2;
    arc.through.at(i) = place;
  }
  return isOpen(site, arc, 6, swimmerSize * swimmerReach) ? std::optional(arc) : std::nullopt;
}

/// Two fans that rise and fall as `age` goes from 0 to 1.
void drawPlunge(const Pen& world, const Site& site, const Frame& camera, Vec3 place, double age) {
  if (age <= 0 || age >= 1) return;
  place.y = site.terrain.water();
  const Paint foam{site.theme.night ? Colour{0.05, 0.22, 0.5} : Colour{0.3, 0.8, 1}, 0.85};
  const double height = 3.4 * std::sin(pi * std::sqrt(age)) *
                        glm::smoothstep(2.0, 12.0, glm::distance(camera.position, place));
  if (height < 0.2) return;
  for (const double side : {-1.0, 1.0})
    world.sprite(Sprite::Splash,
                 place + height * (0.35 * side * levelRightOf(camera) + 0.45 * worldUp), height,
                 foam, {.mirrored = side < 0, .opacity = 1 - age * age});
}

/// Drops that fall from a swimmer's tail to the `foot` of its leap.
void drawDrips(const Pen& world, const Site& site, const Vec3& tail, const Vec3& foot,
               double share) {
  const double strength =
      glm::smoothstep(0.0, 1.0, tail.y - foot.y) * glm::smoothstep(0.85, 0.5, share);
  const Colour water = site.theme.night ? rgb(0x90c0ff) : Colour{1};
  const Arc fall{{tail, glm::mix(tail, foot, Vec3{0.6, 0.36, 0.6}), foot}};
  Random random(62);
  for (int drip = 0; strength > 0.05 && drip < 3 * site.preset.sides; ++drip) {
    const double fallen = glm::fract(random.unit() + 1.5 * share);
    const Vec3 stray = (0.25 + fallen) * Vec3{random.between(-0.5, 0.5), random.between(-0.5, 0.5),
                                              random.between(-0.5, 0.5)};
    const auto at = [&](double more) { return fall.at(0.85 * fallen + more) + stray; };
    drawSwoosh(world, std::array{at(0.045), at(0.03), at(0)},
               0.01 + 0.055 * strength * std::sin(pi * fallen), water, 0.8 * water);
  }
}

constexpr double flightSeconds = 6;
constexpr double betweenFlights = 3.5;
constexpr double flockReach = 3.6 + birdReach;

/// A flock swoops in from the side, is overtaken, and peels away.
std::optional<Arc> flightOf(const Site& site, int index, double side) {
  const double start = index * betweenFlights;
  const auto meetsGiant = [&](double seconds) {
    return visitAt(site.visits, seconds * ticksPerSecond) != nullptr;
  };
  if (start < 0 || start + flightSeconds > site.ride.motion.duration() || meetsGiant(start) ||
      meetsGiant(start + flightSeconds))
    return std::nullopt;
  // Metres aside, above and ahead of the car.
  constexpr std::array<Vec3, 3> offsets{{{34, 15, 34}, {9, 2.5, 9}, {26, 16, -26}}};
  Arc arc{};
  for (int i = 0; i < 3; ++i) {
    const Vec3& offset = offsets.at(i);
    const auto beside = levelFrameAt(site.ride, start + 0.5 * i * flightSeconds, offset.z);
    if (!beside) return std::nullopt;
    arc.through.at(i) = beside->offset(side * offset.x, offset.y);
  }
  constexpr int steps = 12;
  for (int step = 0; step <= steps; ++step) {
    const Vec3 place = arc.at(1.0 * step / steps);
    if (place.y < std::max(site.terrain.water(), site.terrain.heightAt(planOf(place))) + 9)
      return std::nullopt;
  }
  return isOpen(site, arc, steps, flockReach) ? std::optional(arc) : std::nullopt;
}

/// Whether a film's camera that stands off from the track may have it in front of the train.
bool crossesShot(const Site& site, const Scene& scene, const Arc& arc, double reach) {
  if (scene.rig != Rig::Drone && scene.rig != Rig::Trackside) return false;
  return std::ranges::any_of(std::array{0.3, 0.5, 0.7}, [&](double share) {
    return site.spoilsShot(arc.at(share), 1, reach);
  });
}

/// Calls `draw` with the index and the share done of each outing that is under way.
void forEachOuting(const Scene& scene, double between, double seconds, auto draw) {
  if (scene.view.reducedMotion) return;
  const double now = secondsOf(scene.moment.tick) + scene.moment.overFor;
  const auto last = static_cast<int>(std::floor(now / between));
  // None sets out after the run has ended.
  for (int index = last; now - index * between < seconds; --index) {
    if (index * between <= secondsOf(scene.moment.tick))
      draw(index, (now - index * between) / seconds);
  }
}

}  // namespace

void drawSwimmers(const Pen& solids, const Pen& world, const Site& site, const Scene& scene) {
  constexpr double withSplash = 1.3;  // Of a leap's time.
  forEachOuting(scene, betweenLeaps, withSplash * leapSeconds, [&](int index, double done) {
    const std::optional<Arc> arc = leapOf(site, index);
    if (!arc || crossesShot(site, scene, *arc, 1)) return;
    const double share = withSplash * done;
    const double side = sideOfOuting(index);
    const Frame path = arc->frameAt(share);
    const Vec3 heading =
        rolled(directionAcross(path.forward, worldUp).value_or(xAxis), worldUp, 0.6 * side);
    // Its splashes keep up with it, or they would be left behind before they were seen.
    Vec3 foot = path.position - (1 + 7 * share) * heading;
    foot.y = site.terrain.water();
    drawPlunge(world, site, scene.camera.frame, foot, share / 0.8);
    drawPlunge(world, site, scene.camera.frame, path.position + heading, (share - 0.76) / 0.54);
    if (share >= 1) return;
    // At the car's speed its path is nearly flat, so it pitches more than that does.
    const Frame body = frameFrom(
        {path.position, glm::normalize(heading + std::tan(1.9 * (0.5 - share)) * worldUp)},
        worldUp);
    const double spin = index % 5 == 0 ? 2 * pi * glm::smoothstep(0.15, 0.85, share) : 0;
    const double size = glm::smoothstep(0.0, 0.06, share) * glm::smoothstep(1.0, 0.94, share);
    drawSwimmer(solids.in(body).turned(side * spin, zAxis).scaled(swimmerSize * size),
                site.theme.build, 0.5 - 0.5 * aroundCircle(1.25 * share).x, site.preset.perPixel());
    // Those on the right have a calf beneath them, within the same room.
    if (side > 0)
      drawSwimmer(solids.in(body).moved({0, -1.3, 0.3}).scaled(0.5 * swimmerSize * size),
                  site.theme.build, 0.5 - 0.5 * aroundCircle(2.5 * share).x,
                  site.preset.perPixel());
    drawDrips(world, site, body.offset(0, -1.1, -2.3), foot, share);
  });
}

void drawFlocks(const Pen& solids, const Site& site, const Scene& scene) {
  forEachOuting(scene, betweenFlights, flightSeconds, [&](int index, double share) {
    double side = sideOfOuting(index);
    std::optional<Arc> arc = flightOf(site, index, side);
    if (!arc) arc = flightOf(site, index, side *= -1);
    if (!arc || crossesShot(site, scene, *arc, flockReach)) return;
    const Pen flock = solids.in(arc->frameAt(share)).turned(0.3 * side, zAxis);
    const double size = glm::smoothstep(0.0, 0.15, share) * glm::smoothstep(1.0, 0.85, share);
    // Each flies at its own height, so that from no side do they run together.
    for (int bird = -1; bird <= 1; ++bird) {
      const Vec3 place{2.3 * bird, 1.3 * side * bird + 0.25 * std::sin(2.4 * bird + 9 * share),
                       3.8 * std::abs(bird) - 1.9};
      drawBird(flock.moved(place).scaled(size), site.theme.build,
               2.2 * flightSeconds * share + 0.37 * bird, site.preset.perPixel());
    }
  });
}

}  // namespace heartline
