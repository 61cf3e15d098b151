#include <algorithm>
#include <array>

#include "coaster.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/random.hpp"
#include "heartline/render/actors.hpp"

namespace heartline {
namespace {

constexpr double drawRange = 170;
constexpr double detailRange = 70;
constexpr double burstSeconds = 0.45;
constexpr double decal = gauge::deck + 0.025;

Paint colourOf(ObjectKind kind) {
  switch (kind) {
    case ObjectKind::Barrier: return {rgb(0xf5293d), 0.6};
    case ObjectKind::Beam: return {rgb(0xa544ff), 0.65};
    default: break;
  }
  return {rgb(0xffc61a), 0.6};
}

Paint marking() {
  return {rgb(0xffffff), 0.85};
}

/// A patch of the hazard's colour that fades up its lane, so that the lane reads from far off.
void drawApproach(const Pen& world, const Track& track, double at, int lane, const Paint& paint,
                  const Theme& theme) {
  constexpr int steps = 3;
  const auto corner = [&](int step, double side) {
    const double x = lane * size::lanePitch + side * (gauge::laneWidth / 2 - 0.06);
    const double strength = 0.5 * std::pow(1 - 1.0 * step / steps, 2);
    return Corner{frameAt(track, at - 2.0 * step).offset(x, decal),
                  {glm::mix(theme.lane, paint.colour, strength), 0.35}};
  };
  for (int i = 0; i < steps; ++i) {
    world.blend({corner(i + 1, -1), corner(i + 1, 1), corner(i, 1), corner(i, -1)});
  }
}

/// An upright block with cut corners and a cross: go round.
void drawBarrier(const Pen& pen, bool detailed) {
  constexpr double x = size::hazardWidth / 2;
  constexpr double top = size::barrierHeight;
  constexpr double low = 0.2;
  constexpr double cut = 0.2;
  constexpr std::array<Vec2, 8> outline{{{-x + cut, low},
                                         {x - cut, low},
                                         {x, low + cut},
                                         {x, top - cut},
                                         {x - cut, top},
                                         {-x + cut, top},
                                         {-x, top - cut},
                                         {-x, low + cut}}};
  pen.slab(outline, size::hazardDepth, colourOf(ObjectKind::Barrier));
  const Pen front = pen.moved({0, (low + top) / 2, size::hazardDepth / 2 + 0.03});
  for (const double angle : {-pi / 4, pi / 4}) {
    front.turned(angle, zAxis)
        .face({{-0.5, -0.1, 0}, {0.5, -0.1, 0}, {0.5, 0.1, 0}, {-0.5, 0.1, 0}}, marking());
  }
  if (detailed)
    pen.box({0, low / 2 + gauge::deck / 2, 0}, {0.7, low - gauge::deck, 0.25}, rgb(0x2b3242));
}

/// A bar on two posts with arrows that point down: go under.
void drawBeam(const Pen& pen, LaneSet lanes, int lane) {
  constexpr double middle = (size::beamUnderside + size::beamTop) / 2;
  const Paint paint = colourOf(ObjectKind::Beam);
  const auto edge = [&](int side) {
    if (lane == side) return size::trackWidth / 2 + 0.25 - size::lanePitch;
    return lanes.has(lane + side) ? size::lanePitch / 2 : size::hazardWidth / 2 + 0.1;
  };
  pen.box({(edge(1) - edge(-1)) / 2, middle, 0},
          {edge(1) + edge(-1), size::beamTop - size::beamUnderside, size::hazardDepth}, paint);
  for (const int side : {-1, 1}) {
    const double z = size::hazardDepth / 2 + 0.03;
    const double x = side * 0.36;
    pen.face({{x, middle - 0.18, z}, {x + 0.24, middle + 0.17, z}, {x - 0.24, middle + 0.17, z}},
             marking());
    if (lane != side && lanes.has(lane + side)) continue;
    pen.box({side * (edge(side) - 0.08), size::beamUnderside / 2 - 0.1, 0},
            {0.14, size::beamUnderside + 0.2, 0.2}, {0.55 * paint.colour, 0.4});
  }
}

void drawCoin(const Pen& pen, double spin, bool detailed) {
  const Paint gold = colourOf(ObjectKind::Coin);
  const Paint bright{rgb(0xfff0a0), 0.7};
  const Paint deep{rgb(0xf08c00), 0.6};
  const Pen coin = pen.turned(spin, yAxis).turned(pi / 2, xAxis).scaled(size::coinRadius);
  if (!detailed) {
    coin.lathe({{0, -0.2, bright}, {1, 0, gold}, {0, 0.2, bright}}, 6);
    return;
  }
  coin.lathe({{0, -0.2, bright},
              {0.68, -0.12, gold},
              {1, -0.14, deep},
              {1, 0.14, deep},
              {0.68, 0.12, gold},
              {0, 0.2, bright}},
             10);
}

/// Shards that fly out from the pen's origin. `age` runs from 0 to 1.
void drawBurst(const Pen& pen, const Paint& paint, double age, double reach, std::uint64_t seed) {
  Random random(seed);
  const double flown = 1 - (1 - age) * (1 - age);
  for (int shard = 0; shard < 12; ++shard) {
    const Vec2 way = aroundCircle((shard + random.unit()) / 12) * random.between(0.6, 1);
    const Paint tint{shard % 3 == 0 ? Colour{1} : paint.colour, 0.9};
    pen.moved(reach * Vec3{way.x * flown, (way.y + 0.4) * flown - 0.5 * age * age, 0})
        .turned(9 * age + shard, glm::normalize(Vec3{way, 1}))
        .scaled(0.11 * reach * (1 - age))
        .lathe({{0, -1, tint}, {0.7, 0, tint}, {0, 1, tint}}, 3);
  }
}

void drawStanding(const Pen& world, const Scene& scene, const Theme& theme,
                  const ChartObject& object, double cartDistance) {
  const double at = scene.ride.course.objects[object.source].at;
  const Frame frame = frameAt(scene.ride.track, at);
  const double range = glm::distance(frame.position, scene.camera.frame.position);
  // Things grow in from the edge of the range, and sink once passed so as not to block the view.
  const double grown =
      scene.keepPassed ? 1 : 1 - glm::smoothstep(0.85 * drawRange, drawRange, range);
  const double standing = scene.keepPassed ? 1 : 1 - glm::smoothstep(0.8, 3.2, cartDistance - at);
  if (grown * standing <= 0) return;

  const bool detailed = range < detailRange;
  for (const int lane : everyLane) {
    if (!object.lanes.has(lane)) continue;
    const Pen pen =
        world.in(frame).moved({lane * size::lanePitch * scene.ride.width.opennessAt(at), 0, 0});
    const Pen upright = pen.scaled({1, grown * standing, 1});
    if (object.kind == ObjectKind::Barrier) drawBarrier(upright, detailed);
    if (object.kind == ObjectKind::Beam) drawBeam(upright, object.lanes, lane);
    if (object.kind == ObjectKind::Coin) {
      // It rocks rather than spins: edge-on, a coin would vanish.
      drawCoin(pen.moved({0, size::coinHeight, 0}).scaled(grown * standing),
               0.8 * std::sin(4 * scene.moment.clock + 0.3 * at), detailed);
    }
    if (!detailed || standing < 1) continue;
    if (isHazard(object.kind)) {
      drawApproach(world, scene.ride.track, at, lane, colourOf(object.kind), theme);
    } else {
      const Paint glint{glm::mix(theme.lane, colourOf(object.kind).colour, 0.35), 0.35};
      pen.moved({0, decal + 0.015, 0}).lathe({{0.3, 0, glint}, {0, 0, glint}}, 8);
    }
  }
}

}  // namespace

void drawObjects(const Pen& world, const Scene& scene, const Theme& theme) {
  const Moment& moment = scene.moment;
  const CartState cart = cartAt(scene.ride.motion, moment);
  const Pen aboveCar =
      world.in(frameAt(scene.ride.track, cart.distance)).moved({moment.pose.lateral, 1.3, -0.6});
  for (std::size_t i = 0; i < scene.chart.objects.size(); ++i) {
    const ChartObject& object = scene.chart.objects[i];
    const std::optional<int> touchedAt = moment.touchedAt[i];
    if (!touchedAt || scene.keepPassed) drawStanding(world, scene, theme, object, cart.distance);
    if (!touchedAt) continue;
    const double age = std::max(0.0, moment.secondsSince(*touchedAt)) / burstSeconds;
    if (age < 1)
      drawBurst(aboveCar, colourOf(object.kind), age, isHazard(object.kind) ? 2.4 : 0.9, i);
  }
}

}  // namespace heartline
