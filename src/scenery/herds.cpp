// Where herds wait beside the ride, and how they gallop with the car.
#include <algorithm>
#include <array>
#include <cmath>

#include "animals.hpp"
#include "heartline/scenery/wildlife.hpp"
#include "prop_models.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

/// Each runner's metres from the middle of the track, and ahead of the last of them. They are
/// spread across the view from the car.
constexpr std::array<Vec2, 3> herdPlaces{{{9, 0}, {6.3, 4}, {6.6, 13}}};

Vec3 onPasture(const Site& site, double distance, double aside) {
  const Frame frame = frameAt(site.ride.track, distance);
  Vec3 ground = frame.position + aside * levelRightOf(frame);
  ground.y = site.terrain.heightAt(planOf(ground));
  return ground;
}

/// Whether the ground there is dry, gentle, about level with the track, and free of all else.
bool isPasture(const Site& site, double distance, double side) {
  constexpr double rearsBy = 1.3;  // Metres.
  const Frame frame = frameAt(site.ride.track, distance);
  const auto buries = [&](const auto& piece) {
    return piece.kind == SetPieceKind::Avalanche && side > 0 && distance > piece.at - 10 &&
           distance < piece.at + lengthOf(piece.kind) + 10;
  };
  if (frame.up.y < 0.6 || std::ranges::any_of(site.ride.course.setPieces, buries)) return false;
  return std::ranges::all_of(std::array{herdPlaces[0].x, herdPlaces[1].x}, [&](double aside) {
    const Vec3 ground = onPasture(site, distance, side * aside);
    const Vec2 place = planOf(ground);
    const Vec3 chest = ground + 0.6 * runnerReach * worldUp;
    return ground.y > std::max(site.terrain.water() + 0.3, frame.position.y - 6.5) &&
           glm::length(riseAt(site.terrain, place)) < 0.5 && !site.nearPlace(place) &&
           !site.nearLandmark(place, landmarkRadius) && !site.onPath(place) &&
           !site.corridor.blockedBy(chest, chest + rearsBy * worldUp, 0.8 * runnerReach);
  });
}

/// Metres that a herd has run when the car is that far past its start. It bolts as the car comes,
/// is overtaken, and pulls up.
double gallopedAt(double past) {
  constexpr double farthest = Gallop::length - 15;
  const double chased = std::max(0.0, past + 24);
  const double unchecked = 0.72 * (chased - 9 * (1 - std::exp(-chased / 9)));
  return unchecked / std::pow(1 + std::pow(unchecked / farthest, 8), 0.125);
}

/// Puffs that rise at a runner's `foot`, and have swollen and thinned by `behind`.
void drawDust(const Pen& world, const Site& site, const Vec3& foot, const Vec3& behind,
              double strides, double effort) {
  const int puffs = site.preset.sides - 2;
  const Paint dust{glm::mix(site.theme.shore, Colour{1}, 0.4), site.theme.night ? 0 : 0.3};
  for (int puff = 0; puff < puffs; ++puff) {
    const double age = glm::fract(strides + 1.0 * puff / puffs);
    const double height = effort * (0.5 + 1.1 * age);
    world.sprite(Sprite::Puff, glm::mix(foot, behind, 0.15 + 0.85 * age) + 0.4 * height * worldUp,
                 height, dust,
                 {.mirrored = puff % 2 == 0,
                  .opacity = 0.85 * glm::smoothstep(0.0, 0.12, age) * (1 - age * age),
                  .widening = 1.2});
  }
}

}  // namespace

std::vector<Gallop> gallopsOf(const Site& site) {
  constexpr int pace = 4;
  constexpr double apart = 330;
  std::vector<Gallop> gallops;
  if (site.theme.build == Build::Lit) return gallops;
  std::array<double, 2> openFrom{60, 60};  // On each side.
  for (int at = 60; at < std::min(3000.0, site.ride.curve.length() - 30); at += pace) {
    for (const int i : {0, 1}) {
      const double side = 2 * i - 1;
      if (at < openFrom.at(i)) continue;
      if (!isPasture(site, at, side)) {
        openFrom.at(i) = at + pace;
      } else if (at - openFrom.at(i) >= Gallop::length) {
        gallops.push_back({openFrom.at(i), side});
        openFrom.fill(at + apart);
      }
    }
  }
  return gallops;
}

std::vector<Vec3> pasturesOf(const Site& site) {
  std::vector<Vec3> points;
  for (const Gallop& gallop : site.gallops) {
    for (int along = 0; along <= Gallop::length; along += 2) {
      for (const Vec2& place : {herdPlaces[0], herdPlaces[1]})
        points.push_back(onPasture(site, gallop.from + along, gallop.side * place.x) +
                         0.4 * worldUp);
    }
  }
  return points;
}

void prepareHerds(const Site& site) {
  Mesh rehearsal;
  rehearsal.instanced = true;
  if (!site.gallops.empty())
    drawRunner(Pen(rehearsal), site.theme.build, {}, site.preset.perPixel());
}

void drawHerds(const Pen& solids, const Pen& world, const Site& site, const Scene& scene) {
  constexpr double stride = 7.5;  // Metres.
  const CartState cart = cartAt(scene.ride.motion, scene.moment.tick);
  const double car = cart.distance + cart.velocity * scene.moment.overFor;  // They outrun a wreck.
  for (const Gallop& gallop : site.gallops) {
    // Under reduced motion they stand and watch.
    const double past = scene.view.reducedMotion ? -HUGE_VAL : car - gallop.from;
    const double run = gallopedAt(past);
    const double effort = std::min(1.0, 2 * (gallopedAt(past + 1) - run));
    for (int member = 0; member < std::ssize(herdPlaces); ++member) {
      const Vec2& place = herdPlaces.at(member);
      const auto groundAt = [&](double more) {
        return onPasture(site, gallop.from + place.y + run + more, gallop.side * place.x);
      };
      const Vec3 foot = groundAt(0);
      const double size =
          glm::smoothstep(115.0, 90.0, glm::distance(foot, scene.camera.frame.position));
      if (size == 0) continue;
      // It slants towards the track, so that the rider sees its flank.
      const Pen pen =
          solids.in(frameFrom({foot, glm::normalize(groundAt(1.5) - groundAt(-1.5))}, worldUp))
              .turned(gallop.side * std::lerp(1.1, 0.4, effort), yAxis)
              .scaled(size);
      // Having pulled up, it rears as the car goes by.
      const double rearing = glm::smoothstep(0.75, 0.3, effort) * glm::smoothstep(0.0, 1.0, past) *
                             (1 - glm::smoothstep(80.0, 100.0, past - place.y));
      drawRunner(pen, site.theme.build,
                 {run / stride + 0.36 * member, effort, member, rearing,
                  2 * scene.moment.clock + 0.3 * member},
                 site.preset.perPixel());
      world.sprite(Sprite::Glow, foot + 0.3 * worldUp, 1.1 * size, Colour{0.01, 0.01, 0.05},
                   {.opacity = 0.7, .widening = 2.4});  // Its shadow.
      if (effort > 0.2 && size == 1)
        drawDust(world, site, foot, groundAt(-3.2), run / stride + 0.3 * member, effort);
    }
  }
}

}  // namespace heartline
