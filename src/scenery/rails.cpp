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

/// The sizes of a build's steelwork, in metres.
struct Sections {
  double
      bay;  ///< From tie to tie. At 60 frames a second, a shorter one would seem to run backwards.
  double tie;
  double spine;
  double rib;   ///< From the spine out to a lane at the side.
  bool braced;  ///< Diagonals run from each rib to the next, as in a truss.
};

const Sections& sectionsOf(Build build) {
  static constexpr std::array<Sections, 4> byBuild{{{1.25, 0.05, 0.22, 0.075, true},
                                                    {1.25, 0.085, 0, 0, false},
                                                    {1.25, 0.05, 0.27, 0.095, false},
                                                    {1.25, 0.05, 0.22, 0.07, false}}};
  return byBuild.at(static_cast<std::size_t>(build));
}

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

/// A tube through the rungs, but for those that have merged. `offsetOf` takes a rung's index.
void drawAlong(const Pen& world, std::span<const Rung> rungs, double radius, const Paint& paint,
               auto offsetOf) {
  std::vector<Corner> points;
  for (std::size_t i = 0; i < rungs.size(); ++i) {
    const Vec2 offset = offsetOf(i);
    points.push_back({rungs[i].frame.offset(offset.x, offset.y), paint});
    if (i + 1 < rungs.size() && !(rungs[i].merged && rungs[i + 1].merged)) continue;
    if (points.size() > 1) world.tube(points, radius);
    points.clear();
  }
}

void drawLine(const Pen& world, std::span<const Rung> rungs, const Vec2& offset, double radius,
              const Paint& paint) {
  drawAlong(world, rungs, radius, paint, [&](std::size_t) { return offset; });
}

Paint steelPaint(const Theme& theme, const Colour& colour) {
  Paint paint{colour, theme.night ? 0.6 : (theme.build == Build::Timber ? 0.3 : 0.18),
              theme.build == Build::Timber ? 0 : 0.7};
  if (theme.build == Build::Timber) paint.grain = Grain::Wood;
  return paint;
}

/// Of the spine. A dark one would be lost against the fair's night, and leave the rails hanging.
Colour backboneOf(const Theme& theme) {
  return theme.build == Build::Lit ? 0.7 * theme.lane : theme.spine;
}

/// At the fair they catch the rails' light, which pairs six bright lines off into three lanes.
Colour tieColourOf(const Theme& theme) {
  return theme.build == Build::Lit ? 0.75 * glm::mix(theme.rail, theme.accent(1), 0.5) : theme.lane;
}

/// Whether it is of square timbers. Round ones are far cheaper.
bool isSawn(const Site& site, Detail detail) {
  return site.theme.build == Build::Timber && detail == Detail::Near && site.preset.perPixel();
}

void drawStringer(const Pen& world, std::span<const Rung> rungs, double x, const Paint& paint) {
  const auto ringAt = [&](const Frame& frame) {
    return std::array{frame.offset(x - 0.08, -0.6), frame.offset(x - 0.08, -0.3),
                      frame.offset(x + 0.08, -0.3), frame.offset(x + 0.08, -0.6)};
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

/// The striped edge of missing track. `way` is 1 where the track goes on ahead of it, and else -1.
void drawLip(const Pen& pen, double way, int sides) {
  constexpr int stripes = 5;
  constexpr double width = size::carWidth / stripes;
  const auto edge = [&](int i) {
    return Vec3{(i - stripes / 2.0) * width, gauge::deck - 0.2, -0.27 * way};
  };
  const Paint yellow{rgb(0xffd21e), 0.6, 1};
  for (int i = 0; i < stripes; ++i)
    pen.rod(edge(i), edge(i + 1), 0.27, sides, i % 2 == 0 ? yellow : Paint{rgb(0x242840), 0.5, 1});
  for (const int end : {0, stripes})
    pen.rod({edge(end), yellow}, {edge(end) * Vec3{1.15, 1, 1}, yellow}, 0.27, 0, sides);
}

void drawLips(const Pen& world, const Site& site, double from, double to) {
  for (const CourseObject& hole : site.holes) {
    for (const double way : {-1.0, 1.0}) {
      const double at = way < 0 ? hole.at : hole.at + hole.length;
      for (const int lane : everyLane) {
        if (at >= from && at < to && hole.lanes.has(lane))
          drawLip(world.in(frameAt(site.ride.track, at)).moved({lane * size::lanePitch, 0, 0}), way,
                  site.preset.perPixel() ? 10 : 5);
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

void drawTies(const Pen& world, const Site& site, std::span<const Rung> ties, Detail detail) {
  const Theme& theme = site.theme;
  const Sections& sections = sectionsOf(theme.build);
  const bool timber = theme.build == Build::Timber;
  const double x = gauge::rail + (timber ? 0.17 : 0);
  const double y = timber ? -0.24 : -gauge::railRadius - 0.008;
  for (std::size_t i = 0; i + 1 < ties.size(); ++i) {
    const auto& [frame, distance, merged] = ties[i];
    if (merged) continue;
    // No two timbers have weathered alike.
    const Paint paint = steelPaint(theme, tieColourOf(theme))
                            .dimmed(timber ? 1 + 0.25 * std::sin(7 * distance) : 1);
    if (isSawn(site, detail))
      drawBevelled(world.in(frame).moved(y * yAxis).turned(-pi / 2, xAxis),
                   oblongOf(2 * x + 0.1, 0.3), 0.16, 0.025, paint.dimmed(1.5), paint);
    else if (detail == Detail::Near && site.preset.perPixel())
      world.in(frame).slab(
          std::array<Vec2, 4>{{{-x, -0.05}, {0.09 - x, -0.2}, {x - 0.09, -0.2}, {x, -0.05}}}, 0.13,
          paint);
    else
      world.tube(frame.offset(-x, y), frame.offset(x, y),
                 sections.tie * (detail == Detail::Near ? 1 : 1.8), paint);
    if (detail == Detail::Near)
      drawDrives(world.in(frame), site.ride.course, distance, sections.bay);
  }
}

/// From the spine to the far rail of that lane, or of the middle one if that lane has a hole.
/// Returns its tip.
Vec3 drawRib(const Pen& world, const Site& site, const Rung& rung, int lane, Detail detail) {
  double out = 0;
  forEachStretchLeft(
      site, ObjectKind::Hole, lane, rung.distance, rung.distance + 0.1,
      [&](double, double) { out = size::lanePitch * site.ride.width.opennessAt(rung.distance); });
  const double end = out + gauge::rail;
  const Vec3 tip = rung.frame.offset(lane * end, -0.16);
  // Dark ribs would flash as they flew past over snow, and dark plates over any sunlit land.
  const bool plated = detail == Detail::Near && site.preset.perPixel();
  const bool snowy = site.theme.skyline == Skyline::Peaks;
  const Colour pale = snowy
                          ? glm::mix(site.theme.skylight, Colour{1}, 0.35)
                          : glm::mix(backboneOf(site.theme), site.theme.skylight, plated ? 0.4 : 0);
  const Paint steel = steelPaint(site.theme, site.theme.night ? backboneOf(site.theme) : pale);
  if (plated) {
    const std::array<Vec2, 5> plate{{{0.6 * out, -0.31},
                                     {0, gauge::spine + 0.06},
                                     {0, gauge::spine - 0.12},
                                     {end, -0.21},
                                     {end, -0.11}}};
    world.in(rung.frame).turned(lane < 0 ? pi : 0, yAxis).slab(plate, 0.08, steel);
  } else {
    world.tube(rung.frame.offset(0, gauge::spine), tip,
               sectionsOf(site.theme.build).rib * (detail == Detail::Near ? 1 : 1.5), steel);
  }
  return tip;
}

/// Where two lengths of a spine of that radius are bolted together.
void drawFlange(const Pen& pen, double radius, const Paint& steel) {
  pen.drum(radius + 0.12, 0.12, 10, steel.dimmed(1.6));
  for (int bolt = 0; bolt < 5; ++bolt)
    pen.box({(radius + 0.06) * aroundCircle(bolt / 8.0), 0}, {0.05, 0.05, 0.2},
            {rgb(0xe4eaf4), 0.4});
}

/// One spine, whose ribs carry all three lanes. Three spines would look like a heap of pipes.
void drawBackbone(const Pen& world, const Site& site, double from, double to, Detail detail) {
  const Sections& sections = sectionsOf(site.theme.build);
  const Paint steel = steelPaint(site.theme, backboneOf(site.theme));
  const bool near = detail == Detail::Near;
  drawLine(world, rungsAlong(site.ride, 0, from, to, near ? 3 : 15, near ? 0.06 : 0.2),
           {0, gauge::spine}, sections.spine, steel);
  const std::vector<Rung> ribs = rungsAlong(site.ride, 0, from, to, sections.bay);
  for (std::size_t i = 0; i + 1 < ribs.size(); i += near ? 2 : 4) {
    if (near && site.preset.perPixel() && i % 6 == 0)
      drawFlange(world.in(ribs[i].frame).moved({0, gauge::spine, -sections.bay}), sections.spine,
                 steel);
    const Vec3 onward = ribs[std::min(i + 2, ribs.size() - 1)].frame.offset(0, gauge::spine);
    for (const int lane : {-1, 1}) {
      const Vec3 tip = drawRib(world, site, ribs[i], lane, detail);
      if (near && sections.braced) world.tube(tip, onward, 0.035, steel);
    }
  }
}

/// Painted boards down the outer edges of a wooden coaster, which set it off from the sand.
void drawFascia(const Pen& world, const Site& site, std::span<const Rung> rungs, int lane) {
  const Paint paint{0.62 * site.theme.accent(2), site.theme.night ? 0.6 : 0.35, 0.7};
  drawLine(world, rungs, {lane * (gauge::rail + 0.3), -0.26}, 0.11, paint);
}

/// From the bottom up, since each tube's edge blends with what was drawn before it.
void drawLane(const Pen& world, const Site& site, int lane, double from, double to, Detail detail) {
  const Theme& theme = site.theme;
  const Sections& sections = sectionsOf(theme.build);
  const bool near = detail == Detail::Near;
  const std::vector<Rung> path =
      rungsAlong(site.ride, lane, from, to, near ? 3 : 15, near ? 0.06 : 0.2);
  const Paint spine = steelPaint(theme, theme.spine);
  if (detail == Detail::Distant) {
    Paint both = railPaint(theme);
    both.colour = glm::mix(theme.rail, theme.spine,
                           theme.build == Build::Lit ? 0.2 : (lane == 0 ? 0.85 : 0.3));
    return drawLine(world, path, {0, -0.25}, 0.36, both);
  }
  if (theme.build != Build::Timber) {
    if (lane == 0) drawBackbone(world, site, from, to, detail);
  } else if (!near) {
    drawLine(world, path, {0, gauge::spine}, 0.2, spine);  // It stands in for both stringers.
  } else {
    for (const double side : {-gauge::rail, gauge::rail}) {
      if (isSawn(site, detail))
        drawStringer(world, path, side, spine);
      else
        drawLine(world, path, {side, -0.38}, 0.08, spine);
    }
  }
  if (theme.build == Build::Timber && lane != 0) drawFascia(world, site, path, lane);
  drawTies(world, site, rungsAlong(site.ride, lane, from, to, sections.bay * (near ? 1 : 2)),
           detail);
  // Rails that shine have a halo, which makes up their girth.
  const double girth = (theme.build == Build::Lit && near ? 0.75 : 1) * gauge::railRadius;
  for (const double side : {-gauge::rail, gauge::rail})
    drawLine(world, path, {side, -girth}, girth, railPaint(theme));
}

/// The beams that hold a wooden coaster's lanes together, and the lamps along any after dark.
void drawGirders(const Pen& world, const Site& site, double from, double to) {
  const Theme& theme = site.theme;
  const std::vector<Rung> rungs = rungsAlong(site.ride, 0, from, to, 7.5);
  for (std::size_t i = 0; i + 1 < rungs.size(); ++i) {
    const Frame& frame = rungs[i].frame;
    const double x = gauge::edge(site.ride.width.opennessAt(rungs[i].distance)) + 0.25;
    const double y = gauge::spine - 0.1;
    if (theme.build == Build::Timber)
      world.tube(frame.offset(-x, y), frame.offset(x, y), 0.1,
                 steelPaint(theme, theme.spine).dimmed(0.7));
    if (!theme.night) continue;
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
  return {theme.rail, theme.build == Build::Lit ? 1 : (theme.night ? 0.3 : 0.4), 1};
}

void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail) {
  forEachStretchLeft(site, ObjectKind::Gap, 0, from, to, [&](double first, double last) {
    if (detail == Detail::Near) drawGirders(world, site, first, last);
    for (const int lane : {0, -1, 1}) {
      forEachStretchLeft(site, ObjectKind::Hole, lane, first, last, [&](double start, double end) {
        drawLane(world, site, lane, start, end, detail);
      });
    }
  });
  if (detail != Detail::Distant) drawLips(world, site, from, to);
}

}  // namespace heartline
