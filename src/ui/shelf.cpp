// Ride select: a list on the left, and the selected ride on the right.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "format.hpp"
#include "heartline/ui/screens.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr int rowsInView = 12;

int medalsShort(const Card& card, const Profile& profile) {
  return card.tour && !isOpen(*card.tour, profile) ? card.tour->needs - medalCount(profile) : 0;
}

void drawRow(const Canvas& canvas, const Rect& rect, const Card& card, const Profile& profile,
             bool selected) {
  const bool locked = medalsShort(card, profile) > 0;
  const Ink resting = locked ? Ink{0x9aa8c8} : ink::white;
  if (selected || locked) {
    canvas.plate(rect, selected ? ink::white : Ink{0x1f2850});
  } else {
    drawItemPlate(canvas, rect, false);
  }
  canvas.text(rect.at(0, 0.5) + Vec2{16, 0}, card.name, Type::Body, selected ? ink::night : resting,
              Align::Left, 1, rect.size.x - (card.tour ? 136 : 32));
  if (!card.tour) return;
  const Vec2 end = rect.at(1, 0.5);
  if (selected) canvas.plate({end - Vec2{110, 16}, {106, 32}}, ink::night);
  if (locked) {
    drawPadlock(canvas, end - Vec2{19, 0}, resting);
    return canvas.text(
        end - Vec2{32, 0},
        fmt::format("{} medal{}", card.tour->needs, card.tour->needs == 1 ? "" : "s"), Type::Small,
        resting, Align::Right, 0.95);
  }
  const int won = medalsOn(profile, *card.tour);
  for (int rank = 0; rank < topMedal; ++rank)
    canvas.medal(end + Vec2{23 * rank - 91, 0}, 9, rank, rank < won);
}

void drawList(const Ui& ui, Shelf& shelf, const Profile& profile) {
  const int count = static_cast<int>(shelf.cards.size());
  shelf.selected = (shelf.selected + ui.menu.input().move.y + count) % count;
  // One row of margin, so that a click on the last in view brings the next into reach.
  shelf.top = std::clamp(shelf.top, shelf.selected - rowsInView + 2, shelf.selected - 1);
  shelf.top = std::clamp(shelf.top, 0, std::max(0, count - rowsInView));
  const Rect first{{pageMargin, 108}, {310, 40}};
  for (int i = shelf.top; i < std::min(count, shelf.top + rowsInView); ++i) {
    const Rect rect = first.below(i - shelf.top, 5);
    if (ui.menu.clicked(rect)) shelf.selected = i;
    drawRow(ui.canvas, rect, shelf.cards[i], profile, i == shelf.selected);
  }
  if (count <= rowsInView) return;
  const double pitch = 535.0 / count;
  ui.canvas.panel({first.corner + Vec2{-14, pitch * shelf.top}, {5, pitch * rowsInView}}, ink::mist,
                  2);
}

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

  const std::optional<Best> best = bestOf(profile, preview.recordKey);
  if (card.tour) {
    canvas.text(at(414), card.tour->lesson, Type::Body, ink::white, Align::Left, 1, width);
    drawMedalRow(canvas, {at(442), {width, 44}}, *card.tour, best.value_or(Best{}).medals);
  } else {
    drawProfile(canvas, {at(412), {width, 64}}, *preview.ride, 0, preview.ride->curve.length());
  }
  const std::string score =
      preview.replay ? "Score: " + withCommas(preview.replay->result.score) : "Not ridden yet";
  canvas.text(at(512), best ? "Your best: " + scoreText(*best) : score, Type::Body, ink::gold,
              Align::Left);
  if (const auto slowed = profile.slowed.find(preview.recordKey); slowed != profile.slowed.end())
    canvas.text(at(513) + Vec2{width, 0}, scoreText({slowed->second, 0, true}), Type::Small,
                ink::mist, Align::Right);
}

}  // namespace

Choice drawShelf(const Ui& ui, Shelf& shelf, const Profile& profile, double clock) {
  const Canvas& canvas = ui.canvas;
  const Rect page = cardOnShelf(canvas.size());
  // In a narrow window the card would cut into the sheet's edge, so the sheet goes right across.
  const double listWidth = page.corner.x < 490 ? canvas.size().x : 310;
  if (drawPage(ui, shelf.title, shelf.cards.empty() ? 440 : listWidth)) return Choice::Back;
  if (shelf.cards.size() < rowsInView - 2)
    drawEmblem(canvas, {pageMargin, 636}, shelf.cards.empty() ? 1 : 0.74, {0x2b3768}, {0x1c2450});
  if (shelf.cards.empty()) {
    drawParagraph(canvas, {pageMargin, 140}, shelf.whenEmpty, 440, ink::white);
    return Choice::None;
  }
  const Card& card = shelf.cards[shelf.selected];
  drawCard(canvas, {page.corner - 22.0, page.size + 44.0});
  drawPreview(canvas, page, card, shelf.preview, profile, clock);

  const Rect foot{page.at(0, 1) - Vec2{0, 50}, {page.size.x, 50}};
  Choice choice = Choice::None;
  if (const int lacking = medalsShort(card, profile); lacking > 0) {
    canvas.text(
        foot.centre(),
        fmt::format("Win {} more medal{} to open this ride", lacking, lacking == 1 ? "" : "s"),
        Type::Body, ink::mist, Align::Centre);
  } else if (shelf.preview.leadsOn) {
    choice = drawOffers(ui.menu, foot, std::array{Offer{"Open", Choice::Ride}});
  } else if (shelf.preview.ride || shelf.preview.opening) {
    choice = drawOffers(ui.menu, foot, shelf.offers);
  }
  drawList(ui, shelf, profile);
  return choice;
}

}  // namespace heartline
