#include <algorithm>
#include <cmath>

#include "coaster.hpp"
#include "heartline/course/dimensions.hpp"

namespace heartline {
namespace {

constexpr double tieSpacing = 3;

/// Frames between two distances, closer together where the track bends or rolls.
std::vector<Frame> pathBetween(const Track& track, double from, double to, Detail detail) {
  const double mostTurn = detail == Detail::Near ? 0.07 : 0.17;  // Radians between two frames.
  const int steps = std::max(1, static_cast<int>((to - from) / 0.75));
  std::vector<Frame> path{frameAt(track, from)};
  for (int step = 1; step <= steps; ++step) {
    const Frame frame = frameAt(track, std::lerp(from, to, 1.0 * step / steps));
    const double turn = std::max(glm::distance(frame.forward, path.back().forward),
                                 1.5 * glm::distance(frame.right, path.back().right));
    if (turn > mostTurn || step == steps) path.push_back(frame);
  }
  return path;
}

/// A flat band along the path, facing up when `from` lies left of `to` and down otherwise.
void drawBand(const Pen& world, std::span<const Frame> path, double from, double to, double height,
              const Paint& paint) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    world.face({path[i - 1].offset(from, height), path[i - 1].offset(to, height),
                path[i].offset(to, height), path[i].offset(from, height)},
               paint);
  }
}

void drawLanes(const Pen& world, std::span<const Frame> path, const Theme& theme, Detail detail) {
  const double edge = detail == Detail::Near ? 0.06 : 0;
  const Paint line{glm::mix(theme.lane, theme.support, 0.45), 0.25};
  for (const int lane : everyLane) {
    const double left = lane * size::lanePitch - gauge::laneWidth / 2;
    const double right = left + gauge::laneWidth;
    drawBand(world, path, left + edge, right - edge, gauge::deck, {theme.lane, 0.35});
    drawBand(world, path, right, left, gauge::deck, theme.spine);
    if (detail == Detail::Far) continue;
    drawBand(world, path, left, left + edge, gauge::deck, line);
    drawBand(world, path, right - edge, right, gauge::deck, line);
  }
}

/// A rib from rail to rail, dipping to the spine.
void drawTie(const Pen& pen, const Theme& theme, Detail detail) {
  constexpr double top = gauge::deck - 0.08;
  const std::array<Vec2, 5> outline{{{-gauge::rail, top},
                                     {-gauge::rail, top - 0.08},
                                     {0, gauge::spine - 0.05},
                                     {gauge::rail, top - 0.08},
                                     {gauge::rail, top}}};
  if (detail == Detail::Near) {
    pen.slab(outline, 0.16, theme.spine);
    return;
  }
  pen.face({{outline[0], 0}, {outline[2], 0}, {outline[4], 0}}, theme.spine);
  pen.face({{outline[4], 0}, {outline[2], 0}, {outline[0], 0}}, theme.spine);
}

/// What drives the cart, in the two gaps between the lanes.
void drawDrive(const Pen& pen, SectionKind kind) {
  for (const double side : {-size::lanePitch / 2, size::lanePitch / 2}) {
    const Vec3 centre{side, gauge::deck - 0.02, 0};
    switch (kind) {
      case SectionKind::Lift:
        pen.box(centre, {0.07, 0.07, tieSpacing}, rgb(0x30343c));
        for (const double z : {-1.0, 0.0, 1.0}) {
          pen.box(centre + z * zAxis, {0.17, 0.1, 0.45}, rgb(0x8a8f99));
        }
        break;
      case SectionKind::Launch: pen.box(centre, {0.1, 0.14, 2.2}, {rgb(0x9ff6ff), 0.8}); break;
      case SectionKind::Brake: pen.box(centre, {0.2, 0.12, 2.2}, rgb(0xc9793c)); break;
    }
  }
}

}  // namespace

void drawTrack(const Pen& world, const Site& site, double from, double to, Detail detail) {
  const Track& track = site.ride.track;
  const std::vector<Frame> path = pathBetween(track, from, to, detail);
  const int sides = detail == Detail::Near ? 6 : 3;
  // Far away, a rail of its true size would be thinner than a pixel and flicker.
  const double radius = gauge::railRadius * (detail == Detail::Near ? 1 : 1.4);
  for (const double side : {-gauge::rail, gauge::rail}) {
    world.pipe(path, {side, -gauge::railRadius}, radius, sides, {site.theme.rail, 0.15});
  }
  world.pipe(path, {0, gauge::spine}, gauge::spineRadius, sides, site.theme.spine);
  drawLanes(world, path, site.theme, detail);

  const int ties = std::max(1, static_cast<int>(std::lround((to - from) / tieSpacing)));
  for (int tie = 0; tie < ties; ++tie) {
    const double distance = std::lerp(from, to, (tie + 0.5) / ties);
    const Pen pen = world.in(frameAt(track, distance));
    drawTie(pen, site.theme, detail);
    if (detail == Detail::Far) continue;
    for (const Section& section : site.ride.course.sections) {
      if (section.from <= distance && distance < section.to) drawDrive(pen, section.kind);
    }
  }
}

}  // namespace heartline
