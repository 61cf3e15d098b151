// Chooses where the set pieces stand.
#include <algorithm>
#include <cmath>

#include "heartline/platform/job.hpp"
#include "siting.hpp"

namespace heartline {
namespace {

double lowestOf(const Ride& ride) {
  double lowest = HUGE_VAL;
  for (const CurvePoint& point : ride.track.line.points)
    lowest = std::min(lowest, point.position.y);
  return lowest;
}

Place placeFrom(SetPieceKind kind, double at) {
  const double from = bayLength * std::round(at / bayLength);
  return {kind, from, from + lengthOf(kind)};
}

/// The higher, the worse that stretch suits the piece. Buildings want level track near the ground,
/// and the big wheel wants room beneath it.
double misfitOf(const Ride& ride, const Place& place, double lowest) {
  const Frame start = frameAt(ride.track, place.from);
  const double fuss = isRock(place.kind) || place.kind == SetPieceKind::LightTunnel ? 0.4 : 1;
  double most = 0;
  for (int i = -1; i <= 5; ++i) {
    const Frame frame = frameAt(ride.track, std::lerp(place.from, place.to, i / 4.0));
    most = std::max(most,
                    glm::distance(frame.forward, start.forward) + glm::distance(frame.up, worldUp));
  }
  const double height = start.position.y - lowest;
  if (place.kind == SetPieceKind::BigWheel)
    return 0.3 * most + 0.06 * std::max(0.0, bigWheelRadius - 4 - height);
  return fuss * most + 0.008 * height;
}

/// Whether no other track comes near it, and no line of sight passes through its walls.
bool hasRoom(const Ride& ride, const SightCorridor& corridor, const Place& place) {
  constexpr double reach = bigWheelRadius + 3;
  const Centreline& line = ride.track.line;
  for (int bay = 0; place.from + bay * bayLength <= place.to; bay += 2) {
    const Frame frame = frameAt(ride.track, place.from + bay * bayLength);
    if (corridor.blockedBy(frame.offset(-6.5, 0), frame.offset(-6.5, 6), 1) ||
        corridor.blockedBy(frame.offset(6.5, 0), frame.offset(6.5, 6), 1))
      return false;
    for (std::size_t i = 0; i < line.size(); i += 1 + line.size() / 500) {
      const Vec3 apart = line.points[i].position - frame.position;
      const bool own =
          line.distanceOf(i) > place.from - 2 * reach && line.distanceOf(i) < place.to + 2 * reach;
      if (!own && apart.y < reach + 3 && glm::length(planOf(apart)) < reach) return false;
    }
  }
  return true;
}

/// Whether other track passes through a cutting's wall. `side` is 1 on the right, and else -1.
bool wallIsCrossed(const Ride& ride, const Place& place, double side) {
  constexpr double reach = 10;  // From the wall's middle, with room for a car.
  const Centreline& line = ride.track.line;
  for (int bay = 0; place.from + bay * bayLength <= place.to; bay += 2) {
    const Vec3 middle =
        uprightOf(frameAt(ride.track, place.from + bay * bayLength)).offset(10 * side, 3);
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool own = line.distanceOf(i) > place.from - 40 && line.distanceOf(i) < place.to + 40;
      if (!own && glm::distance(line.points[i].position, middle) < reach) return true;
    }
  }
  return false;
}

/// Each goes on the best stretch that those before it have left.
void addParksChoice(const Ride& ride, const Theme& theme, const SightCorridor& corridor,
                    std::vector<Place>& places) {
  constexpr double apart = 45;
  constexpr double worstMisfit = 0.62;
  const double length = std::min(ride.curve.length(), 3000.0);
  const double lowest = lowestOf(ride);
  const std::size_t most = places.size() / 2 + 2 + static_cast<std::size_t>(length / 330);
  const std::vector<double> dips = dipsOf(ride);
  for (std::size_t turn = 0; turn < theme.setPieces.size() && places.size() < most; ++turn) {
    checkpoint();
    std::vector<std::pair<double, Place>> offers;
    for (int at = 75; at + 90 < length; at += 6) {
      const Place place = placeFrom(theme.setPieces[turn], at);
      const bool wet = place.kind != SetPieceKind::Arch &&
                       std::any_of(dips.begin(), dips.end(), [&](double dip) {
                         return place.from - 55 < dip && dip < place.to + 55;
                       });
      const bool crowded =
          wet || std::any_of(places.begin(), places.end(), [&](const Place& other) {
            return other.from < place.to + apart && place.from < other.to + apart;
          });
      const double misfit = crowded ? HUGE_VAL : misfitOf(ride, place, lowest);
      if (misfit < worstMisfit) offers.emplace_back(misfit, place);
    }
    std::stable_sort(offers.begin(), offers.end(),
                     [](auto& a, auto& b) { return a.first < b.first; });
    const auto best = std::find_if(offers.begin(), offers.end(), [&](const auto& offer) {
      return hasRoom(ride, corridor, offer.second);
    });
    if (best != offers.end()) places.push_back(best->second);
  }
}

}  // namespace

double lengthOf(SetPieceKind kind) {
  switch (kind) {
    case SetPieceKind::Arch:
    case SetPieceKind::BigWheel: return bayLength;
    case SetPieceKind::Barn: return 6 * bayLength;
    case SetPieceKind::BigTop: return 8 * bayLength;
    case SetPieceKind::Cutting: return 16 * bayLength;
    case SetPieceKind::Avalanche: return 80 * bayLength;
    default: return 11 * bayLength;
  }
}

std::vector<double> dipsOf(const Ride& ride) {
  const double lowest = lowestOf(ride);
  const auto heightAt = [&](int distance) { return frameAt(ride.track, distance).position.y; };
  std::vector<double> dips;
  for (const auto& [kind, at] : ride.course.setPieces) {
    if (kind == SetPieceKind::Lake) dips.push_back(at);
  }
  if (!dips.empty()) return dips;
  for (int at = 90; at + 90 < ride.curve.length(); at += 5) {
    if (heightAt(at) > lowest + 2 || heightAt(at + 5) < heightAt(at) - 0.05) continue;
    dips.push_back(at);
    at += 520;
  }
  return dips;
}

std::vector<Place> placesOf(const Ride& ride, const Theme& theme, const SightCorridor& corridor) {
  std::vector<Place> places;
  for (const Section& section : ride.course.sections) {
    if (section.kind != SectionKind::Tunnel) continue;
    const bool opensRide = section.from == 0 && !ride.curve.closed();
    places.push_back({theme.tunnel, opensRide ? -100 : section.from, section.to});
  }
  for (const auto& [kind, at] : ride.course.setPieces) {
    if (!isLand(kind)) places.push_back(placeFrom(kind, at));
  }
  if (ride.course.setPieces.empty()) addParksChoice(ride, theme, corridor, places);
  for (Place& place : places) {
    if (place.kind == SetPieceKind::Cutting)
      place.walled = {!wallIsCrossed(ride, place, 1), !wallIsCrossed(ride, place, -1)};
  }
  std::stable_sort(places.begin(), places.end(), [](auto& a, auto& b) { return a.from < b.from; });
  return places;
}

}  // namespace heartline
