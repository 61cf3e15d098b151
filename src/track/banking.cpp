#include "heartline/track/banking.hpp"

#include <deque>

#include "rider.hpp"

namespace heartline {
namespace {

constexpr double fastestRiderRoll = glm::radians(11.5);  // A metre.
constexpr double fastestRider2Roll = glm::radians(20.0);

/// Each wish projected across its tangent. Where nothing is left of one, the nearest good frame is
/// carried across; if there is none, the first frame takes the world axis least along its tangent.
std::vector<Vec3> upsNearest(const Centreline& line, std::vector<Vec3> wishes) {
  std::vector<bool> known(line.size());
  std::deque<std::ptrdiff_t> frontier;
  for (std::ptrdiff_t i = 0; i < std::ssize(wishes); ++i) {
    if (const auto up = directionAcross(wishes[i], line.points[i].forward)) {
      wishes[i] = *up;
      known[i] = true;
      frontier.push_back(i);
    }
  }
  if (frontier.size() == line.size()) return wishes;
  if (frontier.empty()) {
    wishes[0] = anyDirectionAcross(line.points[0].forward);
    known[0] = true;
    frontier.push_back(0);
  }
  for (; !frontier.empty(); frontier.pop_front()) {
    const std::ptrdiff_t from = frontier.front();
    for (const std::size_t to : {line.index(from + 1), line.index(from - 1)}) {
      if (known[to]) continue;
      wishes[to] = carried(wishes[from], line.points[from].forward, line.points[to].forward);
      known[to] = true;
      frontier.push_back(static_cast<std::ptrdiff_t>(to));
    }
  }
  return wishes;
}

std::vector<Vec3> forceUps(const Centreline& line, const FrameSettings& settings) {
  std::vector<Vec3> forces = smoothed(line, line.curvature, settings.smoothing);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Vec3 curvature = forces[i];
    // Not normalised: as the track nears vertical, less and less of its bend counts as horizontal.
    const Vec3 side = glm::cross(line.points[i].forward, worldUp);
    const Vec3 horizontal = settings.split == Split::Plane ? glm::dot(curvature, side) * side
                                                           : Vec3{curvature.x, 0, curvature.z};
    const Vec3 vertical = curvature - horizontal;
    forces[i] =
        worldUp + settings.verticalWeight * vertical + settings.horizontalWeight * horizontal;
  }
  return upsNearest(line, std::move(forces));
}

/// What three.js's computeFrenetFrames gives: transport from the negated world axis least along the
/// first tangent (the last one wins a tie), with a circuit's closing twist spread evenly.
std::vector<Vec3> threeJsUps(const Centreline& line) {
  const Vec3 along = glm::abs(line.points[0].forward);
  int least = along.y <= along.x ? 1 : 0;
  if (along.z <= along[least]) least = 2;
  Vec3 axis{0};
  axis[least] = -1;
  std::vector<Vec3> ups = transportedUps(line, frameFrom(line.points[0], axis).up);
  if (!line.closed) return ups;

  const double twist = rollInto(line, ups, 0);
  for (std::size_t i = 1; i < line.size(); ++i) {
    ups[i] = rolled(ups[i], line.points[i].forward, twist * line.distanceOf(i) / line.length);
  }
  return ups;
}

std::vector<Vec3> authoredUps(const Curve& curve, const Centreline& line,
                              std::span<const Vec3> ups) {
  std::vector<UpKey> keys;
  for (std::size_t i = 0; i < ups.size(); ++i) keys.push_back({curve.pointDistances()[i], ups[i]});
  return upsThrough(curve, line, keys);
}

std::vector<Vec3> riderUps(const Curve& curve, const Centreline& line, FrameMode mode,
                           const Banking& banking) {
  const auto keysOf = mode == FrameMode::Rider ? riderKeys : rider2Keys;
  std::vector<Vec3> ups = upsThrough(curve, line, keysOf(curve, *banking.motion, banking.gravity));
  limitRoll(line, mode == FrameMode::Rider ? fastestRiderRoll : fastestRider2Roll, ups);
  return ups;
}

std::vector<Vec3> upsFor(const Curve& curve, const Centreline& line, const FrameSettings& settings,
                         const Banking& banking) {
  switch (settings.mode) {
    case FrameMode::Force: break;
    case FrameMode::Rider:
    case FrameMode::Rider2:
      if (banking.motion) return riderUps(curve, line, settings.mode, banking);
      break;
    case FrameMode::Authored:
      if (banking.ups.size() == curve.pointDistances().size())
        return authoredUps(curve, line, banking.ups);
      break;
    case FrameMode::Frenet: return upsNearest(line, line.curvature);
    case FrameMode::ThreeJs: return threeJsUps(line);
    case FrameMode::Transport: return transportedUps(line, frameFrom(line.points[0], worldUp).up);
    case FrameMode::FixedUp: return upsNearest(line, std::vector<Vec3>(line.size(), worldUp));
  }
  return forceUps(line, settings);
}

}  // namespace

Track buildTrack(const Curve& curve, const FrameSettings& settings, const Banking& banking) {
  Track track;
  track.line = sampleCurve(
      curve, settings.samples ? *settings.samples : sampleCountFor(curve, defaultSpacing));
  track.ups = upsFor(curve, track.line, settings, banking);
  addRoll(track.line, {banking.rolls.begin(), banking.rolls.end()}, track.ups);
  return track;
}

}  // namespace heartline
