// The menu that stops a ride.
#include <algorithm>
#include <utility>
#include <vector>

#include "format.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/ui/screens.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

void drawExcerpt(const Ui& ui, const Rect& first, Play& play) {
  constexpr double step = 0.05;
  const Motion& motion = play.ride.motion;
  const auto distanceAt = [&](double share) {
    return cartAt(motion, share * motion.lastTick()).distance;
  };
  Excerpt excerpt = play.excerpt;
  drawProfile(ui.canvas, first, play.ride, distanceAt(excerpt.from), distanceAt(excerpt.to));
  ui.menu.slider(first.below(1), "From", excerpt.from, {0, 1, step},
                 clockText(excerpt.from * motion.duration()));
  ui.menu.slider(first.below(2), "To", excerpt.to, {0, 1, step},
                 clockText(excerpt.to * motion.duration()));
  ui.menu.slider(first.below(3), "Speed", excerpt.speed, {slowestSpeed, 1, 0.1},
                 percentText(excerpt.speed));
  excerpt.from = std::min(excerpt.from, 1 - 2 * step);
  excerpt.to = std::max(excerpt.to, excerpt.from + 2 * step);
  if (std::exchange(play.excerpt, excerpt).from == excerpt.from) return;
  restart(play, 0);
  play.session.pause();
}

}  // namespace

Choice drawPause(const Ui& ui, Play& play) {
  const Canvas& canvas = ui.canvas;
  const bool practice = play.mode == Mode::Practice;
  const bool back = drawPage(ui, practice ? "Practice" : "Paused", 380);
  const Rect first{{pageMargin, 152}, {380, 48}};
  canvas.text({pageMargin, 114},
              play.mode == Mode::Endless ? "Endless, seed " + seedText(seedOf(play))
                                         : play.ride.course.name,
              Type::Body, ink::teal, Align::Left, 1, 372);
  std::vector<Offer> offers{{"Ride on", Choice::Resume},
                            {"Restart", Choice::Restart},
                            {"Settings", Choice::Settings},
                            {"Leave the ride", Choice::Back}};
  if (play.challenged) offers.insert(offers.end() - 1, {"Watch the ghost", Choice::WatchRival});
  Choice choice = back ? Choice::Resume : Choice::None;
  for (int i = 0; i < std::ssize(offers); ++i) {
    const Offer& offer = offers.at(i);
    if (ui.menu.entry(first.below(i), offer.label,
                      offer.choice == Choice::Restart ? ui.keys.of(Action::Restart) : ""))
      choice = offer.choice;
  }
  if (practice) drawExcerpt(ui, {first.below(4).corner + Vec2{0, 22}, first.size}, play);
  return choice;
}

}  // namespace heartline
