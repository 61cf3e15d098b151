#include "journey.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "heartline/course/random.hpp"
#include "heartline/course/theme.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

struct Landscape {
  const char* name;
  Skyline skyline;
  Ink zenith, horizon, far, near, foot;
};
constexpr std::array<Landscape, themeNames.size()> landscapes{
    {{"The Meadow", Skyline::Hills, {0x2f86e8}, {0xbfe6fa}, {0x7cc48c}, {0x46ac48}, {0x1c6434}},
     {"The Canyon", Skyline::Buttes, {0x2890d8}, {0xd0ecec}, {0xe08860}, {0xc05c34}, {0x68281c}},
     {"The Peaks", Skyline::Peaks, {0x2858a8}, {0xa8d0f4}, {0xf4f8ff}, {0x88a8dc}, {0x34508c}},
     {"The Fair", Skyline::City, {0x1c0c48}, {0xe048a8}, {0x6c2890}, {0x381464}, {0x180a38}}}};

/// From 0 to 1, that many units along.
double skylineAt(Skyline skyline, double x, int row) {
  const double wave = 0.5 + 0.5 * noise({x, 0}, 60, row);
  switch (skyline) {
    case Skyline::Hills: return 0.25 + 0.45 * wave;
    case Skyline::Buttes: return 0.15 + 0.55 * glm::smoothstep(0.46, 0.54, wave) + 0.1 * wave;
    case Skyline::Peaks:
      return (0.3 + 0.9 * wave) * (0.4 + std::abs(std::remainder(x / 58 + 0.4 * row, 1)));
    case Skyline::City: break;
  }
  return 0.15 + 0.7 * Random::at(static_cast<int>(x / 16), row, 5).unit();
}

void drawLandscape(const Canvas& canvas, const Rect& rect, const Landscape& land) {
  canvas.polygon(std::array{rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)},
                 land.zenith, land.horizon, {0, 1});
  constexpr int steps = 110;
  for (const int row : {0, 1}) {
    std::vector<Vec2> ridge;
    for (int i = 0; i <= steps; ++i) {
      const double height = skylineAt(land.skyline, rect.at(1.0 * i / steps, 0).x, row);
      ridge.push_back(rect.at(1.0 * i / steps, 0.82 + 0.1 * row - (0.6 - 0.2 * row) * height));
    }
    canvas.area(ridge, rect.at(0, 1).y, row == 0 ? land.far : land.near,
                row == 0 ? land.near : land.foot);
  }
}

/// Each park's stops climb to its finale, and the track dives and loops into the next.
Vec2 trackAt(const Rect& rect, double stop, int count, int inAPark) {
  const double whole = std::floor(stop);
  const auto heightOf = [&](double index) {
    const int place = (static_cast<int>(index) + inAPark) % inAPark;
    return 0.2 + 0.4 * place / (inAPark - 1) + (place % 2 == 1 ? 0.07 : 0);
  };
  const double on = stop - whole;
  const double dip = 0.13 * (1 - std::cos(2 * pi * on)) / 2;
  const double height =
      std::lerp(heightOf(whole), heightOf(whole + 1), glm::smoothstep(0.0, 1.0, on)) - dip;
  return rect.at((stop + 0.5) / count, 1 - height);
}

void drawStop(const Canvas& canvas, const Vec2& at, const TourRide& ride, const Profile& profile,
              double radius) {
  const int medals = medalsOn(profile, ride);
  canvas.disc(at, radius + 3, ink::night);
  if (!isOpen(ride, profile)) return drawPadlock(canvas, at, ink::slate);
  if (medals == 0) {
    canvas.disc(at, radius, ink::white);
    return canvas.arrowhead(at + Vec2{1, 0}, 0.55 * radius, ink::crimson);
  }
  canvas.medal(at, radius, medals - 1, true);
  if (const int more = ride.encore.empty() ? 0 : medalsOn(profile, ride.encore[0]); more > 0) {
    canvas.disc(at + Vec2{0, radius + 11}, 9, ink::night);
    canvas.medal(at + Vec2{0, radius + 11}, 7, more - 1, true);
  }
}

}  // namespace

int drawJourney(const Ui& ui, const TourRides& tour, const Profile& profile, int selected,
                double clock) {
  const Canvas& canvas = ui.canvas;
  const Rect rect = journeyOn(canvas);
  const int count = static_cast<int>(tour.size());
  const int parks = static_cast<int>(landscapes.size());
  const int inAPark = std::max(2, (count + parks - 1) / parks);
  for (int park = 0; park < parks; ++park) {
    const Rect own = Rect{rect.corner, {rect.size.x / parks, rect.size.y}}.beside(park, 0);
    drawLandscape(canvas, own, landscapes.at(park));
    int medals = 0;
    for (int i = park * inAPark; i < std::min(count, (park + 1) * inAPark); ++i)
      medals += medalsOn(profile, tour[i]);
    canvas.label(own.corner + Vec2{14, 20}, landscapes.at(park).name, Type::Figure, ink::white,
                 Align::Left, 0.7);
    canvas.label(own.corner + Vec2{14, 43}, fmt::format("{} of {}", medals, topMedal * inAPark),
                 Type::Small, ink::white, Align::Left);
    if (park > 0) canvas.line(own.corner, own.at(0, 1), 3, ink::night);
  }
  canvas.line(rect.corner, rect.at(1, 0), 4, ink::heart);

  int reached = 0;
  for (int i = 0; i < count; ++i) reached = isOpen(tour[i], profile) ? i : reached;
  constexpr int steps = 12;
  std::vector<Vec2> track;
  for (int i = -steps / 2; i <= steps * count - steps / 2; ++i) {
    track.push_back(trackAt(rect, 1.0 * i / steps, count, inAPark));
    if (i % 3 == 0)
      canvas.line(track.back(), {track.back().x, rect.at(0, 1).y}, 1.5, ink::white.faded(0.3));
  }
  canvas.stroke(track, 8, ink::night);
  canvas.stroke(track, 3, ink::slate);
  canvas.stroke(std::span(track).first(steps * reached + steps / 2 + 1), 4, ink::gold);

  for (int i = 0; i < count; ++i) {
    const Vec2 at = trackAt(rect, i, count, inAPark);
    const double radius = i % inAPark == inAPark - 1 ? 17 : 13;
    const double pitch = rect.size.x / count;
    if (ui.menu.clicked({{at.x - pitch / 2, rect.corner.y}, {pitch, rect.size.y}})) selected = i;
    if (i == selected) {
      canvas.disc(at, radius + 7, ink::white);
      const Vec2 over = at - Vec2{0, radius + 21 + 2 * std::sin(5 * clock)};
      canvas.heart(over, 14, ink::white, true);
      canvas.heart(over, 11, ink::heart, true);
    }
    drawStop(canvas, at, tour[i], profile, radius);
  }
  return selected;
}

}  // namespace heartline
