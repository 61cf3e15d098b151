// Arches of living rock.
#include <algorithm>
#include <cmath>

#include "prop_models.hpp"
#include "set_pieces.hpp"

namespace heartline {
namespace {

constexpr double archDeck = 13;  // Metres over the track.

/// An arch on the site. Its pen stands on the track, and `foot` is the height of the ground.
struct Span {
  const Pen& pen;
  const Site& site;
  double foot;
  Random& random;

  void block(const Vec3& middle, const Vec3& size, double lean, bool covered) const {
    const Pen stone =
        pen.moved(middle).turned(lean, zAxis).scaled(size).turned(random.between(0, 2 * pi), yAxis);
    StoneLook look = stoneOf(site.theme, middle.y, random, site.preset.perPixel());
    look.covered = covered;
    site.drawIfClear(pen, [&] { drawStone(stone, look, random); });
  }

  void grow(Prop prop, const Vec3& root, double height) const {
    site.drawIfClear(pen, [&] {
      drawProp(pen.moved(root).scaled(height), prop, site, Random(random.next()), Detail::Near);
    });
  }
};

/// It grows until it is out of the ride's way.
void drawBeddedSpan(const Span& span) {
  for (const double size : {1.0, 1.2, 1.45}) {
    if (span.site.drawIfClear(span.pen, [&] {
          drawSandstoneArch(span.pen.scaled(size), span.site.theme, span.foot,
                            span.site.preset.perPixel(), span.random);
        }))
      return;
  }
}

/// Ivy, or icicles.
void drawHangings(const Span& span, const Vec3& from, double length) {
  const Theme& theme = span.site.theme;
  span.site.drawIfClear(span.pen, [&] {
    if (theme.skyline == Skyline::Peaks)
      return span.pen.rod({from + 1.5 * yAxis, {snow, 0.5, 1}},
                          {from - length * yAxis, {theme.shallows, 0.8, 1}}, 0.5, 0, 5);
    for (int leaf = 0; leaf < 1.5 * length; ++leaf)
      span.pen.sprite(Sprite::Leaves, from + Vec3{0.2 * std::sin(2 * leaf), 1 - 0.6 * leaf, 0},
                      2.0 - 0.9 * leaf / length, theme.leaves[0] * (1 - 0.3 * leaf / length),
                      {.mirrored = leaf % 2 == 0, .turn = 1.0 * leaf});
  });
}

void drawArchLeg(const Span& span, double side) {
  Random& random = span.random;
  // Each course of a leg juts out over the one below.
  const int courses = std::clamp(static_cast<int>((archDeck - span.foot) / 3.6), 4, 9);
  for (int course = 0; course < courses; ++course) {
    const double up = (course + 0.6) / courses;
    const double y = std::lerp(span.foot, archDeck, up);
    const double girth = 3.3 + 2.4 * std::abs(up - 0.55) + 0.4 * side;
    const double thick = 0.62 * (archDeck - span.foot) / courses;
    span.block({side * (14 - 5.5 * up * up * up), y, random.between(-0.6, 0.6)},
               {girth, thick, girth}, side * 0.3 * up * up, course == courses - 1);
    if (course < courses - 1)
      span.block({side * (21 - 7 * up), y - 0.5, random.between(0, 3)}, {3.4, thick, 3.4},
                 side * 0.08, true);
  }
  span.block({side * 13, span.foot + 1.2, 5.5}, {2.4, 1.5, 2.2}, 0.1, true);
  span.block({side * 4.6, archDeck + 0.2, 0}, {4.4, 1.5, 4}, -side * 0.16, true);
}

/// Two crags that lean together under a bridge of slabs, with a wood on top.
void drawSplitSpan(const Span& span) {
  Random& random = span.random;
  const Theme& theme = span.site.theme;
  for (const double side : {-1.0, 1.0}) drawArchLeg(span, side);
  span.block({0.3, archDeck + 0.9, 0.2}, {3.6, 1.2, 3.6}, 0.03, true);
  for (int i = -4; i <= 4; ++i) {
    const double x = 2.3 * i + random.between(-0.6, 0.6);
    const double top = archDeck + 1.6 - 0.025 * x * x;
    if (theme.skyline == Skyline::Peaks || (i % 3 != 0 && i != -1))
      drawHangings(span, {x, top - 1.6, 3.5}, random.between(0.5, 1) * (i % 2 == 0 ? 2.5 : 6));
    const bool tree = i % 3 == 0 && i != 0;
    if (theme.build != Build::Lit)
      span.grow(tree ? theme.tallProps[i > 0 ? theme.tallProps.size() - 1 : 0] : Prop::Bush,
                {1.1 * x, top - 0.5, tree ? 0 : 2}, tree ? 8 : 2.8);
  }
}

}  // namespace

void drawRockArch(const Pen& world, const Site& site, const Frame& stand) {
  const auto groundAt = [&](double x) {
    return site.terrain.heightAt(planOf(stand.offset(x, 0))) - stand.position.y;
  };
  Random random(static_cast<std::uint64_t>(std::abs(stand.position.x)));
  const Pen pen = world.in(stand);
  const Span span{pen, site, std::min({groundAt(-15), groundAt(15), 0.0}), random};
  site.theme.skyline == Skyline::Buttes ? drawBeddedSpan(span) : drawSplitSpan(span);
}

}  // namespace heartline
