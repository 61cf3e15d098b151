// The canyon's giant.
#include <array>
#include <cmath>

#include "giant_parts.hpp"
#include "heartline/scenery/clay.hpp"

namespace heartline {
namespace {

struct Plumage {
  Paint crimson{rgb(0xe01848), 0.3};
  Paint turquoise{rgb(0x14c8d0), 0.35};
  Paint white{rgb(0xfff6e8), 0.4};
  Paint gold{rgb(0xffc020), 0.4, 0.8};
  Paint navy{rgb(0x282880), 0.45};
};

void drawThunderbirdBeak(const Pen& pen, bool fine) {
  const Paint gold = Plumage{}.gold;
  const Paint hook{rgb(0xff8010), 0.3, 0.8};
  constexpr Vec3 narrow{0.78, 1, 1};
  drawClay(pen,
           onBothSides({
               {{{0, 0.02, 0.85}, 0.42}, {{0, -0.04, 1.5}, 0.33}, gold, 0.1, narrow},
               {{{0, -0.04, 1.55}, 0.32}, {{0, -0.3, 1.92}, 0.19}, gold, 0.1, narrow},
               {{{0, -0.3, 1.92}, 0.19}, {{0, -0.74, 1.94}, 0.04}, hook, 0.06, narrow},
               {{{0.56, -0.26, 0.55}, 0.12}, {{0.1, -0.26, 1.6}, 0.1}, gold, 0.2},
               {{{0.5, -0.42, 0.55}, 0.13}, {{0.02, -0.95, 1.5}, 0.07}, hook, 0.1},
               {{{0, -0.66, 0.55}, 0.3}, {{0, -1, 1.4}, 0.1}, hook, 0.15},
               ballOf({{0, -0.42, 0.72}, 0.3}, {rgb(0x701028), 0.4}, 0.03, {1.3, 0.8, 1}),
               scooped(ballOf({{0.25, 0.2, 1.2}, 0.065}, hook.dimmed(0.1), 0.04, {1, 1, 1.8})),
           }),
           fine ? 0.06 : 0.17);
}

void makeThunderbirdHead(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const Plumage p;
  drawClay(pen,
           onBothSides({
               {{{0, 0.05, 0}, 0.92}, {{0, -0.15, -0.45}, 0.85}, p.white},
               ballOf({{0, 0.1, 0.5}, 0.56}, p.white, 0.3),
               ballOf({{0.48, -0.28, 0.2}, 0.48}, p.white, 0.2),
               {{{0.5, 0.3, 0.52}, 0.42}, {{0.88, 0.5, -0.35}, 0.1}, p.turquoise, 0.1},
               {{{0.18, 0.56, 0.86}, 0.11}, {{0.7, 0.82, 0.42}, 0.17}, p.crimson, 0.07},
               {{{0.7, 0.82, 0.42}, 0.17}, {{1.15, 1.15, -0.35}, 0.05}, p.crimson, 0.05},
           }),
           fine ? 0.09 : 0.27);
  drawThunderbirdBeak(pen, fine);
  drawBothSides(pen, [&] {
    drawGiantEye(pen.moved({0.56, 0.3, 0.68})
                     .turned(0.5, yAxis)
                     .turned(0.2, zAxis)
                     .scaled({0.32, 0.36, 0.3}),
                 rgb(0xff9010), p.crimson, 0.8, fine);
    for (int tuft = 0; tuft < (fine ? 7 : 2); ++tuft) {
      const Vec2 way = aroundCircle(0.01 - (fine ? 0.04 : 0.13) * tuft);
      drawTusk(pen, {{0.62 * way, 0.1}, p.white},
               {{(1.25 + 0.2 * (tuft % 2)) * way, -1.2}, p.white}, {0.12 * way, 0}, 0.36, fine);
    }
  });
  for (int plume = -2; plume <= 2; ++plume)
    drawPlume(
        pen, {{0.1 * plume, 0.75, 0}, p.navy},
        {{0.55 * plume, 2.45 - 0.13 * plume * plume, -0.9 - 0.08 * std::abs(plume)}, p.turquoise},
        p.gold, xAxis, 0.27, fine);
}

void drawThunderbirdWing(const Pen& pen, bool fine) {
  const Plumage p;
  const auto onArm = [](double share) {
    // Forward to the wrist, and swept back from there.
    return Vec3{1.2 + 4.9 * share, 0.3 + 1.1 * std::sin(2.4 * share),
                4.2 - 2.3 * std::sin(2.8 * share)};
  };
  std::array<Knot, 6> arm{};
  for (int knot = 0; knot < std::ssize(arm); ++knot)
    arm.at(knot) = {onArm(0.21 * knot), knot == 5 ? 0 : 0.85 - 0.1 * knot, p.crimson};
  drawHose(pen, arm, fine ? 6 : 4, zAxis, 0.5, fine);
  // The feathers fan out from straight back at the body to straight out at the tip.
  const auto drawRow = [&](int count, double length, double lift, const Paint& own,
                           const Paint& bar, const Paint& tip) {
    for (int feather = 0; feather < count; ++feather) {
      const double share = feather / (count - 1.0);
      const Vec2 way = aroundCircle(0.25 * (1.08 - 1.02 * std::pow(share, 1.5)));
      const Vec3 root = onArm(std::min(1.0, 1.45 * share)) + lift * yAxis;
      drawPlume(pen, {root, own},
                {root + length * (0.8 + 0.5 * share * std::sin(2.2 * share)) *
                            Vec3{way.x, 0.22 * share * share - 0.08, way.y},
                 tip},
                bar, {way.y, 0.14, -way.x}, (8.4 - 3 * share) / count, fine);
    }
  };
  drawRow(fine ? 13 : 8, 4.4, 0, p.turquoise, p.white, p.navy);
  for (const double lift : {-0.16, 0.16}) {
    if (fine) drawRow(13, 2.3, lift, p.crimson, p.crimson, p.gold);
  }
}

/// It trails from a feathered thigh at the pen's origin, and its toes are curled.
void drawThunderbirdLeg(const Pen& pen, bool fine) {
  const Plumage p;
  const Paint scaly{rgb(0xff8818), 0.4, 0.6};
  constexpr Vec3 ankle{0, -1, 2};
  const std::array<Knot, 5> leg{{{{0, 0.4, -0.6}, 0.3, p.white},
                                 {{0, -0.2, 0.3}, 0.72, p.white},
                                 {{0, -0.7, 1.1}, 0.36, p.white},
                                 {{0, -0.72, 1.15}, 0.24, scaly},
                                 {ankle, 0.26, scaly}}};
  drawHose(pen, leg, fine ? 6 : 5, xAxis, 1, fine);
  for (int toe = -1; toe <= 1; ++toe) {
    const auto at = [&](double out, double down, double back) {
      return ankle + Vec3{out * toe, -down, back};
    };
    const std::array<Knot, 4> knots{{{at(0, 0, -0.1), 0.2, scaly},
                                     {at(0.36, 0.05, 0.5), 0.19, scaly},
                                     {at(0.45, 0.4, 0.72), 0.15, scaly},
                                     {at(0.42, 0.75, 0.5), 0, p.crimson}}};
    drawHose(pen, knots, 4, xAxis, 1, fine);
  }
}

void makeThunderbirdBody(const Pen& pen, int variety) {
  const bool fine = variety != 0;
  const Plumage p;
  constexpr std::array<Girth, 6> trunk{{{0, 1.1, 1.1},
                                        {2, 1.35, 1.4, -0.2},
                                        {4, 1.85, 1.9, -0.6},
                                        {6, 1.7, 1.7, -0.55},
                                        {8, 1.1, 1, -0.2},
                                        {10, 0.2, 0.2}}};
  drawHide(pen, trunk, fine ? 16 : 8, 0.3, fine, [&](const HidePlace& place) {
    return place.belly ? p.gold.dimmed(0.55 + 0.9 * place.round)
                       : p.crimson.dimmed(0.7 + 2 * place.round);
  });
  drawBothSides(pen, [&] {
    drawThunderbirdWing(pen, fine);
    for (int lock = 0; fine && lock < 12; ++lock) {
      const double z = lock < 6 ? 0.2 : 1.3;
      const double round = (lock % 6 + 0.5) / 12;
      const Vec2 way = aroundCircle(round);
      const Paint& own = lock < 6 ? p.white : p.turquoise;
      drawPlume(pen, {onHide(trunk, z, round), own},
                {onHide(trunk, z + 2, round) * Vec3{1.16, 1.16, 1}, lock < 6 ? own : p.gold}, own,
                {way.x, -way.y, 0}, 0.42, fine);
    }
    for (int lock = 0; fine && lock < 9; ++lock) {
      const int row = lock / 3;
      const double z = 2.2 + 1.3 * row;
      const double round = 0.3 + 0.07 * (lock % 3 + 0.5 * (row % 2));
      const Vec2 way = aroundCircle(round);
      drawTusk(pen, {onHide(trunk, z, round) - 0.42 * Vec3{way.y, way.x, 0}, p.gold},
               {onHide(trunk, z + 2.6, round) + 0.25 * Vec3{way.y, way.x, 0}, {rgb(0xffe890), 0.4}},
               0.2 * Vec3{way.y, way.x, 0}, 0.55, fine);
    }
    drawThunderbirdLeg(pen.moved({0.85, -1.5, 6.4}), fine);
  });
  for (int plume = -2; plume <= 2; ++plume) {
    const bool streamer = plume % 2 == 0;
    drawPlume(pen, {{0.2 * plume, 0.1 * std::abs(plume), 8.6}, streamer ? p.turquoise : p.crimson},
              {{1.0 * plume, 0.5 * std::abs(plume), 18 - 1.6 * std::abs(plume)},
               streamer ? p.navy : p.gold},
              p.white, {1, 0.3 * plume, 0}, 0.7, fine);
  }
}

}  // namespace

Giant thunderbird() {
  return {.makeBody = makeThunderbirdBody,
          .makeHead = makeThunderbirdHead,
          .headSize = 2.15,
          .length = 18,
          .girth = 3.2,
          .wingsAt = 5,
          .shoulder = 2.4,
          .span = 11.4,
          .flap = 0.4,
          .beats = 0.7,
          .wriggle = 0.5,
          .neck = 3,
          .neckTurn = 0.6,
          .headTurn = 1.55};
}

}  // namespace heartline
