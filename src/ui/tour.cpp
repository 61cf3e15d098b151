// The Tour's screen, and its ending.
#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "format.hpp"
#include "journey.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr double offersWidth = 190;

void drawFoot(const Ui& ui, std::span<const Canvas::Prompt> prompts) {
  const Canvas& canvas = ui.canvas;
  canvas.panel({{0, canvas.size().y - 60}, {canvas.size().x, 60}}, ink::night, 0);
  canvas.prompts({pageMargin + canvas.widthOf(prompts) / 2, canvas.size().y - 30}, prompts);
}

Choice drawChoices(const Ui& ui, const Rect& first, const TourRide& ride, const Profile& profile,
                   bool hasOldGhost) {
  const Canvas& canvas = ui.canvas;
  if (!isOpen(ride, profile)) {
    const int lacking = ride.needs - medalCount(profile);
    drawPadlock(canvas, first.at(0, 0.3) + Vec2{8, 0}, ink::mist);
    drawParagraph(
        canvas, first.at(0, 1),
        fmt::format("Win {} more medal{} to open this ride", lacking, lacking == 1 ? "" : "s"),
        first.size.x, ink::mist);
    return Choice::None;
  }
  Choice choice = Choice::None;
  int row = 0;
  const auto offer = [&](const char* label, Choice meaning) {
    if (ui.menu.button(first.below(row++, 6), label)) choice = meaning;
  };
  offer("Ride", Choice::Ride);
  if (encoreIsOpen(ride, profile)) offer("Encore", Choice::Encore);
  offer("Practise", Choice::Practise);
  if (hasOldGhost) offer("Rules 1 ghost", Choice::Replays);
  if (ride.encore.empty()) return choice;
  const std::optional<Best> best = bestOf(profile, ride.encore[0].recordKey());
  canvas.text(first.below(row, 6).at(0.5, 0.3),
              !encoreIsOpen(ride, profile) ? "Gold opens its Encore"
              : best                       ? "Encore: " + scoreText(*best)
                                           : "Encore: after hours, and harder",
              Type::Small, ink::mist, Align::Centre, 1, first.size.x);
  return choice;
}

void drawRideCard(const Canvas& canvas, const Rect& card, const TourRide& ride,
                  const Preview& preview, const Profile& profile, double clock) {
  const auto at = [&](double y) { return card.corner + Vec2{0, y}; };
  const double left = card.size.x - offersWidth - 18;
  canvas.text(at(18), ride.name, Type::Title, ink::white, Align::Left, 0.8, card.size.x - 120);
  canvas.text(at(54), ride.signature, Type::Body, ink::teal, Align::Left, 1, card.size.x);
  const Rect map{at(76), {left, 150}};
  canvas.panel(map, ink::white.faded(0.06), 0);
  if (preview.ride) {
    drawDifficulty(canvas, card.at(1, 0), preview.ride->course.difficulty);
    drawLayout(canvas, {map.corner + Vec2{10, 8}, map.size - Vec2{20, 16}}, *preview.ride,
               0.5 + 0.2 * clock);
    const Figures& figures = preview.figures;
    const int inversions = figures.inversions;
    canvas.text(
        map.at(0.5, 1) + Vec2{0, 18},
        fmt::format("{}  ·  {:.0f} {}  ·  {:.1f} g  ·  {} inversion{}", clockText(figures.duration),
                    canvas.units.roadSpeed().factor * figures.topSpeed,
                    canvas.units.imperial ? "mph" : "km/h", figures.maxG, inversions,
                    inversions == 1 ? "" : "s"),
        Type::Body, ink::white, Align::Centre, 0.9, left);
  } else if (!preview.opening) {
    drawParagraph(canvas, map.corner + 16.0, preview.remark, left - 32, ink::white, Type::Small);
  }
  canvas.text(at(282), ride.lesson, Type::Body, ink::white, Align::Left, 1, left);
  drawMedalRow(canvas, {at(302), {card.size.x, 44}}, ride, medalsUnder(profile, ride.recordKey()));
  canvas.text(at(368), recordsText(profile, ride.recordKey()), Type::Body, ink::gold, Align::Left,
              1, 290);
  if (const std::optional<Best> old = rules1Best(profile, ride))
    canvas.text(at(369) + Vec2{card.size.x, 0},
                fmt::format("Rules 1: {}{}{}", scoreText(*old), old->medals > 0 ? ", " : "",
                            old->medals > 0 ? medalNames.at(old->medals - 1) : ""),
                Type::Small, ink::mist, Align::Right, 1, 240);
}

}  // namespace

Choice drawTour(const Ui& ui, TourPage& page, const TourRides& tour, const Profile& profile,
                double clock) {
  const Canvas& canvas = ui.canvas;
  const int count = static_cast<int>(tour.size());
  const TourRide& ride = tour[page.selected];
  const Rect card = cardOnTour(canvas.size());
  drawCard(canvas, {card.corner - 20.0, card.size + 40.0});
  drawRideCard(canvas, card, ride, page.preview, profile, clock);
  const Choice choice = drawChoices(ui, {card.at(1, 0) + Vec2{-offersWidth, 76}, {offersWidth, 42}},
                                    ride, profile, page.hasOldGhost);

  canvas.plate({{-10, 30}, {190, 60}}, ink::crimson, ink::heart);
  canvas.text({pageMargin, 60}, "Tour", Type::Title, ink::white, Align::Left);
  const int moved = (page.selected + ui.menu.input().move.x + count) % count;
  page.selected = drawJourney(ui, tour, profile, moved, clock);
  drawFoot(ui, std::array<Canvas::Prompt, 3>{{{ui.keys.back(), "Back"},
                                              {ui.keys.confirm(), "Choose"},
                                              {ui.keys.sideways(), "Travel"}}});
  canvas.text({canvas.size().x - pageMargin, canvas.size().y - 30},
              fmt::format("{} medal{}", medalCount(profile), medalCount(profile) == 1 ? "" : "s"),
              Type::Body, ink::gold, Align::Right);
  const bool back =
      ui.menu.input().back || ui.menu.clicked({{pageMargin, canvas.size().y - 50}, {110, 40}});
  return back ? Choice::Back : choice;
}

Choice drawEnding(const Ui& ui, const TourRides& tour, const Profile& profile, double age) {
  constexpr double secondsAStop = 0.45;
  const Canvas& canvas = ui.canvas;
  const int count = static_cast<int>(tour.size());
  const int stop = static_cast<int>(std::clamp(age / secondsAStop, 0.0, count - 1.0));
  const double after = age - secondsAStop * count;
  const auto shown = [&](double from) { return glm::smoothstep(from, from + 0.8, after); };
  drawJourney(ui, tour, profile, stop, age);
  const Vec2 middle{canvas.centre().x, 90};
  if (after < 0) {
    canvas.callout(middle, tour[stop].name, Type::Title, ink::white);
  } else {
    drawShout(canvas, middle, "END OF THE LINE", Ink{0xffe873, shown(0)}, Ink{0xffa51e, shown(0)},
              0.6);
  }
  int hearts = 0;
  int encores = 0;
  for (const TourRide& ride : tour) {
    hearts += medalsOn(profile, ride) == topMedal ? 1 : 0;
    encores += encoreIsOpen(ride, profile) ? 1 : 0;
  }
  const Rect card{{pageMargin, 170}, {380, 190}};
  drawCard(canvas, {card.corner - 20.0, card.size + 40.0}, shown(1));
  drawParagraph(canvas, card.corner + Vec2{0, 14},
                fmt::format("From the meadow's first chain to the big wheel, and you never braked. "
                            "Medals: {}. Hearts: {} of {}. Encores open: {}.",
                            medalCount(profile), hearts, count, encores),
                card.size.x, ink::white.faded(shown(1.5)));
  drawParagraph(canvas, card.corner + Vec2{0, 130},
                "The parks stay open after hours. Thank you for riding.", card.size.x,
                ink::teal.faded(shown(3)));
  drawFoot(ui, std::array{Canvas::Prompt{ui.keys.confirm(), "Back to the Tour"}});
  const MenuInput& input = ui.menu.input();
  return input.confirm || input.back || input.click ? Choice::Tour : Choice::None;
}

}  // namespace heartline
