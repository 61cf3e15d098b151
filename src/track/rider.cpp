#include "rider.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "heartline/track/portable.hpp"
#include "station.hpp"

namespace heartline {
namespace {

struct Comfort {
  // Weights, against a lateral force of 1 g.
  double tilt;
  double hang;
  double rate;  ///< For 1 rad/s.
  double jerk;  ///< For 1 rad/s^2.

  double heartHeight;  ///< Metres above the rails.
  Vec2 banksFrom;      ///< The speeds between which lateral force comes to matter.
  double underLoad;    ///< How much less it matters for each g squared.
  int reach;           ///< Of the roll in a metre, in 128ths of a turn.
  bool findsRolls;
};
constexpr int farthestReach = 7;
constexpr Comfort firstComfort{0.25, 1, 0.03, 0.002, 0.7, {5, 10}, 0.1, 4, false};
constexpr Comfort secondComfort{0.18, 1, 0.02, 0.002, 0.7, {5, 10}, 0.1, farthestReach, true};

constexpr double slowestSpeed = 4;  // Also stands in where the cart never comes.
/// A circuit is solved with this many metres of its other end on each side, so that its seam is
/// decided twice in the same way.
constexpr std::ptrdiff_t seamOverlap = 150;

/// 0 on unbanked upright track, so that an airtime hill costs nothing however sharp; 1 inverted.
double overturn(const Station& station, const Vec2& up) {
  return (glm::length(station.sky) - glm::dot(station.sky, up)) / 2;
}

/// What it costs, each second, to be pulled out of the seat.
double hanging(const Comfort& comfort, const Station& station, const Vec2& up) {
  const double pull = std::min(glm::dot(station.force, up), 0.0);
  return comfort.hang * pull * pull;
}

double poseCost(const Comfort& comfort, const Station& station, const Vec2& up) {
  const double lateral = glm::dot(station.force, rightOf(up));
  return station.seconds * (station.lateralWeight * lateral * lateral +
                            (2 * station.firmness * comfort.tilt + hanging(comfort, station, up)) *
                                overturn(station, up));
}

/// In the upper half of a vertical loop, inverted counts as upright. Otherwise a slow cart would be
/// rolled over the top to save it from hanging. A loop is one unbroken bend that climbs steeply,
/// then dives steeply, and faces the sky at both ends.
void pardonLoops(std::vector<Station>& stations) {
  const auto facing = [](const Station& s) {
    return glm::dot(s.sky, s.bend) / glm::length(s.bend);
  };
  std::size_t entry = 0;  // None.
  Vec2 climbs{0};
  for (std::size_t i = 1; i < stations.size(); ++i) {
    const Vec2& bend = stations[i].bend;
    const Vec2& before = stations[i - 1].bend;
    if (glm::length(bend) < 1.0 / 120 ||
        glm::dot(bend, before) < 0.9 * glm::length(bend) * glm::length(before)) {
      entry = 0;
      continue;
    }
    climbs = {std::min(climbs.x, stations[i].climb), std::max(climbs.y, stations[i].climb)};
    if (facing(stations[i]) < 0.5) continue;
    for (std::size_t k = entry; entry > 0 && climbs.x < -0.85 && climbs.y > 0.85 && k < i; ++k) {
      if (facing(stations[k]) < 0) stations[k].sky *= -1;
    }
    entry = i;
    climbs = Vec2{0};
  }
}

/// The cheapest roll on a grid of angles, by dynamic programming. This decides which way round the
/// rider goes, which no local method could.
std::vector<double> coarseRoll(const Comfort& comfort, const std::vector<Station>& stations) {
  constexpr int angles = 128;
  constexpr int reach = farthestReach;
  constexpr double step = 2 * pi / angles;
  std::array<Vec2, angles> ups{};
  for (int a = 0; a < angles; ++a) ups[a] = {portable::cos(a * step), portable::sin(a * step)};

  std::array<double, angles> cost{};
  std::array<double, angles + 2 * reach> before{};
  std::vector<std::array<std::int8_t, angles>> moves(stations.size());
  for (std::size_t i = 0; i < stations.size(); ++i) {
    for (int a = 0; a < std::ssize(before); ++a) before[a] = cost[(a + angles - reach) % angles];
    const double moveCost = comfort.rate * step * step / stations[i].seconds;
    for (int a = 0; a < angles; ++a) {
      double least = HUGE_VAL;
      int best = 0;
      for (int move = -comfort.reach; move <= comfort.reach; ++move) {
        const double total = before[a + reach - move] + moveCost * (move * move);
        best = total < least ? move : best;
        least = std::min(least, total);
      }
      moves[i][a] = static_cast<std::int8_t>(best);
      cost[a] = least + poseCost(comfort, stations[i], ups[a]);
    }
  }
  std::vector<double> roll(stations.size());
  auto angle = static_cast<int>(std::min_element(cost.begin(), cost.end()) - cost.begin());
  for (std::size_t i = stations.size(); i-- > 0;) {
    roll[i] = angle * step;
    angle -= moves[i][(angle % angles + angles) % angles];
  }
  return roll;
}

/// Linear least squares in which each term spans three neighbouring unknowns at most.
class BandedFit {
 public:
  explicit BandedFit(std::size_t count) : bands_(count + 2, Vec3{0}), sums_(count + 2) {}

  /// Asks, that strongly, for `residual + slopes . x[first...]` to be zero.
  void add(std::size_t first, const Vec3& slopes, double residual, double weight) {
    for (int row = 0; row < 3; ++row) {
      sums_[first + row] -= weight * residual * slopes[row];
      for (int column = row; column < 3; ++column)
        bands_[first + row][column - row] += weight * slopes[row] * slopes[column];
    }
  }

  std::vector<double> solve() && {
    const std::size_t count = sums_.size() - 2;
    for (std::size_t i = 0; i < count; ++i) {
      const Vec3 row = bands_[i];
      bands_[i + 1] -= row.y / row.x * Vec3{row.y, row.z, 0};
      bands_[i + 2].x -= row.z / row.x * row.z;
      sums_[i + 1] -= row.y / row.x * sums_[i];
      sums_[i + 2] -= row.z / row.x * sums_[i];
    }
    for (std::size_t i = count; i-- > 0;) {
      sums_[i] = (sums_[i] - bands_[i].y * sums_[i + 1] - bands_[i].z * sums_[i + 2]) / bands_[i].x;
    }
    return std::move(sums_);
  }

 private:
  std::vector<Vec3> bands_;  ///< The diagonal and the two entries right of it.
  std::vector<double> sums_;
};

/// One Gauss-Newton step. It adds what the grid cannot hold: the cost of starting and stopping a
/// roll, and the sideways swing that this gives a heart above the rails.
void refine(const Comfort& comfort, const std::vector<Station>& stations, double gravity,
            std::vector<double>& roll) {
  BandedFit fit(stations.size());
  for (std::size_t i = 0; i < stations.size(); ++i) {
    const Station& station = stations[i];
    const double seconds = station.seconds;
    const Vec2 up{portable::cos(roll[i]), portable::sin(roll[i])};
    // Damped by the tilt's greatest curvature, so that the step never overshoots.
    const double tilt =
        seconds * (station.firmness * comfort.tilt + hanging(comfort, station, up) / 2);
    fit.add(i, {1, 0, 0}, -glm::dot(station.sky, rightOf(up)), tilt / 2);
    if (i > 0) fit.add(i - 1, {-1, 1, 0}, roll[i] - roll[i - 1], comfort.rate / seconds);

    const double lateral = glm::dot(station.force, rightOf(up));
    const double normal = glm::dot(station.force, up);
    const double weight = seconds * station.lateralWeight;
    fit.add(i, {1, 0, 0}, 0, weight * lateral * lateral);
    if (i == 0 || i + 1 == stations.size()) {
      fit.add(i, {-normal, 0, 0}, lateral, weight);
      continue;
    }
    const Vec3 second = Vec3{1, -2, 1} / (seconds * seconds);
    const double acceleration = glm::dot(second, Vec3{roll[i - 1], roll[i], roll[i + 1]});
    const double swing = comfort.heartHeight / gravity;
    fit.add(i - 1, swing * second - Vec3{0, normal, 0}, lateral + swing * acceleration, weight);
    fit.add(i - 1, second, acceleration, seconds * comfort.jerk);
  }
  const std::vector<double> steps = std::move(fit).solve();
  for (std::size_t i = 0; i < roll.size(); ++i) roll[i] += steps[i];
}

std::vector<UpKey> keysFor(const Comfort& comfort, const Curve& curve, const Motion& motion,
                           double gravity) {
  const Centreline line = sampleCurve(curve, sampleCountFor(curve, 1));
  const std::vector<Vec3> bends = smoothed(line, smoothed(line, line.curvature, 3), 3);
  const std::ptrdiff_t margin = line.closed ? seamOverlap : 0;

  std::vector<Station> stations;
  std::vector<Frame> frames;
  for (std::ptrdiff_t at = -margin; at < std::ssize(line.points) + margin; ++at) {
    const std::size_t i = line.index(at);
    const CurvePoint& point = line.points[i];
    const Frame frame = frameFrom(
        point,
        frames.empty() ? worldUp : carried(frames.back().up, frames.back().forward, point.forward));
    const auto flat = [&](const Vec3& v) {
      return Vec2{glm::dot(v, frame.up), glm::dot(v, frame.right)};
    };
    const double speed = std::max(slowestSpeed, speedAt(motion, line.distanceOf(i)));
    const Vec2 force = flat(speed * speed / gravity * bends[i] + worldUp);
    // Track at walking pace is built flat, and a sideways push is felt less under a heavy load.
    const double care = glm::smoothstep(comfort.banksFrom.x, comfort.banksFrom.y, speed) /
                        (1 + comfort.underLoad * glm::dot(force, force));
    stations.push_back(
        {force, flat(worldUp), flat(bends[i]), point.forward.y, line.spacing / speed, care});
    frames.push_back(frame);
  }

  if (comfort.findsRolls) pardonRolls(stations);
  pardonLoops(stations);
  std::vector<double> roll = coarseRoll(comfort, stations);
  for (int pass = 0; pass < 12; ++pass) refine(comfort, stations, gravity, roll);

  std::vector<UpKey> keys;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Frame& frame = frames[i + margin];
    keys.push_back({line.distanceOf(i), rolled(frame.up, frame.forward, roll[i + margin])});
  }
  return keys;
}

}  // namespace

std::vector<UpKey> riderKeys(const Curve& curve, const Motion& motion, double gravity) {
  return keysFor(firstComfort, curve, motion, gravity);
}

std::vector<UpKey> rider2Keys(const Curve& curve, const Motion& motion, double gravity) {
  return keysFor(secondComfort, curve, motion, gravity);
}

}  // namespace heartline
