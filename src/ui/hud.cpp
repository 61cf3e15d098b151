#include "heartline/ui/hud.hpp"

#include <algorithm>
#include <cmath>

#include "format.hpp"

namespace heartline {
namespace {

constexpr double margin = 24;
constexpr double barHeight = 52;
constexpr double barMiddle = margin + barHeight / 2;

/// 1 at the event, dying away over about `seconds`.
double afterglow(const Moment& moment, std::optional<int> tick, double seconds) {
  return tick ? 1 - glm::smoothstep(0.0, seconds, moment.secondsSince(*tick)) : 0;
}

std::optional<int> lastCoinAt(const Chart& chart, const Moment& moment) {
  std::optional<int> last;
  for (std::size_t i = 0; i < chart.objects.size(); ++i) {
    if (chart.objects[i].kind == ObjectKind::Coin) last = std::max(last, moment.touchedAt[i]);
  }
  return last;
}

void drawLives(const Canvas& canvas, int lives, double hurt) {
  constexpr double pitch = 40;
  constexpr double width = rules::lives * pitch + 24;
  canvas.panel({margin + width / 2, barMiddle}, {width, barHeight}, ink::glass, barHeight / 2);
  for (int life = 0; life < rules::lives; ++life) {
    const Vec2 at{margin + 12 + (life + 0.5) * pitch, barMiddle};
    canvas.heart(at, 15, life < lives ? ink::heart : ink::mist.faded(0.7), life < lives);
    if (life == lives && hurt > 0)
      canvas.heart(at, 15 + 22 * (1 - hurt), ink::heart.faded(hurt), true);
  }
}

void drawScore(const Canvas& canvas, const RunState& state, double pop) {
  constexpr double width = 236;
  const double left = canvas.size().x - margin - width;
  canvas.panel({left + width / 2, barMiddle}, {width, barHeight}, ink::glass, barHeight / 2);
  canvas.coin({left + 28, barMiddle}, 13 + 4 * pop);
  canvas.text({left + 50, barMiddle}, std::to_string(state.coins), Type::Body, ink::gold,
              Align::Left);
  canvas.text({left + width - 22, barMiddle}, withCommas(state.score), Type::Figure, ink::white,
              Align::Right, 1, width - 115);
}

/// The ride's own profile, lit up to where the cart is.
void drawProgress(const Canvas& canvas, const Ride& ride, double distance) {
  constexpr int bars = 48;
  constexpr double pitch = 6;
  std::array<double, bars> heights{};
  for (int i = 0; i < bars; ++i) {
    heights[i] = frameAt(ride.track, (i + 0.5) / bars * ride.curve.length()).position.y;
  }
  const auto [low, high] = std::minmax_element(heights.begin(), heights.end());
  const double middle = canvas.centre().x;
  canvas.panel({middle, barMiddle}, {bars * pitch + 44, barHeight}, ink::glass, barHeight / 2);
  for (int i = 0; i < bars; ++i) {
    const double height = 5 + 25 * (heights[i] - *low) / std::max(10.0, *high - *low);
    const bool passed = (i + 0.5) / bars <= distance / ride.curve.length();
    canvas.panel({middle + (i - (bars - 1) / 2.0) * pitch, barMiddle + 15 - height / 2},
                 {pitch - 2, height}, passed ? ink::teal : ink::white.faded(0.3), 0);
  }
}

void drawSpeed(const Canvas& canvas, double velocity) {
  const Vec2 centre{margin + 74, canvas.size().y - barMiddle};
  canvas.panel(centre, {148, barHeight}, ink::glass, barHeight / 2);
  canvas.text(centre + Vec2{8, 0}, std::to_string(std::lround(3.6 * velocity)), Type::Figure,
              ink::white, Align::Right);
  canvas.text(centre + Vec2{14, 6}, "km/h", Type::Small, ink::mist, Align::Left);
}

}  // namespace

void drawHud(const Canvas& canvas, const Ride& ride, const Session& session) {
  const Moment moment = session.moment();
  const CartState cart = cartAt(ride.motion, moment);
  const double hurt = afterglow(moment, moment.hurtAt, 0.6);
  if (hurt > 0) canvas.vignette(ink::heart.faded(0.6 * hurt));
  drawLives(canvas, session.state().lives, hurt);
  drawScore(canvas, session.state(), afterglow(moment, lastCoinAt(session.chart(), moment), 0.2));
  if (cart.distance > 0) drawProgress(canvas, ride, cart.distance);
  drawSpeed(canvas, cart.velocity);
}

}  // namespace heartline
