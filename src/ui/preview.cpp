// The card of the ride that is selected.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "format.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

void drawFigures(const Canvas& canvas, const Rect& row, const Ride& ride, const Figures& figures) {
  const std::vector<CartState>& ticks = ride.motion.ticks;
  const double fastest = std::max_element(ticks.begin(), ticks.end(), [](auto& a, auto& b) {
                           return a.velocity < b.velocity;
                         })->velocity;
  const std::array<std::pair<std::string, const char*>, 5> cells{
      {{clockText(figures.duration), "Time"},
       {withCommas(std::lround(canvas.units.length().factor * figures.length)),
        canvas.units.imperial ? "Feet" : "Metres"},
       {fmt::format("{:.0f}", canvas.units.roadSpeed().factor * fastest),
        canvas.units.imperial ? "Top mph" : "Top km/h"},
       {std::to_string(figures.hazards), "Hazards"},
       {std::to_string(figures.coins), "Coins"}}};
  for (int i = 0; i < std::ssize(cells); ++i) {
    canvas.text(row.at((i + 0.5) / cells.size(), 0.3), cells.at(i).first, Type::Figure, ink::white,
                Align::Centre, 0.85, 86);
    canvas.text(row.at((i + 0.5) / cells.size(), 0.8), cells.at(i).second, Type::Small, ink::mist,
                Align::Centre);
  }
}

/// A sign for what a song becomes: bars of sound, under a track that drops where they leap.
void drawSongAndTrack(const Canvas& canvas, const Rect& rect) {
  constexpr int bars = 40;
  for (int i = 0; i < bars; ++i) {
    const double height = (i < 14 ? 0.14 : 0.5) * (1 + 0.35 * std::sin(2.4 * i)) * rect.size.y;
    canvas.panel(rect.at((i + 0.5) / bars, 1) - Vec2{0, height / 2}, {7, height},
                 ink::teal.faded(0.4), 3);
  }
  std::vector<Vec2> track;
  for (int i = 0; i <= 120; ++i) {
    const double share = i / 120.0;
    const double loop = glm::smoothstep(0.55, 0.85, share);
    const double height = 0.1 + 0.6 * glm::smoothstep(0.0, 0.33, share) -
                          0.6 * glm::smoothstep(0.33, 0.52, share) +
                          0.4 * (1 - std::cos(2 * pi * loop));
    track.push_back(rect.at(share + 0.12 * std::sin(2 * pi * loop), 1 - height));
  }
  canvas.stroke(track, 5, ink::heart);
}

}  // namespace

void drawPreview(const Canvas& canvas, const Rect& page, const Card& card, const Preview& preview,
                 const Profile& profile, double clock) {
  const auto at = [&](double y) { return page.corner + Vec2{0, y}; };
  const double width = page.size.x;
  if (preview.opening || preview.leadsOn)
    canvas.text(at(22), preview.name.empty() ? card.name : preview.name, Type::Title, ink::white,
                Align::Left, 0.8, width);
  if (preview.opening) {
    canvas.text(at(62), preview.remark.empty() ? "Opening…" : preview.remark, Type::Body, ink::mist,
                Align::Left);
    if (!preview.name.empty()) drawSongAndTrack(canvas, {at(330), {width, 180}});
    return drawProgressBar(canvas, {at(90), {width, 10}}, *preview.opening);
  }
  if (!preview.ride) {
    drawParagraph(canvas, at(preview.leadsOn ? 72 : 20), preview.remark, width, ink::white);
    if (preview.leadsOn) drawSongAndTrack(canvas, {at(330), {width, 180}});
    return;
  }
  const Course& course = preview.ride->course;
  canvas.text(at(22), course.name, Type::Title, ink::white, Align::Left, 0.8, width - 120);
  drawDifficulty(canvas, page.at(1, 0), course.difficulty);
  canvas.text(at(62), card.tour ? card.tour->signature : preview.remark, Type::Body, ink::teal,
              Align::Left, 1, width);
  const Rect map = mapOnShelf(canvas.size());
  canvas.panel(map, ink::white.faded(0.06), 0);
  drawLayout(canvas, {map.corner + Vec2{14, 10}, map.size - Vec2{28, 20}}, *preview.ride,
             0.5 + 0.2 * clock);
  drawFigures(canvas, {at(330), {width, 56}}, *preview.ride, preview.figures);

  if (const TourRide* medals = preview.daily ? &preview.daily->medals : card.tour) {
    canvas.text(at(414), medals->lesson, Type::Body, ink::white, Align::Left, 1, width);
    drawMedalRow(canvas, {at(preview.daily ? 420 : 442), {width, 44}}, *medals,
                 medalsUnder(profile, preview.recordKey));
  } else if (!preview.notes.empty()) {
    drawNotes(canvas, {at(394), {width, 102}}, preview.notes);
  } else {
    drawProfile(canvas, {at(412), {width, 64}}, *preview.ride, 0, preview.ride->curve.length());
  }
  canvas.text(at(512),
              preview.replay ? "Score: " + withCommas(preview.replay->wholeResult().score)
                             : recordsText(profile, preview.recordKey),
              Type::Body, ink::gold, Align::Left, 1, width);
}

}  // namespace heartline
