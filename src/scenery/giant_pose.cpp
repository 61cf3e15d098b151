// How a giant holds itself along its line.
#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

#include "giant_parts.hpp"
#include "heartline/scenery/visit.hpp"

namespace heartline {
namespace {

/// `place` counts its points. Before the first, the line runs straight.
Vec3 onVisitLine(const Visit& visit, double place) {
  if (place < 0) return glm::mix(visit.line[0], visit.line[1], place);
  const auto at = [&](int step) {
    return visit.line[std::clamp<std::ptrdiff_t>(static_cast<int>(place) + step, 0,
                                                 std::ssize(visit.line) - 1)];
  };
  return glm::catmullRom(at(-1), at(0), at(1), at(2), glm::fract(place));
}

double placeAfterFlying(const Visit& visit, double metres) {
  const auto next = std::lower_bound(visit.flown.begin() + 1, visit.flown.end() - 1, metres);
  return static_cast<double>(next - visit.flown.begin()) - (*next - metres) / (*next - next[-1]);
}

/// Turned towards a way, by that share of the angle and by `most` radians at the most.
Frame turnedTowards(const Frame& frame, const Vec3& way, double share, double most) {
  const double angle = std::acos(std::clamp(glm::dot(frame.forward, way), -1.0, 1.0));
  const glm::dquat turn = glm::angleAxis(std::min(share * angle, most),
                                         glm::normalize(glm::cross(frame.forward, way) + 1e-9));
  return {frame.position, turn * frame.forward, turn * frame.up, turn * frame.right};
}

/// A share that rises to 1 between the first two times, and falls between the last two.
double during(double seconds, const glm::dvec4& times) {
  return glm::smoothstep(times.x, times.y, seconds) *
         (1 - glm::smoothstep(times.z, times.w, seconds));
}

}  // namespace

const Visit* visitAt(std::span<const Visit> visits, double tick) {
  const auto found = std::find_if(visits.begin(), visits.end(), [&](const Visit& visit) {
    return tick > visit.from && tick < visit.from + Visit::seconds * ticksPerSecond;
  });
  return found == visits.end() ? nullptr : &*found;
}

GiantPose giantPoseOf(const Visit& visit, const Ride& ride, Build build, double tick) {
  const Giant giant = giantOf(build);
  const double seconds = secondsOf(tick - visit.from);
  GiantPose pose{.size = during(seconds, {0, 0.7, Visit::seconds - 1.5, Visit::seconds}),
                 .beat = 2 * pi * giant.beats * seconds,
                 .roar = std::max(during(seconds, {1.7, 2.1, 2.8, 3.2}),
                                  during(seconds, {5.7, 6.1, 6.9, 7.3}))};
  const double place = (tick - visit.from) / Visit::stride;
  const auto point = std::min(static_cast<std::size_t>(place), visit.flown.size() - 2);
  const double flown =
      std::lerp(visit.flown[point], visit.flown[point + 1], place - static_cast<double>(point));
  const auto behind = [&](double metres) {
    const double wave = giant.wriggle * glm::smoothstep(-4.0, 14.0, metres) *
                        std::sin(giant.coil * metres - pose.beat);
    return onVisitLine(visit, placeAfterFlying(visit, flown - metres)) + wave * worldUp;
  };
  // Its nearer wing is the higher, which keeps it clear of the track and shows it to the rider.
  const double bank = 0.05 * giant.span * visit.side *
                      (during(seconds, {0, 1, 7, 9}) - 0.5 * glm::smoothstep(8.0, 10.0, seconds));
  for (int i = 0; i < std::ssize(pose.spine); ++i) {
    const double metres = i * GiantPose::joint;
    const Vec3 way = glm::normalize(behind(metres - 1) - behind(metres + 1));
    const double twist = bank * glm::smoothstep(-2.0, giant.wingsAt, metres);
    pose.spine.at(i) =
        frameFrom({behind(metres), way}, rolled(frameFrom({{}, way}, worldUp).up, way, twist));
  }

  // It watches the track just ahead of the rider, so that she sees its face from the side. It looks
  // away to roar.
  const Vec3 watched = frameAt(ride.track, cartAt(ride.motion, tick).distance + 4).offset(0, -0.5);
  const double watching = during(seconds, {0.5, 1.5, 6.6, 8.2}) * (1 - 0.35 * pose.roar);
  const Frame& nape = pose.spine[0];
  const Vec3 gaze = glm::normalize(watched - nape.position);
  const auto neck = static_cast<int>(giant.neck / GiantPose::joint);
  for (int i = neck - 1; i >= 0; --i) {
    const double share = watching * (neck - i) / neck;
    Frame& frame = pose.spine.at(i);
    const Frame& last = pose.spine.at(i + 1);
    frame = turnedTowards(frame, gaze, share * giant.neckTurn / (giant.neckTurn + giant.headTurn),
                          share * giant.neckTurn);
    frame.position =
        last.position + GiantPose::joint * glm::normalize(frame.forward + last.forward);
  }
  const Frame head = turnedTowards(nape, gaze, watching, watching * giant.headTurn);
  pose.head = frameFrom(
      {nape.position, glm::normalize(head.forward + 0.26 * giant.headTurn * pose.roar * worldUp)},
      nape.up + worldUp);
  return pose;
}

std::array<Ball, 12> roomOfGiant(const GiantPose& pose, Build build) {
  const Giant giant = giantOf(build);
  const auto spineAt = [&](double metres) {
    return pose.spine.at(static_cast<std::size_t>(metres / GiantPose::joint));
  };
  std::array<Ball, 12> balls{};
  balls[0] = {pose.head.offset(0, 0.3, 0.6), std::max(3.4, 1.3 * giant.headSize)};
  for (int i = 1; i < 8; ++i) balls.at(i) = {spineAt(giant.length * i / 7.5).position, giant.girth};
  for (int i = 0; i < 4; ++i) {
    const double out = giant.span * (i < 2 ? 0.45 : 0.8);
    balls.at(8 + i) = {spineAt(giant.wingsAt).offset(i % 2 == 0 ? out : -out, 0.2 * out),
                       0.4 * giant.span};
  }
  return balls;
}

}  // namespace heartline
