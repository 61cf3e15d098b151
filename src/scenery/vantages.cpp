#include "vantages.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/scenery/frustum.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

constexpr double ruinous = 100;  // A fault that rules a take out.

/// Visits moments throughout the take, with the camera and the rider's place at each.
void rehearse(const Ride& ride, const Take& take, int steps, auto visit) {
  for (int step = 0; step <= steps; ++step) {
    Moment moment;
    moment.tick = take.from + (take.to - take.from) * step / static_cast<double>(steps);
    visit(cameraOf(take, ride, moment), frameOn(ride, static_cast<int>(moment.tick)), moment.tick);
  }
}

/// Whether a building or a rock round the track fills that point.
bool isBuiltOn(const Site& site, const Vec3& point) {
  const auto holds = [&](const Landmark& landmark) {
    return glm::distance(planOf(landmark.base.position), planOf(point)) < landmarkRadius;
  };
  return std::any_of(site.landmarks.begin(), site.landmarks.end(), holds) ||
         site.placeGrid.anyWithin(point - 19.0, point + 19.0, [](std::size_t) { return true; }) ||
         glm::distance(point, site.ride.curve.at(0).position) < 24;
}

/// Whether a giant is there at that tick, and comes between the two.
bool isBehindGiant(const Site& site, const Vec3& eye, const Vec3& rider, double tick) {
  const Visit* visit = visitAt(site.visits, tick);
  if (visit == nullptr) return false;
  const Vec3 way = rider - eye;
  const auto hides = [&](const Ball& ball) {
    const double share =
        std::clamp(glm::dot(ball.middle - eye, way) / glm::dot(way, way), 0.0, 1.0);
    return glm::distance(eye + share * way, ball.middle) < ball.radius + 0.5;
  };
  const Build build = site.theme.build;
  return std::ranges::any_of(roomOfGiant(giantPoseOf(*visit, site.ride, build, tick), build),
                             hides);
}

/// Above 0 if the eye is on the side where a herd is running, and below 0 if it looks across at it.
double towardsHerd(const Site& site, const Vec3& eye, const Frame& car, double tick) {
  const double distance = cartAt(site.ride.motion, tick).distance;
  for (const Gallop& gallop : site.gallops) {
    if (distance > gallop.from - 10 && distance < gallop.from + Gallop::length + 10)
      return gallop.side * glm::dot(eye - car.position, levelRightOf(car));
  }
  return 0;
}

/// 0 for a clear, well lit view of the rider with a landmark or a herd behind her.
double faultOf(const Site& site, const Camera& camera, const Frame& car, double tick) {
  const Vec3& eye = camera.frame.position;
  const Vec3 rider = car.offset(0, 1.2);
  const auto above = [&](const Vec3& point) {
    return point.y - std::max(site.terrain.water(), site.terrain.heightAt(planOf(point)));
  };
  if (above(eye) < 2.5 || isBuiltOn(site, eye) || site.corridor.blockedBy(eye, eye + worldUp, 0.1))
    return ruinous;
  for (const double share : {0.25, 0.5, 0.75}) {
    if (above(glm::mix(eye, rider, share)) < 0.8) return ruinous;
  }
  const Vec3 fromHoop = eye - car.offset(0, hoopMiddle);
  if (site.theme.build == Build::Lit &&
      std::abs(glm::length(glm::cross(fromHoop, car.forward)) - hoopRadius) < 0.45 &&
      car.up.y > 0.5)
    return ruinous;
  const Vec3 toEye = glm::normalize(eye - rider);
  const Frustum view(camera, {4, 3});
  const auto shows = [&](const Landmark& landmark) {
    const Vec3 middle = landmark.base.offset(0, 22);
    return glm::distance(middle, eye) < 170 && view.sees(uprightBox(middle, Vec3{1}));
  };
  const double herd = towardsHerd(site, eye, car, tick);
  if (herd > 3.5 || glm::dot(toEye, car.up) < -0.17 || isBehindGiant(site, eye, rider, tick))
    return ruinous;
  // From beneath, the track hides the car; and supports stand below any track.
  return 6 * std::max(0.0, 0.12 - glm::dot(toEye, car.up)) +
         (view.sees(uprightBox(rider, Vec3{0.1})) ? 0 : ruinous) +
         (car.up.y > 0.7 && site.corridor.blockedBy(eye + 14.0 * worldUp, eye + 60.0 * worldUp, 8)
              ? 12
              : 0) +
         (site.corridor.blockedBy(eye, glm::mix(eye, rider, 0.3), 0.1) ? 1 : 0) +
         0.3 * (1 - glm::dot(toEye, site.theme.towardsSun(0))) +
         (herd < -3 || std::ranges::any_of(site.landmarks, shows) ? 0 : 0.45);
}

/// Whether a building, other track or its supports may stand between a far camera and the rider.
bool looksPastTrack(const Site& site, const Vec3& eye, const Vec3& rider) {
  const int steps = static_cast<int>(glm::distance(eye, rider) / 4);
  for (int step = 1; step + 1 < steps; ++step) {
    const Vec3 point = glm::mix(eye, rider, 1.0 * step / steps);
    if (isBuiltOn(site, point) ||
        site.corridor.blockedBy(point + 4.0 * worldUp, point + 60.0 * worldUp, 0.1))
      return true;
  }
  return false;
}

}  // namespace

Frame frameOn(const Ride& ride, int tick) {
  return frameAt(ride.track, cartAt(ride.motion, tick).distance);
}

std::optional<Take> flightFor(const Site& site, Take take, double bearing, double range) {
  constexpr int steps = 20;
  constexpr int bearings = 16;
  const Frame middle = frameOn(site.ride, (take.from + take.to) / 2);
  const Vec3 way = directionAcross(middle.forward, worldUp).value_or(xAxis);
  std::optional<Take> best;
  double least = 3;
  take.rig = Rig::Drone;
  for (int i = 0; i < 2 * bearings; ++i) {
    const Vec2 round = aroundCircle(1.0 * i / bearings);
    const double rise = i < bearings ? 0 : 0.25;
    take.offset = range * glm::normalize(Vec3{round.x, rise + (take.loop ? -0.12 : 0.22), round.y});
    double fault =
        1.5 * std::abs(std::acos(0.999 * glm::dot(-round, planOf(way))) - bearing) + rise;
    rehearse(site.ride, take, steps, [&](const Camera& camera, const Frame& car, double tick) {
      if (fault >= least) return;
      fault += faultOf(site, camera, car, tick) / steps;
      if (range > 10 && looksPastTrack(site, camera.frame.position, car.offset(0, 1.3)))
        fault += 6.0 / steps;
    });
    if (fault >= least) continue;
    least = fault;
    best = take;
  }
  return best;
}

std::optional<Take> standFor(const Site& site, Take take) {
  constexpr int steps = 20;
  std::optional<Take> best;
  double least = 2.5;
  take.rig = Rig::Trackside;
  for (const double share : {0.7, 0.55, 0.85}) {
    const Frame passed = frameOn(site.ride, static_cast<int>(std::lerp(take.from, take.to, share)));
    for (const Vec2& place :
         {Vec2{5.5, 1.4}, {-5.5, 1.4}, {6.5, 2.4}, {-6.5, 2.4}, {9, 3.2}, {-9, 3.2}}) {
      take.offset = passed.position + place.x * levelRightOf(passed) + place.y * worldUp;
      double fault = place.y / 12;
      rehearse(site.ride, take, steps, [&](const Camera& camera, const Frame& car, double tick) {
        if (fault >= least) return;
        fault += faultOf(site, camera, car, tick) / steps;
        if (looksPastTrack(site, camera.frame.position, car.offset(0, 1.3))) fault += 12.0 / steps;
      });
      if (fault >= least) continue;
      least = fault;
      best = take;
    }
  }
  return best;
}

std::optional<Take> loopFlightFor(const Site& site, Take take) {
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
  for (int tick = take.from; tick <= take.to; tick += 10) {
    low = glm::min(low, frameOn(site.ride, tick).position);
    high = glm::max(high, frameOn(site.ride, tick).position);
  }
  if (high.y - low.y < 15) return std::nullopt;
  take.loop = (low + high) / 2.0;
  // From the side, from ahead or from behind, so that no two rides' loops look alike.
  return flightFor(site, take, std::array{2.2, 2.75, 1.1}.at(take.from / ticksPerSecond % 3), 5.3);
}

std::optional<Take> twoShotFor(const Site& site, const Visit& visit, Take take, double range) {
  constexpr int steps = 10;
  const auto headAt = [&](double tick) {
    return visit.line[static_cast<int>(tick - visit.from) / Visit::stride];
  };
  // A raised wing needs room over it.
  const Vec3 headroom = std::max(0.0, 0.5 * giantOf(site.theme.build).span - 3.2) * worldUp;
  const auto fromCar = [&](int tick) {
    return headAt(tick) + headroom - frameOn(site.ride, tick).position;
  };
  const int middle = (take.from + take.to) / 2;
  const Vec3 toGiant = fromCar(middle);
  take.giant = {fromCar(take.from), toGiant, fromCar(take.to)};
  std::optional<Take> best;
  double least = 4;
  take.rig = Rig::Drone;
  for (const double rise : {0.15, 0.35, 0.6}) {
    for (const double turn : {0.55, -0.55, 0.9, -0.9, 0.2, -0.2}) {
      const Vec3 back = rolled(directionAcross(-toGiant, worldUp).value_or(xAxis), worldUp, turn);
      take.offset = range * glm::normalize(back + rise * worldUp);
      // From ahead of the car, her face shows.
      double fault = rise + 0.9 * (1 - glm::dot(back, frameOn(site.ride, middle).forward));
      rehearse(site.ride, take, steps, [&](const Camera& camera, const Frame& car, double tick) {
        if (fault >= least) return;
        const Vec2 place = Frustum(camera, {16, 9}).placeOf(headAt(tick)).value_or(Vec2{9});
        fault += (faultOf(site, camera, car, tick) +
                  8 * std::clamp(glm::length(place - 0.5) - 0.3, 0.0, 0.5)) /
                 steps;
      });
      if (fault >= least) continue;
      least = fault;
      best = take;
    }
  }
  return best;
}

std::vector<Vec3> shotPointsOf(const Site& site) {
  std::vector<Vec3> points = airspaceOf(site);
  for (const Vec3& point : pasturesOf(site)) points.push_back(point);
  for (const Take& take : site.takes) {
    if (take.rig != Rig::Drone && take.rig != Rig::Trackside) continue;
    rehearse(site.ride, take, 30, [&](const Camera& camera, const Frame& car, double /*tick*/) {
      const Vec3& eye = camera.frame.position;
      const int steps = static_cast<int>(glm::distance(eye, car.position) / 3) + 1;
      for (int i = 0; i < steps; ++i)
        points.push_back(glm::mix(eye, car.position, 1.0 * i / steps));
    });
  }
  return points;
}

}  // namespace heartline
