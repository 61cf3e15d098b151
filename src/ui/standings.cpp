// Where a party stops: its pause, and the standings after a ride.
#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "format.hpp"
#include "heartline/ui/party.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

constexpr double tableWidth = 560;

std::string winnersAmong(std::span<const PartyCar> cars, std::span<const std::int64_t> figures,
                         std::string_view of) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < cars.size(); ++i) {
    if (placeAmong(figures, figures[i]) == 0) names.push_back(cars[i].member.name);
  }
  return fmt::format("{} {}{}!", fmt::join(names, " and "), names.size() == 1 ? "wins" : "win", of);
}

void drawStanding(const Canvas& canvas, const Rect& row, const PartyCar& car, int place,
                  const std::string& inCup) {
  const Ink colour{partyColours.at(car.member.colour).colour};
  drawItemPlate(canvas, row, false);
  canvas.plate({row.corner, {62, row.size.y}}, colour);
  canvas.text(row.at(0, 0.5) + Vec2{31, 0}, std::to_string(place + 1), Type::Title, ink::night,
              Align::Centre, 0.85);
  canvas.text(row.at(0, 0.33) + Vec2{84, 0}, car.member.name, Type::Figure, ink::white, Align::Left,
              0.9, 260);
  const Highlight best = highlightOf(car.session);
  canvas.text(row.at(0, 0.74) + Vec2{80, 0},
              "Best: " + best.deed + (best.points > 0 ? ", +" + withCommas(best.points) : ""),
              Type::Small, ink::mist, Align::Left, 1.1, 300);
  canvas.text(row.at(1, 0.33) - Vec2{20, 0}, withCommas(partyScoreOf(car.session)), Type::Figure,
              ink::white, Align::Right, 0.9, 170);
  canvas.text(row.at(1, 0.74) - Vec2{26, 0}, inCup, Type::Small, ink::gold, Align::Right, 1.1, 145);
}

}  // namespace

Choice drawPartyPause(const Ui& ui, const std::string& ride, const std::string& waitingFor) {
  Choice choice = drawPage(ui, "Paused", 380) ? Choice::Resume : Choice::None;
  ui.canvas.text({pageMargin, 114}, ride, Type::Body, ink::teal, Align::Left, 1, 372);
  const Rect first{{pageMargin, 152}, {380, 48}};
  if (ui.menu.entry(first, "Ride on", "")) choice = Choice::Resume;
  if (ui.menu.entry(first.below(1), "Restart", "")) choice = Choice::Restart;
  if (ui.menu.entry(first.below(2), "Settings", "")) choice = Choice::Settings;
  if (ui.menu.entry(first.below(3), "Leave the party", "")) choice = Choice::Back;
  if (!waitingFor.empty())
    drawParagraph(ui.canvas, first.below(5).corner,
                  waitingFor + " has lost their gamepad. Plug one in and press a button on it.",
                  380, ink::gold);
  return choice;
}

Choice drawStandings(const Ui& ui, const Party& party, const std::string& ride,
                     std::span<const PartyCar> cars) {
  const Canvas& canvas = ui.canvas;
  std::vector<std::int64_t> scores;
  for (const PartyCar& car : cars) scores.push_back(partyScoreOf(car.session));
  const bool settled = party.isCup() && party.onLastRide();
  const std::vector<std::int64_t> ranked = party.isCup() ? standingsOf(party) : scores;
  canvas.shade(pageMargin + tableWidth + 20);
  canvas.text({pageMargin, 44},
              party.isCup() ? fmt::format("{}, ride {} of {}: {}", party.title, party.round + 1,
                                          party.rides.size(), ride)
                            : ride,
              Type::Body, ink::mist, Align::Left, 1, tableWidth);
  canvas.plate({{-10, 80}, {34, 36}}, ink::gold);
  canvas.text({pageMargin, 98},
              settled ? winnersAmong(cars, ranked, " the cup")
                      : winnersAmong(cars, scores, party.isCup() ? " the ride" : ""),
              Type::Title, ink::gold, Align::Left, 1, tableWidth);
  if (party.isCup())
    canvas.text({pageMargin, 156}, settled ? "Final standings" : "Standings so far", Type::Body,
                ink::white, Align::Left);

  std::vector<int> order(cars.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return ranked[a] > ranked[b]; });
  Rect row{{pageMargin, 182}, {tableWidth, 84}};
  for (const int i : order) {
    drawStanding(canvas, row, cars[i], placeAmong(ranked, ranked[i]),
                 party.isCup() ? fmt::format("{} points (+{})", cars[i].member.points,
                                             cupPoints.at(placeAmong(scores, scores[i])))
                               : "");
    row = row.below(1, 10);
  }
  const Offer onwards =
      party.onLastRide() ? Offer{party.isCup() ? "The cup again" : "Ride again", Choice::NextRide}
                         : Offer{"Next ride", Choice::NextRide};
  const Choice choice = drawOffers(ui.menu, {row.corner + Vec2{0, 14}, {tableWidth, 52}},
                                   std::array{onwards, Offer{"Leave", Choice::Back}});
  // Going back from the middle of a cup would lose it, so that takes the button.
  return ui.menu.input().back && party.onLastRide() ? Choice::Back : choice;
}

}  // namespace heartline
