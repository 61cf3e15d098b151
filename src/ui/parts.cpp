#include "parts.hpp"

#include <array>

#include "format.hpp"

namespace heartline {

bool drawPage(const Ui& ui, std::string_view title, double width) {
  const Canvas& canvas = ui.canvas;
  canvas.shade(pageMargin + width + 14);
  canvas.plate({{-10, 44}, {34, 36}}, ink::crimson, ink::heart);
  canvas.text({pageMargin, 62}, title, Type::Title, ink::white, Align::Left, 1, 300);
  const std::array<Canvas::Prompt, 2> prompts{
      {{ui.keys.back(), "Back"}, {ui.keys.confirm(), "Choose"}}};
  const double y = canvas.size().y - 36;
  canvas.prompts({pageMargin + canvas.widthOf(prompts) / 2, y}, prompts);
  return ui.menu.input().back || ui.menu.clicked({{pageMargin, y - 20}, {110, 40}});
}

void drawCard(const Canvas& canvas, const Rect& rect, double opacity) {
  constexpr double cut = 20;
  canvas.polygon(
      std::array{rect.at(0, 0) + Vec2{cut, 0}, rect.at(1, 0), rect.at(1, 1) - Vec2{0, cut},
                 rect.at(1, 1) - Vec2{cut, 0}, rect.at(0, 1), rect.at(0, 0) + Vec2{0, cut}},
      {0x1c2450, opacity}, {0x0f142e, opacity}, {0, 1});
  canvas.polygon(std::array{rect.corner + Vec2{cut, 0}, rect.at(1, 0), rect.at(1, 0) + Vec2{0, 4},
                            rect.corner + Vec2{cut - 4, 4}},
                 ink::crimson.faded(opacity), {0xff7a59, opacity}, {1, 0});
}

void drawShout(const Canvas& canvas, const Vec2& at, std::string_view words, Ink top, Ink bottom,
               double zoom) {
  const Ink dark{0x0a0d20, top.opacity * top.opacity * top.opacity};
  for (const Vec2& way : {Vec2{-2, -2}, Vec2{4, 6}})
    canvas.shout(at + zoom * way, words, Type::Huge, dark, dark, zoom);
  canvas.shout(at, words, Type::Huge, top, bottom, zoom);
}

void drawProgressBar(const Canvas& canvas, const Rect& rect, double done, double opacity) {
  canvas.plate(rect, ink::slate.faded(0.4 * opacity));
  if (done <= 0) return;
  canvas.plate({rect.corner, {std::lerp(rect.size.y, rect.size.x, done), rect.size.y}},
               ink::teal.faded(opacity));
}

Choice drawOffers(Menu& menu, const Rect& row, std::span<const Offer> offers) {
  const auto count = static_cast<double>(offers.size());
  const Rect first{row.corner, {(row.size.x + 8) / count - 8, row.size.y}};
  Choice choice = Choice::None;
  for (int i = 0; i < std::ssize(offers); ++i) {
    if (menu.button(first.beside(i), offers[i].label)) choice = offers[i].choice;
  }
  return choice;
}

double drawParagraph(const Canvas& canvas, const Vec2& at, std::string_view words, double width,
                     Ink colour, Type type) {
  double y = at.y;
  for (const std::string_view line : canvas.wrapped(words, type, width)) {
    canvas.text({at.x, y}, line, type, colour, Align::Left);
    y += 1.3 * canvas.heightOf(type);
  }
  return y;
}

void drawPadlock(const Canvas& canvas, const Vec2& centre, Ink colour) {
  canvas.arc(centre - Vec2{0, 3}, 4, -2, 2, 2, colour);
  canvas.panel(centre + Vec2{0, 3}, {13, 10}, colour, 2);
}

void drawDifficulty(const Canvas& canvas, const Vec2& corner, int difficulty) {
  canvas.text(corner + Vec2{0, 10}, "Difficulty " + std::to_string(difficulty), Type::Small,
              ink::mist, Align::Right);
  for (int level = 1; level <= hardest; ++level)
    canvas.plate({corner + Vec2{16 * level - 96, 25}, {13, 12}},
                 level <= difficulty ? ink::gold : ink::white.faded(0.2));
}

void drawColourChoice(const Ui& ui, const Rect& rect, int& livery, int medals) {
  int open = 1;
  while (open < std::ssize(liveries) && liveries.at(open).needs <= medals) ++open;
  if (const int step = ui.menu.stepper(rect, "Cart colour", liveries.at(livery).name))
    livery = (livery + open + step) % open;
  ui.canvas.disc(rect.at(0.6, 0.5), 12, {liveries.at(livery).colour});
  if (open < std::ssize(liveries))
    ui.canvas.text(rect.at(0, 1) + Vec2{18, 22},
                   fmt::format("The next cart colour opens at {} medals.", liveries.at(open).needs),
                   Type::Small, ink::mist, Align::Left);
}

void drawMedalRow(const Canvas& canvas, const Rect& row, const TourRide& ride, int won) {
  for (int rank = 0; rank < topMedal; ++rank) {
    const Vec2 at = row.at(1.0 * rank / topMedal, 0.5);
    const double strength = rank < won ? 1 : 0.7;
    canvas.medal(at + Vec2{16, 0}, 16, rank, rank < won);
    canvas.text(at + Vec2{40, -9}, medalNames.at(rank), Type::Small, ink::white.faded(strength),
                Align::Left, 1, row.size.x / topMedal - 44);
    canvas.text(at + Vec2{40, 10}, rank == 0 ? "Finish" : withCommas(ride.scores.at(rank)),
                Type::Small, ink::mist.faded(strength), Align::Left, 1, row.size.x / topMedal - 44);
  }
}

void drawPromptBar(const Canvas& canvas, double y, std::span<const Canvas::Prompt> row,
                   double opacity) {
  const Vec2 centre{canvas.centre().x, y};
  const Vec2 size{canvas.widthOf(row) + 48, 46};
  canvas.plate({centre - size / 2.0, size}, ink::card.faded(opacity));
  canvas.prompts(centre, row, opacity);
}

}  // namespace heartline
