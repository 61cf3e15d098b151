// Ride select: a list on the left, and the selected ride on the right.
#include <algorithm>
#include <array>

#include <fmt/format.h>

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
