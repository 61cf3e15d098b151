#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "heartline/course/dimensions.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

constexpr double tieSpacing = 3;

/// A place along the track.
struct Rung {
  Frame frame;
  double openness;
};

/// Rungs between two distances, closer together where the track bends, rolls or tapers.
std::vector<Rung> pathBetween(const Ride& ride, double from, double to, Detail detail) {
  const double mostTurn = detail == Detail::Near ? 0.07 : 0.2;  // Radians between two rungs.
  const int steps = std::max(1, static_cast<int>((to - from) / 0.75));
  const auto rungAt = [&](int step) {
    const double distance = std::lerp(from, to, 1.0 * step / steps);
    return Rung{frameAt(ride.track, distance), ride.width.opennessAt(distance)};
  };
  std::vector<Rung> path{rungAt(0)};
  for (int step = 1; step < steps; ++step) {
    const Rung next = rungAt(step + 1);
    const Rung& last = path.back();
    const double turn = std::max({glm::distance(next.frame.forward, last.frame.forward),
                                  1.5 * glm::distance(next.frame.right, last.frame.right),
                                  std::abs(next.openness - last.openness)});
    // A chord that sagged any more would let the ties show through the lanes.
    const double sag = turn * glm::distance(next.frame.position, last.frame.position) / 8;
    if (turn > 1.3 * mostTurn || (detail == Detail::Near && sag > 0.05))
      path.push_back(rungAt(step));
  }
  path.push_back(rungAt(steps));
  return path;
}

/// The frames of the path, moved sideways by `share` of the way to a rail.
std::vector<Frame> lineAlong(std::span<const Rung> path, double share) {
  std::vector<Frame> line;
  for (const Rung& rung : path) {
    line.push_back(rung.frame);
    line.back().position += share * gauge::rail(rung.openness) * rung.frame.right;
  }
  return line;
}

/// A flat band along a lane, facing up when `from` lies left of `to` and down otherwise. An outer
/// lane slides under the middle one as the track narrows.
void drawBand(const Pen& world, std::span<const Rung> path, int lane, double from, double to,
              const Paint& paint) {
  const auto at = [&](const Rung& rung, double across) {
    const double x = lane * size::lanePitch * rung.openness + across;
    return rung.frame.offset(lane == 0 ? x : lane * std::max(lane * x, gauge::laneWidth / 2),
                             gauge::deck);
  };
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (lane != 0 && path[i - 1].openness + path[i].openness == 0) continue;
    world.face({at(path[i - 1], from), at(path[i - 1], to), at(path[i], to), at(path[i], from)},
               paint);
  }
}

void drawLane(const Pen& world, std::span<const Rung> path, int lane, const Theme& theme,
              Detail detail) {
  constexpr double half = gauge::laneWidth / 2;
  const double inner = half - (detail == Detail::Near ? 0.06 : 0);
  const Paint line{glm::mix(theme.lane, theme.night ? theme.canopy : Colour{0.9}, 0.45),
                   theme.night ? 0.85 : 0.3};
  drawBand(world, path, lane, -inner, inner, {theme.lane, 0.35, 0.15});
  drawBand(world, path, lane, half, -half, theme.spine);
  if (detail == Detail::Far) return;
  drawBand(world, path, lane, -half, -inner, line);
  drawBand(world, path, lane, inner, half, line);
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
void drawLip(const Pen& pen, double way) {
  constexpr int stripes = 4;
  constexpr double width = gauge::laneWidth / stripes;
  for (int i = 0; i < stripes; ++i)
    pen.box({(i + 0.5 - stripes / 2.0) * width, gauge::deck - 0.14, -0.3 * way}, {width, 0.4, 0.6},
            {rgb(i % 2 == 0 ? 0xffd21e : 0x14161f), 0.8});
}

void drawLips(const Pen& world, const Site& site, double from, double to) {
  for (const CourseObject& hole : site.holes) {
    for (const double way : {-1.0, 1.0}) {
      const double at = way < 0 ? hole.at : hole.at + hole.length;
      for (const int lane : everyLane) {
        if (at >= from && at < to && hole.lanes.has(lane))
          drawLip(world.in(frameAt(site.ride.track, at)).moved({lane * size::lanePitch, 0, 0}),
                  way);
      }
    }
  }
}

/// A rib from rail to rail, dipping to the spine.
void drawTie(const Pen& pen, const Site& site, double rail, Detail detail) {
  const Theme& theme = site.theme;
  constexpr double top = gauge::deck - 0.11;
  const std::array<Vec2, 5> outline{{{-rail, top},
                                     {-rail, top - 0.08},
                                     {0, gauge::spine - 0.05},
                                     {rail, top - 0.08},
                                     {rail, top}}};
  if (detail == Detail::Near) {
    const std::array plain{outline[0], outline[2], outline[4]};
    pen.slab(site.quality == Quality::Low ? std::span<const Vec2>(plain) : outline, 0.16,
             theme.spine);
    return;
  }
  pen.face({{outline[0], 0}, {outline[2], 0}, {outline[4], 0}}, theme.spine);
  pen.face({{outline[4], 0}, {outline[2], 0}, {outline[0], 0}}, theme.spine);
}

/// The top of something too flat to need sides.
void drawPlate(const Pen& pen, const Vec3& size, const Paint& paint) {
  pen.scaled(size).face({{-0.5, 1, 0.5}, {0.5, 1, 0.5}, {0.5, 1, -0.5}, {-0.5, 1, -0.5}}, paint);
}

/// The whole track as one wedge, with the rails painted along its edges.
void drawWedge(const Pen& world, std::span<const Rung> path, const Theme& theme) {
  const Paint rail{theme.rail, theme.night ? 1 : 0.2};
  const Paint deck{glm::mix(theme.lane, theme.spine, 0.2), 0.35};
  const std::array<Paint, 5> paints{rail, deck, rail, theme.spine, theme.spine};
  const auto ringOf = [](const Rung& rung) {
    const double x = gauge::rail(rung.openness);
    const Frame& frame = rung.frame;
    return std::array{frame.offset(-x - 0.17, -0.34), frame.offset(-x + 0.17, 0),
                      frame.offset(x - 0.17, 0), frame.offset(x + 0.17, -0.34),
                      frame.offset(0, gauge::spine - gauge::spineRadius)};
  };
  for (std::size_t i = 1; i < path.size(); ++i) {
    const auto near = ringOf(path[i - 1]);
    const auto far = ringOf(path[i]);
    for (std::size_t k = 0; k < paints.size(); ++k) {
      const std::size_t next = (k + 1) % paints.size();
      world.face({near[k], near[next], far[next], far[k]}, paints[k]);
    }
  }
}

/// What drives the cart, in the two gaps between the lanes.
void drawDrive(const Pen& pen, SectionKind kind, double openness) {
  for (const double side : {-1.0, 1.0}) {
    const Vec3 centre{side * std::lerp(0.3, size::lanePitch / 2, openness), gauge::deck - 0.02, 0};
    switch (kind) {
      case SectionKind::Lift:
        drawPlate(pen.moved(centre), {0.09, 0.035, tieSpacing}, rgb(0x30343c));
        for (const double z : {-1.0, 0.0, 1.0}) {
          drawPlate(pen.moved(centre + z * zAxis), {0.17, 0.05, 0.45}, rgb(0x8a8f99));
        }
        break;
      case SectionKind::Launch: pen.box(centre, {0.1, 0.14, 2.2}, {rgb(0x9ff6ff), 0.8}); break;
      case SectionKind::Brake: pen.box(centre, {0.2, 0.12, 2.2}, rgb(0xc9793c)); break;
      default: break;
    }
  }
}

void drawUnbroken(const Pen& world, const Site& site, double from, double to, Detail detail) {
  const Track& track = site.ride.track;
  const std::vector<Rung> path = pathBetween(site.ride, from, to, detail);
  if (detail == Detail::Distant) return drawWedge(world, path, site.theme);
  const int roundest =
      site.quality == Quality::Low ? 4 : 6 + 2 * static_cast<int>(site.quality == Quality::High);
  const int sides = detail == Detail::Near ? roundest : 3;
  // Far away, a rail of its true size would be thinner than a pixel and flicker.
  const double radius = gauge::railRadius * (detail == Detail::Near ? 1 : 1.4);
  for (const int lane : everyLane) {
    forEachStretchLeft(site, ObjectKind::Hole, lane, from, to, [&](double start, double end) {
      const bool whole = start == from && end == to;
      drawLane(world, whole ? path : pathBetween(site.ride, start, end, detail), lane, site.theme,
               detail);
    });
  }
  for (const double side : {-1.0, 1.0}) {
    world.pipe(lineAlong(path, side), {0, -gauge::railRadius}, radius, sides,
               {site.theme.rail, site.theme.night ? 1 : 0.2, 0.9});
  }
  world.pipe(lineAlong(path, 0), {0, gauge::spine}, gauge::spineRadius, sides,
             {site.theme.spine, 0, 0.6});

  const int ties = std::max(
      1, static_cast<int>(
             std::lround((to - from) / (detail == Detail::Near ? tieSpacing : 2 * tieSpacing))));
  for (int tie = 0; tie < ties; ++tie) {
    const double distance = std::lerp(from, to, (tie + 0.5) / ties);
    const Pen pen = world.in(frameAt(track, distance));
    const double openness = site.ride.width.opennessAt(distance);
    drawTie(pen, site, gauge::rail(openness), detail);
    if (detail == Detail::Far) continue;
    for (const Section& section : site.ride.course.sections) {
      if (section.from <= distance && distance < section.to) drawDrive(pen, section.kind, openness);
    }
  }
}

}  // namespace

void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail) {
  forEachStretchLeft(site, ObjectKind::Gap, 0, from, to, [&](double start, double end) {
    drawUnbroken(world, site, start, end, detail);
  });
  if (detail != Detail::Distant) drawLips(world, site, from, to);
}

}  // namespace heartline
