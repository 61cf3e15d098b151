#include "heartline/ui/hud.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include <fmt/core.h>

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

/// The multiplier, and a pip for each coin towards the next.
void drawMultiplier(const Canvas& canvas, const RunState& state) {
  const Vec2 centre{canvas.size().x - margin - 76, barMiddle + barHeight};
  canvas.panel(centre, {152, 40}, ink::glass, 20);
  canvas.text(centre + Vec2{58, 0}, fmt::format("×{}", state.multiplier), Type::Figure,
              state.multiplier > 1 ? ink::gold : ink::mist, Align::Right, 0.85);
  for (int pip = 0; pip < rules::chainLength; ++pip) {
    const bool lit =
        pip < state.chain % rules::chainLength || state.multiplier == rules::topMultiplier;
    canvas.disc(centre + Vec2{14 * pip - 54, 0}, lit ? 5 : 3,
                lit ? ink::gold : ink::white.faded(0.35));
  }
}

void drawHelps(const Canvas& canvas, const RunState& state) {
  Vec2 centre{margin + 72, barMiddle + barHeight};
  const auto badge = [&](const std::string& words, Ink colour) {
    canvas.panel(centre, {144, 36}, ink::glass, 18);
    canvas.text(centre, words, Type::Body, colour, Align::Centre);
    centre.y += 42;
  };
  if (state.shielded) badge("Shield", {0x7cc4ff});
  if (state.magnetLeft > 0)
    badge(fmt::format("Magnet {}", 1 + state.magnetLeft / ticksPerSecond), {0x5cf0a8});
}

/// What has just scored, rising beside the cart and clear of the track ahead.
void drawPoints(const Canvas& canvas, const Session& session, const Moment& moment) {
  constexpr double seconds = 0.8;
  const Vec2 start{canvas.centre().x + 270, 0.66 * canvas.size().y};
  int thrills = 0;
  double ceiling = HUGE_VAL;
  for (auto event = session.log().rbegin(); event != session.log().rend(); ++event) {
    const Points& points = event->events.points;
    const double age = std::max(0.0, moment.secondsSince(event->tick)) / seconds;
    const bool unbroken = points.thrills > 0 &&
                          event->tick + (event - session.log().rbegin()) >= session.state().tick;
    thrills += unbroken ? points.thrills : 0;
    if (age >= 1 && !unbroken) break;
    const int won = points.coins + points.stars + points.lateDodges;
    if (won == 0 || age >= 1) continue;
    const char* cause = points.lateDodges > 0 ? "Close! " : "";
    ceiling = std::min(ceiling - 30, start.y - 110 * age);
    canvas.callout({start.x, ceiling},
                   fmt::format("{}+{}", points.stars > 0 ? "Star! " : cause, won), Type::Figure,
                   (points.lateDodges > 0 ? ink::teal : ink::gold).faded(2.5 * (1 - age)),
                   0.8 + 0.5 * std::exp(-12 * age));
  }
  if (thrills > 0 && !session.over())
    canvas.callout({canvas.centre().x - 300, start.y - 40}, fmt::format("Hands up +{}", thrills),
                   Type::Figure, ink::white, 0.9);
}

void drawExplanation(const Canvas& canvas, const Session& session, const Moment& moment) {
  if (session.hits().empty()) return;
  // It waits a moment, to see whether a late press is on its way.
  const double age = moment.secondsSince(session.hits().back().state.tick);
  const double opacity =
      std::min(glm::smoothstep(0.25, 0.35, age), 1 - glm::smoothstep(2.2, 2.5, age));
  if (opacity <= 0) return;
  const std::string words = explain(session.hits().back(), session.inputs());
  const Vec2 centre{canvas.centre().x, canvas.size().y - 110};
  canvas.panel(centre, {canvas.widthOf(words, Type::Body) + 48, 46}, Ink{0xb81f38, 0.92 * opacity},
               23);
  canvas.text(centre, words, Type::Body, ink::white.faded(opacity), Align::Centre);
}

}  // namespace

void drawHud(const Canvas& canvas, const Ride& ride, const Session& session) {
  const Moment moment = session.moment();
  const CartState cart = cartAt(ride.motion, moment);
  const double hurt = afterglow(moment, moment.hurtAt, 0.6);
  if (hurt > 0 && !session.paused()) canvas.vignette(ink::heart.faded(0.6 * hurt));
  drawLives(canvas, session.state().lives, hurt);
  drawScore(canvas, session.state(), afterglow(moment, lastCoinAt(session.chart(), moment), 0.2));
  if (cart.distance > 0) drawProgress(canvas, ride, cart.distance);
  drawSpeed(canvas, cart.velocity);
  drawMultiplier(canvas, session.state());
  drawHelps(canvas, session.state());
  drawPoints(canvas, session, moment);
  drawExplanation(canvas, session, moment);
}

}  // namespace heartline
