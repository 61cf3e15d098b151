#include "heartline/design/forces.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

constexpr double stepsASecond = 40;
constexpr double slowestForForces = 3;  // m/s. Below it, any force ties the track in a knot.

/// How fast each part of the frame changes, a second.
struct Swing {
  Vec3 forward;
  Vec3 up;
};

Swing swingOf(const Forces& forces, double time, const Frame& frame, double speed, double gravity) {
  // Of the felt force, gravity gives some. What is left across the way of travel bends the track.
  const double lift = (valueAt(forces.normal, time) - frame.up.y) * gravity / speed;
  const double veer = (-valueAt(forces.lateral, time) - frame.right.y) * gravity / speed;
  const double roll = glm::radians(valueAt(forces.rollRate, time));
  return {lift * frame.up + veer * frame.right, roll * frame.right - lift * frame.forward};
}

Frame swung(const Frame& frame, const Swing& swing, double seconds) {
  const Vec3 forward = glm::normalize(frame.forward + seconds * swing.forward);
  const Vec3 right = glm::normalize(glm::cross(forward, frame.up + seconds * swing.up));
  return {frame.position, forward, glm::cross(right, forward), right};
}

/// Runs the piece by the midpoint rule, and returns whether the cart gets through.
bool fly(const Forces& forces, TrackEnd now, const Running& running, auto visit) {
  const int steps = std::max(8, static_cast<int>(std::ceil(stepsASecond * forces.seconds)));
  const double step = forces.seconds / steps;
  const double gravity = running.physics.gravity;
  for (int i = 0; i < steps; ++i) {
    if (now.speed < slowestForForces) return false;
    const double half = now.speed * step / 2;
    const double speed = running.speedAfter(now, half, half * now.frame.forward.y);
    if (speed < slowestForForces) return false;
    const Frame middle =
        swung(now.frame, swingOf(forces, i * step, now.frame, now.speed, gravity), step / 2);
    const double length = speed * step;
    now.speed = running.speedAfter(now, length, length * middle.forward.y);
    now.frame = swung(now.frame, swingOf(forces, (i + 0.5) * step, middle, speed, gravity), step);
    now.frame.position += length * middle.forward;
    now.distance += length;
    visit(now);
  }
  return true;
}

bool rolls(const Forces& forces) {
  return std::any_of(forces.rollRate.begin(), forces.rollRate.end(),
                     [](const Vec2& key) { return key.y != 0; });
}

/// It needs a pull at each end.
bool keepsHeight(const Forces& forces) {
  return forces.ends == Ends::Flush && forces.normal.size() >= 6;
}

/// What is left at the end: radians of pitch and of bank, and height in fifties of metres.
std::optional<Vec3> missAfter(const Forces& forces, const TrackEnd& start, const Running& running) {
  Frame end = start.frame;
  if (!fly(forces, start, running, [&](const TrackEnd& now) { end = now.frame; })) return {};
  return Vec3{portable::atan2(end.forward.y, end.up.y),
              rolls(forces) ? portable::atan2(-end.right.y, end.up.y) : 0,
              keepsHeight(forces) ? (end.position.y - start.frame.position.y) / 50 : 0};
}

/// Holds the stretch that follows that key of the normal force for longer.
void hold(Forces& forces, std::size_t key, double more) {
  const double from = forces.normal[key].x;
  const double to = std::max(from + 0.01, forces.normal[key + 1].x);
  more = std::max(more, from - to + 0.01);
  const auto delay = [&](double& time) {
    time = roundedTo(time + more * std::clamp((time - from) / (to - from), 0.0, 1.0), 10'000);
  };
  for (const Channel& channel : channels) {
    for (Vec2& each : forces.*channel.keys) delay(each.x);
  }
  delay(forces.seconds);
}

/// The trim is in seconds of the last pull, hundreds of degrees a second of the last roll, and
/// seconds of the first pull.
Forces trimmed(Forces forces, const Vec3& trim) {
  const auto still = [](const Vec2& key) { return key.y == 0; };
  for (auto key = std::find_if_not(forces.rollRate.rbegin(), forces.rollRate.rend(), still);
       key != forces.rollRate.rend() && !still(*key); ++key)
    key->y = roundedTo(key->y + 100 * trim.y, 1000);
  if (forces.normal.size() < 3) return lasting(forces, std::max(0.1, forces.seconds + trim.x));
  hold(forces, forces.normal.size() - 3, trim.x);
  if (keepsHeight(forces)) hold(forces, 1, trim.z);
  return forces;
}

std::optional<Forces> solved(const Forces& forces, const TrackEnd& start, const Running& running) {
  constexpr double tolerance = glm::radians(0.05);
  constexpr double probe = 0.02;
  const std::optional<Vec3> first = missAfter(forces, start, running);
  if (!first || glm::length(*first) < tolerance) return forces;
  Vec3 miss = *first;
  // Broyden's method: Newton's, with slopes that each step corrects.
  glm::dmat3 slopes{1};
  const std::array wanted{true, rolls(forces), keepsHeight(forces)};
  for (int axis = 0; axis < 3; ++axis) {
    if (wanted.at(axis))
      slopes[axis] =
          (missAfter(trimmed(forces, probe * slopes[axis]), start, running).value_or(miss) - miss) /
          probe;
  }
  Vec3 trim{0};
  for (int pass = 0; pass < 20 && std::abs(glm::determinant(slopes)) > 1e-9; ++pass) {
    Vec3 step = -(glm::inverse(slopes) * miss);
    step /= std::max(1.0, glm::length(step) / 0.25);
    trim += step;
    // Farther off lie answers that are level, but another piece altogether.
    if (std::abs(trim.x) + std::abs(trim.z) > 0.5 * forces.seconds + 0.5 || std::abs(trim.y) > 0.8)
      break;
    Forces tried = trimmed(forces, trim);
    const std::optional<Vec3> next = missAfter(tried, start, running);
    if (!next) break;
    if (glm::length(*next) < tolerance) return tried;
    slopes += glm::outerProduct(*next - miss - slopes * step, step) / glm::dot(step, step);
    miss = *next;
  }
  return std::nullopt;
}

/// Keys at shares of the piece.
Keys keysOver(double seconds, Keys keys) {
  for (Vec2& key : keys) key = {roundedTo(key.x * seconds, 100), roundedTo(key.y, 100)};
  return keys;
}

}  // namespace

double valueAt(const Keys& keys, double time) {
  const auto next = std::partition_point(keys.begin(), keys.end(),
                                         [&](const Vec2& key) { return key.x <= time; });
  if (next == keys.begin()) return next->y;
  const Vec2& last = *(next - 1);
  if (next == keys.end()) return last.y;
  return last.y + (next->y - last.y) * glm::smoothstep(last.x, next->x, time);
}

double Running::speedAfter(const TrackEnd& start, double length, double rise) const {
  const double end = start.distance + length;
  auto drive = std::partition_point(drives.begin(), drives.end(),
                                    [&](const Section& s) { return s.to <= start.distance; });
  if ((drive == drives.end() || drive->from >= end) && length < 5)
    return std::sqrt(
        std::max(0.0, coastOver(physics, length, rise).after(start.speed * start.speed)));
  // A drive's pull depends on time, so here the cart is stepped as in the ride.
  CartState cart{start.distance, start.speed};
  for (bool arrived = false; !arrived;) {
    while (drive != drives.end() && drive->to <= cart.distance) ++drive;
    const bool driven = drive != drives.end() && drive->from <= cart.distance;
    const double left = (end - cart.distance) / std::max(cart.velocity, 1e-3);
    const double step = secondsOf(0.25);
    arrived = left <= step;
    cart = advanceCart(cart, rise / length, physics, driven ? &*drive : nullptr,
                       std::clamp(left, 1e-6, step));
    if (cart.velocity < 1e-9 || (cart.velocity < 0.5 && cart.acceleration < 0.01)) return 0;
  }
  return cart.velocity;
}

std::vector<TrackEnd> pathOf(const Forces& forces, const TrackEnd& start, const Running& running) {
  std::vector<TrackEnd> path{start};
  if (!fly(forces, start, running, [&](const TrackEnd& now) { path.push_back(now); }))
    throw Refusal(
        say(Say::OutOfSpeed, static_cast<double>(path.size() - 1) / stepsASecond, forces.seconds));
  return path;
}

Levelled levelled(const Forces& forces, const TrackEnd& start, const Running& running) {
  if (auto whole = solved(forces, start, running))
    return {std::move(*whole), forces.ends != Ends::Flush || keepsHeight(forces)};
  Forces looser = forces;
  looser.ends = Ends::Level;
  if (keepsHeight(forces)) looser = solved(looser, start, running).value_or(forces);
  looser.ends = forces.ends;
  return {looser, false};
}

Forces lasting(Forces forces, double seconds) {
  seconds = roundedTo(seconds, 10'000);
  for (const Channel& channel : channels) {
    for (Vec2& key : forces.*channel.keys)
      key.x = std::min(seconds, roundedTo(key.x * seconds / forces.seconds, 10'000));
  }
  forces.seconds = seconds;
  return forces;
}

Forces forcesOf(ForceRecipe recipe, double speed) {
  // At the same forces, a faster cart takes longer to turn through the same angle.
  const auto shaped = [&](double secondsPerSpeed, const Keys& normal, const Keys& lateral,
                          Keys turns) {
    const double seconds = roundedTo(secondsPerSpeed * std::clamp(speed, 15.0, 60.0), 10);
    for (Vec2& key : turns) key.y /= seconds;
    return Forces{seconds, keysOver(seconds, normal), keysOver(seconds, lateral),
                  keysOver(seconds, turns), Ends::Flush};
  };
  const Keys none{{0, 0}};
  const double twist = std::clamp(62'000 / (speed * speed), 20.0, 130.0);
  switch (recipe) {
    case ForceRecipe::Blank: break;
    case ForceRecipe::AirtimeHill:
      return shaped(
          0.2,
          {{0, 1}, {0.1, 2.5}, {0.18, 2.5}, {0.3, 0}, {0.7, 0}, {0.82, 2.5}, {0.9, 2.5}, {1, 1}},
          none, none);
    case ForceRecipe::ClothoidLoop:
      // A slow roll brings it out beside its way in.
      return shaped(0.175, {{0, 1}, {0.1, 4}, {0.22, 4}, {0.5, 1.3}, {0.78, 4}, {0.9, 4}, {1, 1}},
                    none, {{0, 0}, {0.2, -twist}, {0.7, -twist}, {0.8, 0}, {0.9, 10}, {1, 0}});
    case ForceRecipe::ZeroGRoll:
      return shaped(
          0.19,
          {{0, 1}, {0.08, 3}, {0.165, 3}, {0.26, 0}, {0.74, 0}, {0.835, 3}, {0.92, 3}, {1, 1}},
          none, {{0.24, 0}, {0.38, 947}, {0.62, 947}, {0.76, 0}});
    case ForceRecipe::OverbankedTurn:
      return shaped(0.18, {{0, 1}, {0.1, 3}, {0.22, 3}, {0.5, 2}, {0.78, 3}, {0.9, 3}, {1, 1}},
                    none, {{0.03, 0}, {0.22, 370}, {0.44, 0}, {0.56, 0}, {0.78, -370}, {0.97, 0}});
  }
  return {2, {{0, 1}, {1, 1}, {2, 1}}};
}

}  // namespace heartline
