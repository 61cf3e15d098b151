#include "marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "models.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// The few objects that start in the seconds before `tick`, or up to `until`.
std::span<const ChartObject> objectsAround(const Chart& chart, int tick, int until) {
  constexpr int longestHole = 8 * ticksPerSecond;
  const auto after = [&](int edge) {
    return std::partition_point(chart.objects.begin(), chart.objects.end(),
                                [&](auto& o) { return o.enter <= edge; });
  };
  return {after(tick - longestHole), after(until)};
}

/// A bent bar through three points. Its corner is cut, since a sharp one would pinch the tube.
void drawArrowhead(const Pen& pen, const std::array<Vec3, 3>& points, double radius,
                   const Paint& paint) {
  const auto& [left, tip, right] = points;
  pen.tube(std::array<Corner, 5>{{{left, paint},
                                  {glm::mix(tip, left, 0.25), paint},
                                  {glm::mix(tip, (left + right) / 2.0, 0.12), paint},
                                  {glm::mix(tip, right, 0.25), paint},
                                  {right, paint}}},
           radius);
}

/// A bar from rail to rail of each lane, whose middle leads its ends by `point` metres. It thins
/// away behind the car, or it would flash as it passed the lens.
void drawStripe(const Pen& world, const Scene& scene, double at, double point, const Paint& paint) {
  const Ride& ride = scene.ride;
  const double left = glm::smoothstep(-2.5, 0.0, at - cartAt(ride.motion, scene.moment).distance);
  if (left < 0.1) return;
  const double openness = ride.width.opennessAt(at);
  const Frame ends = frameAt(ride.track, at);
  const Frame middle = frameAt(ride.track, at + point);
  for (const int lane : everyLane) {
    const double x = lane * size::lanePitch * openness;
    if (lane == 0 || openness > 0)
      drawArrowhead(world,
                    {ends.offset(x - gauge::rail, -0.04), middle.offset(x, -0.04),
                     ends.offset(x + gauge::rail, -0.04)},
                    0.09 * left, paint);
  }
}

/// An arch of bulbs, with an arrow over it that points the `way` to press: 1 for up.
void drawMarkArch(const Pen& arch, double scale, double way, const Paint& paint, double shown) {
  constexpr int beads = 25;
  const Vec2 radii{3.1 * scale, 1.8 + 2.7 * scale};
  std::array<Corner, beads> hoop{};
  for (int bead = 0; bead < beads; ++bead) {
    const Vec2 place = radii * aroundCircle(0.5 * bead / (beads - 1));
    hoop.at(bead) = {{place, 0}, paint};
    if (bead % 2 == 0)
      arch.halo({place, 0.14}, 0.3, shown * glm::mix(paint.colour, Colour{1}, 0.8));
  }
  arch.tube(hoop, 0.13 * shown);
  for (const Corner& foot : {hoop.front(), hoop.back()})
    arch.tube(foot.position, gauge::spine * yAxis, 0.06 * shown, 0.3 * paint.colour);
  // A solid sign could hide a hazard beyond it.
  drawArrowhead(arch.moved((radii.y + 0.75) * yAxis),
                {Vec3{-0.75, -0.3 * way, 0}, 0.4 * way * yAxis, {0.75, -0.3 * way, 0}},
                0.17 * shown, paint);
}

/// An arch to see from far off, a white line to press on, and arrows that count up to it.
void drawMark(const Pen& world, const Scene& scene, const Mark& mark) {
  constexpr int countIn = 13;  // Ticks between two arrows.
  const Ride& ride = scene.ride;
  const auto distanceOf = [&](int tick) { return cartAt(ride.motion, tick).distance; };
  const double at = distanceOf(mark.tick);
  const Paint paint{colourOf(mark.isCrest() ? ObjectKind::Hurdle : ObjectKind::Beam).colour, 0.9,
                    0.5};
  const double way = mark.isCrest() ? 1 : -1;
  for (const double along : {-0.5, 0.0, 0.5})
    drawStripe(world, scene, at + along, 0, {Colour{1}, 1});
  for (int arrow = 1; arrow <= 3; ++arrow)
    drawStripe(world, scene, distanceOf(mark.tick - arrow * countIn) - 0.6, way, paint);

  // It thins away before the lens reaches it, and goes before it is a mere scratch.
  const double left = glm::smoothstep(-2.0, 2.0, at - cartAt(ride.motion, scene.moment).distance);
  if (left > 0.4)
    drawMarkArch(world.in(frameAt(ride.track, at)), ride.width.blend(at, 0.4, 1), way, paint, left);
  // Lamps beside the rails show how long a tuck must last.
  for (int tick = mark.tick + 8; !mark.isCrest() && tick <= mark.last; tick += 8) {
    const Pen pen = world.in(frameAt(ride.track, distanceOf(tick)));
    for (const double side : {-1.0, 1.0})
      pen.halo({side * (gauge::edge(ride.width.opennessAt(distanceOf(tick))) + 0.3), 0.25, 0}, 0.42,
               0.9 * paint.colour);
  }
}

}  // namespace

bool isOverHole(const Chart& chart, int tick, int lane) {
  if (!hasJump(chart.rules)) return false;
  const auto around = objectsAround(chart, tick, tick);
  return std::any_of(around.begin(), around.end(), [&](const ChartObject& object) {
    return traitsOf(object.kind).stretches && object.lanes.has(lane) && object.leave >= tick;
  });
}

double alarmAt(const Chart& chart, const Moment& moment) {
  constexpr double seconds = 0.4;
  const int tick = moment.state.tick;
  double alarm = 0;
  for (const ChartObject& object : objectsAround(chart, tick, tick + ticksPerSecond)) {
    if (!blocksLanes(object.kind)) continue;
    const double close =
        glm::smoothstep(seconds, 0.3 * seconds, std::abs(secondsOf(object.enter - moment.tick)));
    for (const int lane : everyLane) {
      const double aside = lane - moment.pose.lateral / size::lanePitch;
      if (object.lanes.has(lane)) alarm += close * aside * std::exp((1 - aside * aside) / 2);
    }
  }
  return std::clamp(alarm, -1.0, 1.0);
}

void drawMarks(const Pen& world, const Scene& scene, int firstTick, int lastTick) {
  const std::vector<Mark>& marks = scene.chart.marks;
  for (auto mark = std::partition_point(marks.begin(), marks.end(),
                                        [&](auto& m) { return m.last < firstTick; });
       mark != marks.end() && mark->tick <= lastTick; ++mark)
    drawMark(world, scene, *mark);
}

void drawBridges(const Pen& world, const Scene& scene, double from, double to) {
  constexpr double plank = 1.2;
  const RunState& state = scene.moment.state;
  const int until = std::min(tickAt(scene.ride.motion, to), state.tick + state.heartbeatLeft);
  for (const ChartObject& object :
       objectsAround(scene.chart, state.tick, std::max(until, state.tick))) {
    if (!traitsOf(object.kind).stretches) continue;
    const CourseObject hole = objectAt(scene.ride.course, object.source);
    for (int i = 0; i * plank < hole.length; ++i) {
      const double at = hole.at + i * plank;
      if (at < from - size::cameraBehind) continue;
      const Pen pen = world.in(frameAt(scene.ride.track, at + plank / 2));
      // As a neon tube is, it is white only within its glow.
      const Paint light{
          glm::mix(rgb(0xff2080), rgb(0xff78b8), 0.5 + 0.5 * std::sin(at - 9 * scene.moment.clock)),
          1, 0.9};
      for (const int lane : everyLane) {
        if (!object.lanes.has(lane)) continue;
        const Pen bay = pen.moved({lane * size::lanePitch, -gauge::railRadius, 0});
        bay.tube(-gauge::rail * xAxis, gauge::rail * xAxis, 0.07, light);
        for (const double x : {-gauge::rail, gauge::rail})
          bay.tube({x, 0, plank / 2}, {x, 0, -plank / 2}, gauge::railRadius, light);
      }
    }
  }
}

}  // namespace heartline
