// Chooses when a park's giant comes, and the line that it flies.
#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/platform/job.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

constexpr int visitTicks = static_cast<int>(Visit::seconds) * ticksPerSecond;

/// Where it is from the car as each second of its visit begins: aside, above and ahead, in metres.
/// After the last of these it flies straight on.
constexpr std::array<Vec3, 9> escortPlaces{{{30, 24, -44},
                                            {15, 9, -23},
                                            {9.5, 4.5, -12},
                                            {10.5, 3.5, -4},
                                            {12.5, 1.5, 10},
                                            {12, 0.5, 17},
                                            {11.5, 0.5, 23},
                                            {9.5, 4, 28},
                                            {0, 10.5, 38}}};

/// `aloofness` is 0 for its usual places, and 1 for those about twice as far off.
Visit visitFrom(const Ride& ride, int from, double side, double aloofness) {
  Visit visit{from, side};
  std::vector<Vec3>& line = visit.line;
  for (int tick = 0; tick <= visitTicks + 2 * Visit::stride; tick += Visit::stride) {
    const auto second = static_cast<std::size_t>(tick / ticksPerSecond);
    if (second + 1 >= escortPlaces.size()) {
      line.push_back(2.0 * line.back() - line[line.size() - 2] + 0.012 * worldUp);
      continue;
    }
    const Vec3 place = glm::mix(escortPlaces.at(second), escortPlaces.at(second + 1),
                                glm::fract(secondsOf(tick))) +
                       aloofness * Vec3{7, 12, 16};
    const Frame frame = frameAt(ride.track, cartAt(ride.motion, from + tick).distance + place.z);
    const Vec3 right = glm::cross(directionAcross(frame.forward, worldUp).value_or(xAxis), worldUp);
    line.push_back(frame.position + side * place.x * right + place.y * worldUp);
  }
  // It is too big to follow each turn of the track.
  for (int pass = 0; pass < 14; ++pass) {
    Vec3 before = line[0];
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
      before = std::exchange(line[i], (before + line[i] + line[i + 1]) / 3.0);
  }
  visit.flown = {0};
  for (std::size_t i = 1; i < line.size(); ++i)
    visit.flown.push_back(visit.flown.back() + glm::distance(line[i - 1], line[i]));
  return visit;
}

/// Lifts the line gently over any land that comes near it, and returns the most, in metres.
double raiseOverLand(const Site& site, Visit& visit) {
  constexpr double headroom = 6;
  std::vector<double> raises(visit.line.size());
  for (std::size_t i = 0; i < raises.size(); ++i) {
    const Vec3& point = visit.line[i];
    const double needed =
        std::max(site.terrain.water(), site.terrain.heightAt(planOf(point))) + headroom - point.y;
    for (std::size_t j = 0; needed > 0 && j < raises.size(); ++j) {
      const double apart = (visit.flown[j] - visit.flown[i]) / 60;
      raises[j] = std::max(raises[j], needed / (1 + apart * apart));
    }
  }
  for (std::size_t i = 0; i < raises.size(); ++i) visit.line[i].y += raises[i];
  return std::ranges::max(raises);
}

bool meetsAvalanche(const Ride& ride, int from) {
  return std::ranges::any_of(ride.course.setPieces, [&](const SetPiece& piece) {
    return piece.kind == SetPieceKind::Avalanche &&
           cartAt(ride.motion, from).distance < piece.at + lengthOf(piece.kind) &&
           cartAt(ride.motion, from + visitTicks).distance > piece.at;
  });
}

/// 0 if the player has a good view of it throughout. It is endless if the flight is no good.
double blemishOf(const Site& site, const Visit& visit) {
  double blemish = 0;
  for (std::size_t i = 1; i + 1 < visit.line.size(); ++i) {
    const Vec3 way = visit.line[i + 1] - visit.line[i];
    const Vec3 last = visit.line[i] - visit.line[i - 1];
    if (glm::length(planOf(way)) < std::max(0.4, 0.6 * std::abs(way.y))) return HUGE_VAL;
    blemish += 0.3 * glm::distance(glm::normalize(way), glm::normalize(last));
  }
  for (int tick = 9 * ticksPerSecond / 2; tick < 9 * ticksPerSecond; tick += 5 * Visit::stride) {
    Moment moment;
    moment.tick = visit.from + tick;
    const Frustum view(playerCamera(site.ride, moment), {16, 9});
    const Vec2 place = view.placeOf(visit.line[tick / Visit::stride]).value_or(Vec2{9});
    const double distance = cartAt(site.ride.motion, moment).distance;
    blemish +=
        4 * std::clamp(std::max(std::abs(place.x - 0.5) - 0.28, std::abs(place.y - 0.42) - 0.1),
                       0.0, 0.25) +
        (site.placeAt(distance) != nullptr ? 1.5 : 0);
  }
  return blemish;
}

/// Of the land, the buildings, any track and its supports, and the lines of sight.
bool isClearFor(const Site& site, const Ball& ball) {
  const Vec3& middle = ball.middle;
  const double radius = ball.radius;
  const auto holds = [&](const Landmark& landmark) {
    return glm::distance(planOf(landmark.base.position), planOf(middle)) <
               landmarkRadius + radius &&
           middle.y < landmark.base.position.y + 70;
  };
  const Vec3 walls{11 + radius, 16 + radius, 11 + radius};
  return middle.y - radius >
             std::max(site.terrain.water(), site.terrain.heightAt(planOf(middle))) &&
         std::none_of(site.landmarks.begin(), site.landmarks.end(), holds) &&
         !site.placeGrid.anyWithin(middle - walls, middle + walls,
                                   [](std::size_t) { return true; }) &&
         !site.corridor.blockedBy(middle, middle + 40.0 * worldUp, radius);
}

void forEachRoomOf(const Site& site, const Visit& visit, int stride, auto goOn) {
  for (int tick = visit.from + stride; tick < visit.from + visitTicks; tick += stride) {
    const GiantPose pose = giantPoseOf(visit, site.ride, site.theme.build, tick);
    for (const Ball& ball : roomOfGiant(pose, site.theme.build)) {
      if (pose.size > 0.6 && !goOn(ball)) return;
    }
  }
}

bool isClearFor(const Site& site, const Visit& visit) {
  bool clear = true;
  // Most flights fail, and the first pass finds that out sooner.
  for (const int stride : {8 * Visit::stride, Visit::stride}) {
    if (clear)
      forEachRoomOf(site, visit, stride,
                    [&](const Ball& ball) { return clear = isClearFor(site, ball); });
  }
  return clear;
}

std::vector<Visit> bestVisitsOf(const Site& site, double aloofness) {
  constexpr int earliest = 2 * ticksPerSecond;
  constexpr int apart = 28 * ticksPerSecond;
  constexpr double worstBlemish = 9;
  const Ride& ride = site.ride;
  const int last = std::min(tickAt(ride.motion, 3000), ride.motion.lastTick()) - 9 * ticksPerSecond;
  std::vector<std::pair<double, Visit>> offers;
  for (int from = earliest; from < last; from += ticksPerSecond) {
    checkpoint();
    if (meetsAvalanche(ride, from)) continue;
    for (const double side : {1, -1}) {
      Visit visit = visitFrom(ride, from, side, aloofness);
      const double raise = raiseOverLand(site, visit);
      const double blemish = blemishOf(site, visit) + 0.4 * raise;
      if (blemish < worstBlemish + 3 * aloofness) offers.emplace_back(blemish, std::move(visit));
    }
  }
  std::stable_sort(offers.begin(), offers.end(),
                   [](auto& a, auto& b) { return a.first < b.first; });
  std::vector<Visit> visits;
  for (auto& [blemish, offer] : offers) {
    checkpoint();
    const auto crowds = [from = offer.from](const Visit& other) {
      return std::abs(other.from - from) < apart;
    };
    if (visits.size() == 2 || std::any_of(visits.begin(), visits.end(), crowds)) continue;
    for (int attempt = 0; attempt < 4 && !offer.line.empty(); ++attempt) {
      if (isClearFor(site, offer)) visits.push_back(std::exchange(offer, {}));
      for (Vec3& point : offer.line) point.y += 1.5;
    }
  }
  return visits;
}

}  // namespace

std::vector<Visit> visitsOf(const Site& site) {
  for (const double aloofness : {0.0, 0.5, 1.0}) {
    if (auto visits = bestVisitsOf(site, aloofness); !visits.empty()) return visits;
  }
  return {};
}

std::vector<Vec3> airspaceOf(const Site& site) {
  std::vector<Vec3> points;
  for (const Visit& visit : site.visits) {
    forEachRoomOf(site, visit, 2 * Visit::stride, [&](const Ball& ball) {
      points.push_back(ball.middle - 0.7 * ball.radius * worldUp);
      return true;
    });
  }
  return points;
}

}  // namespace heartline
