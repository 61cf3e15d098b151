#include "heartline/track/roll.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

constexpr double samePlace = 1e-6;

struct Angle {
  double at;
  double value;
};

double nearestTurnOf(double angle, double near) {
  return near + std::remainder(angle - near, 2 * pi);
}

/// The parabola's slope through a key and its neighbours, held low enough never to overshoot.
double slopeAt(const std::vector<Angle>& keys, std::size_t i) {
  const auto secant = [&](std::size_t k) {
    return (keys[k + 1].value - keys[k].value) / (keys[k + 1].at - keys[k].at);
  };
  if (i == 0 || i + 1 == keys.size()) return secant(i == 0 ? 0 : i - 1);
  const double before = secant(i - 1);
  const double after = secant(i);
  if (before * after <= 0) return 0;
  const double share = (keys[i].at - keys[i - 1].at) / (keys[i + 1].at - keys[i - 1].at);
  const double most = 3 * std::min(std::abs(before), std::abs(after));
  return std::clamp(std::lerp(before, after, share), -most, most);
}

/// Those that give the curve through the keys no jump in curvature, but for where it `rests`.
std::vector<double> splineSlopes(const std::vector<Angle>& keys, const auto& rests) {
  // Thomas's method for three diagonals.
  std::vector<double> slopes(keys.size());
  std::vector<double> next(keys.size());
  for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
    if (rests(keys[i].at)) continue;
    const double before = keys[i].at - keys[i - 1].at;
    const double after = keys[i + 1].at - keys[i].at;
    const double sum = 3 * (after * (keys[i].value - keys[i - 1].value) / before +
                            before * (keys[i + 1].value - keys[i].value) / after);
    const double pivot = 2 * (before + after) - after * next[i - 1];
    next[i] = before / pivot;
    slopes[i] = (sum - after * slopes[i - 1]) / pivot;
  }
  for (std::size_t i = keys.size() - 1; i-- > 0;) slopes[i] -= next[i] * slopes[i + 1];
  return slopes;
}

/// Rolls each up by the curve through the keys. With no slopes it is level at each.
void rollThrough(const Centreline& line, const std::vector<Angle>& keys,
                 std::span<const double> slopes, std::vector<Vec3>& ups) {
  std::size_t next = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    while (next < keys.size() && keys[next].at <= line.distanceOf(i)) ++next;
    double angle = keys[next == 0 ? 0 : next - 1].value;
    if (next > 0 && next < keys.size()) {
      const double span = keys[next].at - keys[next - 1].at;
      const double t = (line.distanceOf(i) - keys[next - 1].at) / span;
      angle += (keys[next].value - angle) * t * t * (3 - 2 * t);
      if (!slopes.empty())
        angle += span * t * (1 - t) * ((1 - t) * slopes[next - 1] - t * slopes[next]);
    }
    ups[i] = rolled(ups[i], line.points[i].forward, angle);
  }
}

/// Repeats two keys beyond each end of a circuit, over which the angles gain `gain`.
void wrapRound(std::vector<Angle>& keys, double length, double gain) {
  const std::vector<Angle> lap = keys;
  for (std::size_t i = 0; i < std::min<std::size_t>(2, lap.size()); ++i) {
    const Angle& late = lap[lap.size() - 1 - i];
    keys.insert(keys.begin(), {late.at - length, late.value - gain});
    keys.push_back({lap[i].at + length, lap[i].value + gain});
  }
}

bool fitsAfter(const std::vector<Angle>& keys, double at, const Centreline& line) {
  return keys.empty() || (at > keys.back().at + samePlace &&
                          (!line.closed || at < keys.front().at + line.length - samePlace));
}

/// By which the transported `ups` must roll to meet the keys.
std::vector<Angle> anglesFrom(const std::vector<Vec3>& ups, const Curve& curve,
                              const Centreline& line, std::span<const UpKey> keys) {
  std::vector<Angle> angles;
  for (const UpKey& key : keys) {
    const Vec3 forward = curve.at(key.at).forward;
    const auto wanted = directionAcross(key.up, forward);
    if (!wanted || !fitsAfter(angles, key.at, line)) continue;
    const std::size_t near =
        std::min(static_cast<std::size_t>(std::lround(key.at / line.spacing)), line.size() - 1);
    const double angle =
        rollBetween(carried(ups[near], line.points[near].forward, forward), *wanted, forward);
    angles.push_back({key.at, angles.empty() ? angle : nearestTurnOf(angle, angles.back().value)});
  }
  if (angles.empty()) angles.push_back({0, 0});
  if (line.closed) {
    const double again = angles.front().value + rollInto(line, ups, 0);
    wrapRound(angles, line.length,
              nearestTurnOf(again, angles.back().value) - angles.front().value);
  }
  return angles;
}

}  // namespace

std::vector<Vec3> transportedUps(const Centreline& line, const Vec3& first) {
  std::vector<Vec3> ups(line.size(), first);
  for (std::size_t i = 1; i < line.size(); ++i) {
    ups[i] = carried(ups[i - 1], line.points[i - 1].forward, line.points[i].forward);
  }
  return ups;
}

double rollInto(const Centreline& line, const std::vector<Vec3>& ups, std::size_t sample) {
  const std::size_t before = line.index(static_cast<std::ptrdiff_t>(sample) - 1);
  const Vec3& forward = line.points[sample].forward;
  return rollBetween(carried(ups[before], line.points[before].forward, forward), ups[sample],
                     forward);
}

std::vector<Vec3> upsThrough(const Curve& curve, const Centreline& line,
                             std::span<const UpKey> keys) {
  std::vector<Vec3> ups = transportedUps(line, frameFrom(line.points[0], worldUp).up);
  const std::vector<Angle> angles = anglesFrom(ups, curve, line, keys);
  std::vector<double> slopes(angles.size());
  for (std::size_t i = 0; angles.size() > 1 && i < angles.size(); ++i)
    slopes[i] = slopeAt(angles, i);
  rollThrough(line, angles, slopes, ups);
  return ups;
}

std::vector<Vec3> upsSplined(const Curve& curve, const Centreline& line,
                             std::span<const UpKey> keys, std::span<const double> rests) {
  std::vector<Vec3> ups = transportedUps(line, frameFrom(line.points[0], worldUp).up);
  const std::vector<Angle> angles = anglesFrom(ups, curve, line, keys);
  const auto restsAt = [&](double at) {
    const double onLap = line.closed ? wrapped(at, line.length) : at;
    const auto nearest = std::lower_bound(rests.begin(), rests.end(), onLap - samePlace);
    return nearest != rests.end() && *nearest <= onLap + samePlace;
  };
  rollThrough(line, angles, splineSlopes(angles, restsAt), ups);
  return ups;
}

void addRoll(const Centreline& line, std::vector<RollKey> keys, std::vector<Vec3>& ups) {
  if (keys.empty()) return;
  std::stable_sort(keys.begin(), keys.end(), [](auto& a, auto& b) { return a.at < b.at; });
  std::vector<Angle> angles;
  for (const RollKey& key : keys) {
    if (fitsAfter(angles, key.at, line)) angles.push_back({key.at, glm::radians(key.angle)});
  }
  if (line.closed) {
    wrapRound(angles, line.length,
              nearestTurnOf(angles.front().value, angles.back().value) - angles.front().value);
  }
  rollThrough(line, angles, {}, ups);
}

void limitRoll(const Centreline& line, double radiansPerMetre, std::vector<Vec3>& ups) {
  const double most = radiansPerMetre * line.spacing;
  // What a circuit still owes at its end is paid on a second lap.
  for (std::size_t step = 1; step < line.size() * (line.closed ? 2 : 1); ++step) {
    const std::size_t i = step % line.size();
    const double roll = rollInto(line, ups, i);
    if (std::abs(roll) <= most) continue;
    ups[i] = rolled(ups[i], line.points[i].forward, std::copysign(most, roll) - roll);
  }
}

}  // namespace heartline
