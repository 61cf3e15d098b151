// Where things go round a ride, before any of them is drawn.
#pragma once

#include "heartline/scenery/site.hpp"

namespace heartline {

/// The course's own lakes, or else the distances at which it is low enough to skim one, well apart.
std::vector<double> dipsOf(const Ride& ride);

/// The course's tunnels, and its set pieces or else the park's own choice, in order.
std::vector<Place> placesOf(const Ride& ride, const Theme& theme, const SightCorridor& corridor);

/// Land that rises to the ride and its places, and stays under the corridor.
Terrain landFor(const Ride& ride, const Theme& theme, const SightCorridor& corridor,
                const std::vector<Place>& places);

/// The ride's monument, if there is room for one, and then the park's lesser landmarks.
std::vector<Landmark> landmarksOf(const Ride& ride, const Theme& theme, const Terrain& terrain,
                                  const SightCorridor& corridor, const std::vector<Place>& places);

/// Footpaths beside the ride, wherever the ground is dry and gentle.
std::vector<Pace> pathsOf(const Ride& ride, const Terrain& terrain);

/// In the first 3 km. It needs all that comes before `gallops` in the site.
std::vector<Gallop> gallopsOf(const Site& site);
/// Points all over their ground.
std::vector<Vec3> pasturesOf(const Site& site);

/// None, one or two, in the first 3 km. It needs all that comes before `visits` in the site.
std::vector<Visit> visitsOf(const Site& site);
/// Points a few metres apart, all over the underside of the space that they sweep.
std::vector<Vec3> airspaceOf(const Site& site);

/// The whole ride, in order. It needs all that comes before `takes` in the site.
std::vector<Take> takesOf(const Site& site);
/// Points about 3 m apart on the drones' lines of sight to the car, the giant's airspace, and the
/// pastures.
std::vector<Vec3> shotPointsOf(const Site& site);

/// At the same place and with the same heading, but level.
inline Frame uprightOf(const Frame& frame) {
  return frameFrom({frame.position, directionAcross(frame.forward, worldUp).value_or(xAxis)},
                   worldUp);
}

template <typename Item, typename PointOf>
PlanGrid gridOver(const std::vector<Item>& items, PointOf pointOf) {
  std::vector<Vec3> points(items.size());
  std::transform(items.begin(), items.end(), points.begin(), pointOf);
  return {points, 48};
}

inline constexpr double bayLength = 3;  ///< Places are built a bay at a time.
inline constexpr double bigWheelRadius = 17;
/// The fair's hoops, round a point that far above the rails.
inline constexpr double hoopRadius = 4.5;
inline constexpr double hoopMiddle = 2;

}  // namespace heartline
