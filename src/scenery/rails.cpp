#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "actor_shapes.hpp"
#include "heartline/course/dimensions.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// From tie to tie, in metres. At 60 frames a second, a shorter one would seem to run backwards.
constexpr double timberBay = 1.25;
constexpr double steelBay = 2;
constexpr double spineRadius = 0.29;

/// A place along a lane.
struct Rung {
  Frame frame;
  double distance;
  bool merged;  ///< Into the middle lane.
};

/// About `spacing` apart, and closer where the track bends, rolls or tapers by more than
/// `mostTurn`.
std::vector<Rung> rungsAlong(const Ride& ride, int lane, double from, double to, double spacing,
                             double mostTurn = HUGE_VAL) {
  const double stride = std::isfinite(mostTurn) ? 0.75 : spacing;
  const int steps = std::max(1, static_cast<int>(std::lround((to - from) / stride)));
  const auto rungAt = [&](int step) {
    const double distance = std::lerp(from, to, 1.0 * step / steps);
    const double openness = ride.width.opennessAt(distance);
    Frame frame = frameAt(ride.track, distance);
    frame.position = frame.offset(lane * size::lanePitch * openness, 0);
    return Rung{frame, distance, lane != 0 && openness == 0};
  };
  std::vector<Rung> rungs{rungAt(0)};
  for (int step = 1; step < steps; ++step) {
    const Rung next = rungAt(step + 1);
    const Rung& last = rungs.back();
    const double turn = std::max(
        {glm::distance(next.frame.forward, last.frame.forward),
         glm::distance(next.frame.right, last.frame.right),
         std::abs(ride.width.opennessAt(next.distance) - ride.width.opennessAt(last.distance))});
    if (turn > mostTurn || next.distance - last.distance > 1.3 * spacing)
      rungs.push_back(rungAt(step));
  }
  rungs.push_back(rungAt(steps));
  return rungs;
}

/// A tube through the rungs, but for those that have merged.
void drawLine(const Pen& world, std::span<const Rung> rungs, const Vec2& offset, double radius,
              const Paint& paint) {
  std::vector<Corner> points;
  for (std::size_t i = 0; i < rungs.size(); ++i) {
    points.push_back({rungs[i].frame.offset(offset.x, offset.y), paint});
    if (i + 1 < rungs.size() && !(rungs[i].merged && rungs[i + 1].merged)) continue;
    if (points.size() > 1) {
      world.tube(points, radius);
      // Its ends are cut square to the track, or on a bend a crack would show between two pieces.
      const auto drawn = std::span(world.mesh().vertices).last(2 * points.size());
      for (const auto& [end, rung] :
           {std::pair{drawn.first(2), i + 1 - points.size()}, {drawn.last(2), i}}) {
        for (Vertex& vertex : end)
          vertex.normal = {127.0 * rungs[rung].frame.forward, vertex.normal.w};
      }
    }
    points.clear();
  }
}

std::vector<Rung> pathOfLane(const Ride& ride, int lane, double from, double to, Detail detail) {
  const bool near = detail == Detail::Near;
  return rungsAlong(ride, lane, from, to, near ? 3 : 15, near ? 0.06 : 0.14);
}

Paint steelPaint(const Theme& theme, const Colour& colour) {
  Paint paint{colour, theme.night ? 0.6 : (theme.build == Build::Timber ? 0.45 : 0.18),
              theme.build == Build::Timber ? 0 : 0.7};
  if (theme.build == Build::Timber) paint.grain = Grain::Wood;
  return paint;
}

/// Of the spine. A dark one would be lost against the fair's night, and leave the rails hanging.
Colour backboneOf(const Theme& theme) {
  return theme.build == Build::Lit ? 0.7 * theme.lane : theme.spine;
}

/// Whether it is of square timbers. Round ones are far cheaper.
bool isSawn(const Site& site, Detail detail) {
  return site.theme.build == Build::Timber && detail == Detail::Near && site.preset.perPixel();
}

/// A square beam along the rungs, between two corners.
void drawStringer(const Pen& world, std::span<const Rung> rungs, const Vec2& low, const Vec2& high,
                  const Paint& paint) {
  const auto ringAt = [&](const Frame& frame) {
    return std::array{frame.offset(low.x, low.y), frame.offset(low.x, high.y),
                      frame.offset(high.x, high.y), frame.offset(high.x, low.y)};
  };
  for (std::size_t i = 1; i < rungs.size(); ++i) {
    if (!rungs[i - 1].merged || !rungs[i].merged)
      world.skin(ringAt(rungs[i - 1].frame), ringAt(rungs[i].frame), paint);
  }
}

/// Calls `draw` with the two ends of each stretch between `from` and `to` that is left when the
/// holes of that kind in that lane are taken out.
template <typename Draw>
void forEachStretchLeft(const Site& site, ObjectKind kind, int lane, double from, double to,
                        Draw draw) {
  constexpr double sliver = 0.01;
  for (const CourseObject& hole : site.holes) {
    if (hole.at >= to) break;
    if (hole.kind != kind || !hole.lanes.has(lane)) continue;
    if (hole.at > from + sliver) draw(from, hole.at);
    from = std::max(from, hole.at + hole.length);
  }
  if (to > from + sliver) draw(from, to);
}

bool hasLane(const Site& site, int lane, double distance) {
  bool found = false;
  forEachStretchLeft(site, ObjectKind::Hole, lane, distance, distance + 0.1,
                     [&](double, double) { found = true; });
  return found;
}

/// The striped edge of missing track. `way` is 1 where the track goes on ahead of it, and else -1.
/// A `solid` one has rounded ends, and a tube is far cheaper.
void drawLip(const Pen& pen, double way, bool solid) {
  constexpr int stripes = 5;
  constexpr double radius = 0.27;
  const auto edge = [&](int i) {
    return Vec3{gauge::rail * (2.0 * i / stripes - 1), gauge::deck - 0.2, -radius * way};
  };
  const Paint yellow{rgb(0xffd21e), 0.6, 0.5};
  for (int i = 0; i < stripes; ++i) {
    const Paint paint = i % 2 == 0 ? yellow : Paint{rgb(0x242840), 0.5, 0.5};
    solid ? pen.rod(edge(i), edge(i + 1), radius, 10, paint)
          : pen.tube(edge(i), edge(i + 1), radius, paint);
  }
  for (int end = 0; solid && end <= stripes; end += stripes)
    pen.rod({edge(end), yellow}, {edge(end) * Vec3{1.15, 1, 1}, yellow}, radius, 0, 10);
}

void drawLips(const Pen& world, const Site& site, double from, double to, Detail detail) {
  for (const CourseObject& hole : site.holes) {
    for (const double way : {-1.0, 1.0}) {
      const double at = way < 0 ? hole.at : hole.at + hole.length;
      for (const int lane : everyLane) {
        if (at >= from && at < to && hole.lanes.has(lane))
          drawLip(world.in(frameAt(site.ride.track, at)).moved({lane * size::lanePitch, 0, 0}), way,
                  detail == Detail::Near && site.preset.perPixel());
      }
    }
  }
}

/// What drives the cart, between the rails of one bay.
void drawDrive(const Pen& pen, SectionKind kind, double bay) {
  const auto bar = [&](double x, double from, double to, double radius, const Paint& paint) {
    pen.tube({x, gauge::deck, -from * bay}, {x, gauge::deck, -to * bay}, radius, paint);
  };
  if (kind == SectionKind::Lift) {
    bar(0, 0, 1, 0.028, {rgb(0x586074), 0.2, 1});
    return;
  }
  bar(0, 0.04, 0.96, 0.06,
      kind == SectionKind::Launch ? Paint{rgb(0x58b8e8), 0.6} : Paint{rgb(0xb0703c), 0, 1});
}

void drawDrives(const Pen& pen, const Course& course, double distance, double bay) {
  for (const Section& section : course.sections) {
    if (section.drives() && section.from <= distance && distance < section.to)
      drawDrive(pen, section.kind, bay);
  }
}

/// Of one bay: a truss's diagonals, and now and then the bolts between two lengths of spine.
void drawSpineFittings(const Pen& pen, const Site& site, std::size_t bay) {
  const Paint steel = steelPaint(site.theme, backboneOf(site.theme));
  for (const double x : {-gauge::rail, gauge::rail}) {
    if (site.theme.build == Build::Truss)
      pen.tube({x, gauge::deck - 0.1, 0}, {0, gauge::spine, -steelBay}, 0.045, steel);
  }
  if (!site.preset.perPixel() || bay % 4 != 0) return;
  const Pen flange = pen.moved({0, gauge::spine, -steelBay / 2});
  flange.drum(spineRadius + 0.12, 0.12, 10, steel.dimmed(1.6));
  for (int bolt = 0; bolt < 5; ++bolt)
    flange.box({(spineRadius + 0.06) * aroundCircle(bolt / 8.0), 0}, {0.05, 0.05, 0.2},
               {rgb(0xe4eaf4), 0.4});
}

/// From the track's middle to the left and the right end of a tie, or of two if a hole parts them.
std::vector<Vec2> tieSpansAt(const Site& site, double distance) {
  const double edge = gauge::edge(site.ride.width.opennessAt(distance));
  const std::array ends{-edge, -gauge::rail, gauge::rail, edge};
  std::vector<Vec2> spans;
  for (const int lane : everyLane) {
    if (!hasLane(site, lane, distance)) continue;
    if (spans.empty() || spans.back().y != ends.at(lane + 1)) spans.emplace_back(ends.at(lane + 1));
    spans.back().y = ends.at(lane + 2);
  }
  return spans;
}

void drawSleeper(const Pen& pen, const Site& site, const Vec2& span, double distance,
                 Detail detail) {
  // No two timbers have weathered alike.
  const Paint paint =
      steelPaint(site.theme, site.theme.lane).dimmed(1 + 0.25 * std::sin(7 * distance));
  const Vec2 ends = span + Vec2{-0.2, 0.2};
  constexpr double y = -0.3;
  if (!isSawn(site, detail))
    return pen.tube({ends.x, y, 0}, {ends.y, y, 0}, detail == Detail::Near ? 0.11 : 0.17,
                    paint.dimmed(0.55));
  drawBevelled(pen.moved({(ends.x + ends.y) / 2, y, 0}).turned(-pi / 2, xAxis),
               oblongOf(ends.y - ends.x, 0.3), 0.16, 0.025, paint.dimmed(1.5), paint);
}

/// A tie, and what joins it to the spine: a plate close by on the high preset, and else struts. The
/// fair's ties are lit, but not in cyan, which would hide a hurdle.
void drawRib(const Pen& pen, const Site& site, const Vec2& span, Detail detail) {
  constexpr double top = gauge::deck - 0.03;
  const Theme& theme = site.theme;
  const bool lit = theme.build == Build::Lit;
  const Paint steel{theme.lane, theme.night ? 0.6 : 0.45, 0.7};
  const bool onSpine = span.x < 0 && span.y > 0;
  const bool near = detail == Detail::Near;
  const bool plated = near && site.preset.perPixel();
  if (plated) {
    const Vec2 keel =
        onSpine ? Vec2{0, gauge::spine - 0.1} : Vec2{(span.x + span.y) / 2, top - 0.2};
    pen.slab(
        std::array<Vec2, 5>{
            {keel, {span.y, top - 0.12}, {span.y, top}, {span.x, top}, {span.x, top - 0.12}}},
        0.08, steel.dimmed(0.72));
  }
  for (int end = 0; near && !plated && onSpine && end < 2; ++end)
    pen.tube(gauge::spine * yAxis, {span[end], top - 0.08, 0}, 0.055, steel);
  const double radius = near ? (lit ? 0.05 : 0.065) : 0.12;
  const double y = plated ? top - 0.02 : top - radius;
  pen.tube({span.x, y, 0}, {span.y, y, 0}, radius,
           lit ? Paint{glm::mix(theme.lane, Colour{1}, 0.16), 0.95, 0.5} : steel);
}

void drawTies(const Pen& world, const Site& site, double from, double to, Detail detail) {
  const bool timber = site.theme.build == Build::Timber;
  const bool near = detail == Detail::Near;
  const double bay = timber ? timberBay : steelBay;
  const std::vector<Rung> ties =
      rungsAlong(site.ride, 0, from, to, near ? bay : (detail == Detail::Far ? 2 * bay : 6));
  for (std::size_t i = 0; i + 1 < ties.size(); ++i) {
    const Pen pen = world.in(ties[i].frame);
    const double distance = ties[i].distance;
    for (const Vec2& span : tieSpansAt(site, distance))
      timber ? drawSleeper(pen, site, span, distance, detail) : drawRib(pen, site, span, detail);
    if (!near || !hasLane(site, 0, distance) || !hasLane(site, 0, distance + bay)) continue;
    drawDrives(pen, site.ride.course, distance, bay);
    if (!timber) drawSpineFittings(pen, site, i);
  }
}

/// A rail `x` metres from the middle of its lane. A wooden coaster's has a beam under its sleepers.
void drawRail(const Pen& world, const Site& site, std::span<const Rung> path, double x,
              Detail detail) {
  const Theme& theme = site.theme;
  if (isSawn(site, detail))
    drawStringer(world, path, {x - 0.08, -0.66}, {x + 0.08, -0.38}, steelPaint(theme, theme.spine));
  // Rails that shine have a halo, which makes up their girth.
  const bool haloed = theme.build == Build::Lit && detail == Detail::Near;
  const double girth = (haloed ? 0.8 : 1) * gauge::railRadius;
  drawLine(world, path, {x, -girth}, girth, railPaint(theme));
}

/// Where a side lane tapers it leaves its shared rail, so it has a blade of its own, as at points.
void drawBlade(const Pen& world, const Site& site, int lane, std::vector<Rung> path) {
  for (Rung& rung : path)
    rung.merged = rung.merged || site.ride.width.opennessAt(rung.distance) == 1;
  drawRail(world, site, path, -lane * gauge::rail, Detail::Near);
}

/// The middle lane has both its rails. One at the side borrows its inner rail, while it can.
void drawLane(const Pen& world, const Site& site, int lane, double from, double to, Detail detail) {
  const std::vector<Rung> path = pathOfLane(site.ride, lane, from, to, detail);
  const Theme& theme = site.theme;
  if (detail == Detail::Distant) {
    Paint both = railPaint(theme);
    both.colour = glm::mix(theme.rail, theme.spine,
                           theme.build == Build::Lit ? 0.2 : (lane == 0 ? 0.85 : 0.3));
    return drawLine(world, path, {0, -0.25}, 0.2, both);
  }
  if (lane == 0) {
    for (const double x : {-gauge::rail, gauge::rail}) drawRail(world, site, path, x, detail);
    return;
  }
  drawRail(world, site, path, lane * gauge::rail, detail);
  if (detail == Detail::Near) drawBlade(world, site, lane, path);
  for (const CourseObject& hole : site.holes) {
    const double first = std::max(from, hole.at);
    const double last = std::min(to, hole.at + hole.length);
    if (hole.kind == ObjectKind::Hole && hole.lanes.has(0) && first < last)
      drawRail(world, site, pathOfLane(site.ride, lane, first, last, detail), -lane * gauge::rail,
               detail);
  }
}

void drawSpine(const Pen& world, const Site& site, double from, double to, Detail detail) {
  drawLine(world, pathOfLane(site.ride, 0, from, to, detail), {0, gauge::spine}, spineRadius,
           steelPaint(site.theme, backboneOf(site.theme)));
}

void drawEdgeLamps(const Pen& world, const Site& site, double from, double to) {
  const Theme& theme = site.theme;
  const std::vector<Rung> rungs = rungsAlong(site.ride, 0, from, to, 7.5);
  for (std::size_t i = 0; i + 1 < rungs.size(); ++i) {
    const Frame& frame = rungs[i].frame;
    const double x = gauge::edge(site.ride.width.opennessAt(rungs[i].distance)) + 0.25;
    const Colour light = theme.build == Build::Lit ? theme.canopy : rgb(0xffd9a0);
    for (const double side : {-x, x}) {
      world.tube(frame.offset(0.88 * side, -0.14), frame.offset(side, -0.14), 0.06, {light, 1});
      world.halo(frame.offset(side, -0.1), 0.4, 0.5 * light);
    }
    if (i % 2 == 0) world.lamp(frame.offset(i % 4 == 0 ? x : -x, 0.4), 10, 1.1 * light);
  }
}

}  // namespace

Paint railPaint(const Theme& theme) {
  return {theme.rail, theme.build == Build::Lit ? 1 : (theme.night ? 0.3 : 0.55), 1};
}

void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail) {
  forEachStretchLeft(site, ObjectKind::Gap, 0, from, to, [&](double first, double last) {
    // From the bottom up, since each tube's edge blends with what was drawn before it.
    if (detail == Detail::Near && site.theme.night) drawEdgeLamps(world, site, first, last);
    const bool spined = site.theme.build != Build::Timber || detail == Detail::Far;
    if (detail != Detail::Distant) {
      forEachStretchLeft(site, ObjectKind::Hole, 0, first, last, [&](double start, double end) {
        if (spined) drawSpine(world, site, start, end, detail);
      });
    }
    drawTies(world, site, first, last, detail);
    for (const int lane : {0, -1, 1}) {
      forEachStretchLeft(site, ObjectKind::Hole, lane, first, last, [&](double start, double end) {
        drawLane(world, site, lane, start, end, detail);
      });
    }
  });
  if (detail != Detail::Distant) drawLips(world, site, from, to, detail);
}

}  // namespace heartline
