// Chooses where the landmarks stand.
#include <algorithm>
#include <cmath>
#include <optional>

#include "heartline/course/random.hpp"
#include "heartline/platform/job.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

/// By the ride's name up to any colon, so an Encore has its ride's. With this salt each park of the
/// Tour shows all of its own.
LandmarkKind monumentFor(const Course& course, const Theme& theme) {
  int letters = 0;
  for (const char letter : course.name.substr(0, course.name.find(':')))
    letters += static_cast<unsigned char>(letter);
  return theme.monuments.at(
      Random::at(letters, 0, 5292).below(static_cast<int>(theme.monuments.size())));
}

/// The top of the first climb, or the start if the ride sets off downhill.
int firstCrestOf(const Ride& ride) {
  const auto heightAt = [&](int at) { return frameAt(ride.track, at).position.y; };
  int crest = 0;
  for (int at = 0; at < std::min(500.0, ride.curve.length() / 3); at += 5) {
    if (heightAt(at) > heightAt(crest)) crest = at;
    if (heightAt(at) < heightAt(crest) - 6) break;
  }
  return crest;
}

/// 0 for a point that is well placed in the view from there: a little to one side, clear of the
/// land, and short of the nearest fog.
double awkwardnessOf(const Frame& view, const Vec3& point, const Terrain& terrain) {
  const Vec3 way = point - view.position;
  const double off = std::acos(glm::dot(glm::normalize(way), view.forward));
  double hidden = 0;
  for (int step = 1; step < 8; ++step) {
    const Vec3 onWay = view.position + step / 8.0 * way;
    hidden = std::max(hidden, terrain.heightAt(planOf(onWay)) - onWay.y);
  }
  return 3 * std::abs(off - 0.36) + std::max(0.0, glm::length(way) - 125) / 45 + hidden / 5;
}

/// Beside the track some way past the first crest, wherever it is best seen from that crest.
std::optional<Frame> standOfMonument(const Ride& ride, const Terrain& terrain,
                                     const SightCorridor& corridor,
                                     const std::vector<Place>& places) {
  constexpr double aside = landmarkRadius + 16;
  const int crest = firstCrestOf(ride);
  const Frame lookout = frameAt(ride.track, crest);
  std::vector<Frame> views;
  for (const int from : {-40, -20, 0, 15})
    views.push_back(frameAt(ride.track, std::max(0, crest + from)));
  std::vector<std::pair<double, Vec3>> offers;
  for (int at = crest + 70; at < std::min(ride.curve.length(), 3000.0); at += 8) {
    checkpoint();
    const Frame frame = frameAt(ride.track, at);
    const Vec3 right = glm::cross(directionAcross(frame.forward, worldUp).value_or(xAxis), worldUp);
    for (const double side : {-aside, aside}) {
      Vec3 stand = frame.position + side * right;
      const auto crowds = [&](const Place& place) {
        return glm::distance(planOf(frameAt(ride.track, place.from).position), planOf(stand)) < 42;
      };
      if (terrain.distanceToTrack(planOf(stand)) < aside - 5) continue;
      const double ground = terrain.heightAt(planOf(stand));
      stand.y = std::max(ground, terrain.water()) + 3;
      double least = HUGE_VAL;
      for (const Frame& view : views)
        least = std::min(least, awkwardnessOf(view, stand + 22.0 * worldUp, terrain));
      const double buried = terrain.heightAt(planOf(stand + 0.4 * side * right)) - stand.y;
      offers.emplace_back(least + std::max(0.0, buried) / 8 + (ground < terrain.water() ? 0.4 : 0) +
                              (std::any_of(places.begin(), places.end(), crowds) ? 0.7 : 0),
                          stand);
    }
  }
  std::stable_sort(offers.begin(), offers.end(),
                   [](auto& a, auto& b) { return a.first < b.first; });
  for (const auto& [awkwardness, stand] : offers) {
    if (!corridor.blockedBy(stand - 20.0 * worldUp, stand + 50.0 * worldUp, landmarkRadius))
      return frameFrom({stand, directionAcross(stand - lookout.position, worldUp).value_or(xAxis)},
                       worldUp);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Landmark> landmarksOf(const Ride& ride, const Theme& theme, const Terrain& terrain,
                                  const SightCorridor& corridor, const std::vector<Place>& places) {
  std::vector<Landmark> placed;
  if (const auto stand = standOfMonument(ride, terrain, corridor, places);
      stand && !theme.monuments.empty())
    placed.push_back({monumentFor(ride.course, theme), *stand, 0});

  // The others stand where the rider will be looking, at some place along the ride.
  constexpr int spacing = 150;
  Random random(31);
  for (int distance = 30; distance < ride.curve.length(); distance += spacing) {
    const int count = static_cast<int>(placed.size());
    const LandmarkKind kind = theme.landmarks[count % theme.landmarks.size()];
    for (int attempt = 0; attempt < 12; ++attempt) {
      const Frame view = frameAt(ride.track, distance + 5 * attempt);
      const Vec3 ahead = directionAcross(view.forward, worldUp).value_or(xAxis);
      const double range = random.between(105, 170);
      Vec3 place =
          view.position + range * (ahead + random.between(-0.6, 0.6) * glm::cross(ahead, worldUp));
      place.y = terrain.heightAt(planOf(place));
      // The fair's rides stand in its lagoon too.
      if (theme.skyline == Skyline::City) place.y = std::max(place.y, terrain.water() + 1);
      const auto crowds = [&](const Landmark& other) {
        return glm::distance(other.base.position, place) < 3 * landmarkRadius;
      };
      if (place.y < terrain.water() + 0.5 ||
          terrain.distanceToTrack(planOf(place)) < landmarkRadius + 24 ||
          std::any_of(placed.begin(), placed.end(), crowds))
        continue;
      placed.push_back({kind, frameFrom({place, ahead}, worldUp), count});
      break;
    }
  }
  return placed;
}

}  // namespace heartline
