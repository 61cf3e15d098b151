// The title, and the way into Endless.
#include <array>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "format.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/player/challenges.hpp"
#include "heartline/ui/screens.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr Vec2 logoSize{420, 220};

/// From its top left.
void drawLogo(const Canvas& canvas, const Vec2& at) {
  const double zoom = logoSize.x / canvas.widthOf("HEARTLINE", Type::Huge);
  const double split = zoom * canvas.widthOf("HEART", Type::Huge);
  drawEmblem(canvas, at + Vec2{6, 124}, 1, ink::white, ink::heart);
  drawShout(canvas, at + Vec2{split / 2, 160}, "HEART", {0xff8a6b}, {0xf0245c}, zoom);
  drawShout(canvas, at + Vec2{(split + logoSize.x) / 2, 160}, "LINE", ink::white, ink::mist, zoom);
  canvas.text(at + Vec2{0, 212}, "You cannot brake.", Type::Body, ink::mist, Align::Left, 0.9);
}

}  // namespace

void drawSplash(const Canvas& canvas) {
  canvas.shade(canvas.size().x + 8);
  drawLogo(canvas, canvas.centre() - logoSize / 2.0);
}

Choice drawTitle(const Ui& ui, const TitlePage& page, ViewSettings& view) {
  ui.canvas.shade(436);
  drawLogo(ui.canvas, {pageMargin, 0});
  const Rect first{{pageMargin - 18, 244}, {384, 38}};
  int row = 0;
  Choice choice = Choice::None;
  const auto entry = [&](const char* label, const std::string& remark, Choice meaning) {
    if (ui.menu.entry(first.below(row++, 3), label, remark)) choice = meaning;
  };
  entry("Ride", page.nextRide, Choice::Ride);
  entry("Tour", fmt::format("{} of {} medals", page.medals, page.allMedals), Choice::Tour);
  entry("Endless", "", Choice::Endless);
  entry("Daily", page.streak > 1 ? fmt::format("{} days running", page.streak) : page.date,
        Choice::Daily);
  entry("Party", "2 to 4 players", Choice::Party);
  entry("My rides", "", Choice::MyRides);
  entry("Replays", "", Choice::Replays);
  entry("Challenges", fmt::format("{} of {}", page.challengesDone, challenges.size()),
        Choice::Challenges);
  entry("Studio", "Build a ride", Choice::Studio);
  entry("Settings", "", Choice::Settings);
  entry("Quit", "", Choice::Quit);
  if (page.firstStart) {
    // Up in the sky, since a film keeps the train low.
    const Rect offer{{ui.canvas.size().x - pageMargin - 340, 70}, {340, 42}};
    drawCard(ui.canvas, {offer.corner - Vec2{20, 46}, offer.size + Vec2{40, 60}});
    ui.canvas.text(offer.corner + Vec2{6, -21}, "Prone to motion sickness?", Type::Small, ink::mist,
                   Align::Left);
    const bool reduced = view.reducedMotion;
    ui.menu.toggle(offer, "Reduced motion", view.reducedMotion);
    if (view.reducedMotion != reduced) view.roll = reduced ? 1 : 0.3;
  }
  return choice;
}

Choice drawEndless(const Ui& ui, Seed& shown, const std::optional<Best>& best,
                   const EndlessRun* bestRun) {
  int& seed = shown.number;
  constexpr double width = 400;
  const Canvas& canvas = ui.canvas;
  const bool back = drawPage(ui, "Endless", width);
  const double y =
      drawParagraph(canvas, {pageMargin, 130},
                    shown.generator == 1 ? "One unbroken ride through every park. Each tunnel pays "
                                           "for the lives that you have left."
                                         : "One unbroken ride, faster and wilder for as long as "
                                           "you last. Each tunnel offers two boons.",
                    width, ink::white);
  std::string record = best ? "Your best: " + scoreText(*best) : "No best score yet";
  if (bestRun) record += ", in " + lengthText(canvas.units, bestRun->metres);
  canvas.text({pageMargin, y + 8}, record, Type::Body, ink::gold, Align::Left, 1, width);

  Choice choice = back ? Choice::Back : Choice::None;
  if (ui.menu.button({{pageMargin, 296}, {width, 52}}, "Ride")) choice = Choice::Ride;
  canvas.text({pageMargin, 384},
              fmt::format("Seed {}. Share it, or type a friend's.", seedText(shown)), Type::Small,
              ink::mist, Align::Left, 1, width);
  if (const auto digit = ui.menu.input().digit) seed = (10 * seed + *digit) % seedCount;
  const Rect first{{pageMargin, 406}, {(width + 8) / seedDigits - 8, 60}};
  for (int i = 0, worth = seedCount / 10; i < seedDigits; ++i, worth /= 10) {
    const int digit = seed / worth % 10;
    if (ui.menu.button(first.beside(i), std::to_string(digit)))
      seed += digit == 9 ? -9 * worth : worth;
  }
  if (ui.menu.button({{pageMargin, 480}, {width, 44}}, "Another seed")) choice = Choice::Shuffle;
  if (ui.menu.button({{pageMargin, 532}, {width, 44}},
                     shown.generator == 1 ? "Rules 1: no jumps" : "Rules 2: jumps and moments"))
    shown.generator = shown.generator % newestGenerator + 1;
  if (bestRun != nullptr &&
      ui.menu.button({{pageMargin, 584}, {width, 44}}, "Race your best, on its seed")) {
    seed = bestRun->seed;
    choice = Choice::Ride;
  }
  return choice;
}

}  // namespace heartline
