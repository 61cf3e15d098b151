#include "park_track.hpp"

#include <algorithm>

#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

constexpr double parkSpacing = 0.25;

/// Points along a spline, and the place of each.
struct Sampled {
  CurveShape shape;
  std::vector<double> places;
};

Sampled sampledOf(const Nurbs& spline, bool closed) {
  Sampled sampled{{CurveKind::CatmullRom, closed}, {}};
  double length = 0;
  for (int i = 0; i < spline.lastIndex(); ++i) {
    const Vec3 middle = spline.at(i + 0.5);
    const double metres =
        glm::distance(spline.at(i), middle) + glm::distance(middle, spline.at(i + 1));
    if ((length += metres) > maxTrackLength) throw Refusal(say(Say::TrackTooLong));
    const int steps = 1 + static_cast<int>(metres / parkSpacing);
    for (int step = 0; step < steps; ++step) sampled.places.push_back(i + 1.0 * step / steps);
  }
  if (!closed) sampled.places.push_back(spline.lastIndex());
  sampled.shape.points.reserve(sampled.places.size());
  for (const double place : sampled.places) sampled.shape.points.push_back(spline.at(place));
  if (closed) sampled.places.push_back(spline.lastIndex());
  return sampled;
}

double metresTo(double place, const std::vector<double>& places, const Curve& curve) {
  const auto next = static_cast<std::size_t>(
      std::upper_bound(places.begin() + 1, places.end() - 1, place) - places.begin());
  const std::vector<double>& known = curve.pointDistances();
  const double share = (place - places[next - 1]) / (places[next] - places[next - 1]);
  return std::lerp(known[next - 1], next < known.size() ? known[next] : curve.length(),
                   std::clamp(share, 0.0, 1.0));
}

}  // namespace

RawTrace traceOf(ParkTrack track, double aboveRails) {
  const Nurbs spline(std::move(track.vertices), track.closed);
  const Sampled sampled = sampledOf(spline, track.closed);
  const Curve curve(sampled.shape);
  const auto byPlace = [](auto& a, auto& b) { return a.place < b.place; };
  std::stable_sort(track.rolls.begin(), track.rolls.end(), byPlace);
  std::stable_sort(track.stretches.begin(), track.stretches.end(), byPlace);
  checkpoint();

  std::vector<UpKey> keys;
  std::vector<double> rests;
  for (const ParkTrack::Roll& roll : track.rolls) {
    const double at = metresTo(roll.place, sampled.places, curve);
    const Frame level = frameFrom(curve.at(at), roll.vertical ? Vec3{0, 0, 1} : worldUp);
    keys.push_back({at, rolled(level.up, level.forward, -glm::radians(roll.degrees))});
    if (roll.strict) rests.push_back(at);
  }
  const Centreline line = sampleCurve(curve, sampleCountFor(curve, parkSpacing));
  RawTrace trace = railsUnder(line, upsSplined(curve, line, keys, rests), aboveRails);

  const Curve rails(trace.shape);
  std::vector<double> evenPlaces(line.spans() + 1);
  for (std::size_t i = 0; i < evenPlaces.size(); ++i) evenPlaces[i] = line.distanceOf(i);
  const auto alongRails = [&](double place) {
    return metresTo(metresTo(place, sampled.places, curve), evenPlaces, rails);
  };
  track.stretches.push_back({1.0 * spline.lastIndex()});
  for (std::size_t i = 0; i + 1 < track.stretches.size(); ++i) {
    if (!track.stretches[i].machine) continue;
    Machine& machine = trace.machines.emplace_back(*track.stretches[i].machine);
    machine.from = alongRails(track.stretches[i].place);
    machine.to = alongRails(track.stretches[i + 1].place);
  }
  return trace;
}

}  // namespace heartline
