#include "heartline/ui/hud.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "format.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr double margin = 24;
constexpr double barHeight = 46;
constexpr double progressWidth = 292;
constexpr double barMiddle = margin + barHeight / 2;

/// 1 at the event, dying away over about `seconds`.
double afterglow(const Moment& moment, std::optional<int> tick, double seconds) {
  return tick ? 1 - glm::smoothstep(0.0, seconds, moment.secondsSince(*tick)) : 0;
}

std::optional<int> lastCoinAt(const std::vector<Happening>& log) {
  const auto last = std::find_if(log.rbegin(), log.rend(),
                                 [](auto& entry) { return entry.events.points.coins > 0; });
  return last == log.rend() ? std::nullopt : std::optional(last->tick);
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

/// It widens to hold its figures, as far as the ride's profile leaves room.
void drawScore(const Canvas& canvas, const RunState& state, double pop) {
  constexpr double trimmings = 50 + 16 + 22;
  const std::string coins = std::to_string(state.coins);
  const std::string score = withCommas(state.score);
  // By the widest digit, so that it does not tremble as they change.
  const auto roomFor = [&](std::string figures, Type type) {
    std::replace_if(
        figures.begin(), figures.end(), [](char letter) { return letter != ','; }, '0');
    return canvas.widthOf(figures, type);
  };
  const double coinsWidth = roomFor(coins, Type::Body);
  const double width = std::clamp(trimmings + coinsWidth + roomFor(score, Type::Figure), 220.0,
                                  canvas.centre().x - progressWidth / 2 - margin - 8);
  const double left = canvas.size().x - margin - width;
  canvas.panel({left + width / 2, barMiddle}, {width, barHeight}, ink::glass, barHeight / 2);
  canvas.coin({left + 28, barMiddle}, 13 + 4 * pop);
  canvas.text({left + 50, barMiddle}, coins, Type::Body, ink::gold, Align::Left);
  canvas.text({left + width - 22, barMiddle}, score, Type::Figure, ink::white, Align::Right, 1,
              width - trimmings - coinsWidth);
}

/// The ride's own profile, lit up to where the cart is.
void drawProgress(const Canvas& canvas, const Play& play, double distance) {
  const Vec2 centre{canvas.centre().x, barMiddle};
  if (play.mode == Mode::Endless) {
    canvas.panel(centre, {190, barHeight}, ink::glass, barHeight / 2);
    canvas.text(centre + Vec2{70, 0}, withCommas(std::lround(metresRidden(play))) + " m",
                Type::Figure, ink::white, Align::Right, 1, 140);
    return;
  }
  canvas.panel(centre, {progressWidth, barHeight}, ink::glass, barHeight / 2);
  drawProfile(canvas, {centre - Vec2{126, 14}, {252, 27}}, play.ride, 0, distance);
}

void drawLead(const Canvas& canvas, const Play& play) {
  const std::int64_t lead = play.session.state().score - play.ghost->state().score;
  const bool rides = ghostRides(play);
  const Vec2 size{rides ? 152 : 184, 36};
  const Rect tag{{canvas.size().x - margin - size.x, barMiddle + barHeight + 26}, size};
  canvas.panel(tag, ink::glass, 18);
  canvas.text(tag.at(0, 0.5) + Vec2{14, 0}, rides ? "Ghost" : "Ghost out", Type::Small, ink::mist,
              Align::Left);
  canvas.text(tag.at(1, 0.5) - Vec2{14, 0},
              fmt::format("{}{}", lead > 0 ? "+" : "", withCommas(lead)), Type::Body,
              lead < 0 ? Ink{0xff9aa8} : ink::teal, Align::Right, 1, 76);
}

void drawSpeed(const Canvas& canvas, double velocity) {
  const Vec2 centre{margin + 74, canvas.size().y - barMiddle};
  canvas.panel(centre, {148, barHeight}, ink::glass, barHeight / 2);
  canvas.text(centre + Vec2{8, 0}, std::to_string(std::lround(3.6 * velocity)), Type::Figure,
              ink::white, Align::Right);
  canvas.text(centre + Vec2{14, 6}, "km/h", Type::Small, ink::mist, Align::Left);
}

/// The multiplier, and pips that fill on the way to the next.
void drawMultiplier(const Canvas& canvas, const RunState& state, int chainLength) {
  const Vec2 centre{canvas.size().x - margin - 76, barMiddle + barHeight};
  canvas.panel(centre, {152, 36}, ink::glass, 18);
  canvas.text(centre + Vec2{58, 0}, fmt::format("×{}", state.multiplier), Type::Figure,
              state.multiplier > 1 ? ink::gold : ink::mist, Align::Right, 0.85);
  for (int pip = 0; pip < rules::chainLength; ++pip) {
    const bool lit = pip < state.chain % chainLength * rules::chainLength / chainLength ||
                     state.multiplier == rules::topMultiplier;
    canvas.disc(centre + Vec2{14 * pip - 54, 0}, lit ? 5 : 3,
                lit ? ink::gold : ink::white.faded(0.35));
  }
}

void drawBadges(const Canvas& canvas, const Play& play) {
  const RunState& state = play.session.state();
  Vec2 centre{margin + 72, barMiddle + barHeight};
  const auto badge = [&](const std::string& words, Ink colour) {
    canvas.panel(centre, {144, 36}, ink::glass, 18);
    canvas.text(centre, words, Type::Body, colour, Align::Centre);
    centre.y += 42;
  };
  if (play.mode == Mode::Practice) badge("Practice", ink::mist);
  if (play.mode == Mode::Trial) badge("T: go back", ink::mist);
  if (play.assisted) badge("Slowed", ink::mist);
  if (state.shielded) badge("Shield", {0x7cc4ff});
  if (state.magnetLeft > 0)
    badge(fmt::format("Magnet {}", 1 + state.magnetLeft / ticksPerSecond), {0x5cf0a8});
}

constexpr double tagHeight = 42;

/// A few words on glass, which read as well over snow as over the night.
void drawTag(const Canvas& canvas, const Vec2& at, const std::string& words, Ink colour,
             double zoom) {
  const Vec2 size = zoom * Vec2{canvas.widthOf(words, Type::Figure) + 30, tagHeight};
  const double inset = margin + size.x / 2;
  const Vec2 centre{std::clamp(at.x, inset, canvas.size().x - inset), at.y};
  canvas.panel(centre, size, ink::glass, size.y / 2);
  canvas.text(centre, words, Type::Figure, colour, Align::Centre, zoom);
}

std::pair<const char*, Ink> causeOf(const Events& events) {
  const Points& points = events.points;
  const auto inkOf = [](ObjectKind kind) { return Ink{traitsOf(kind).colour}; };
  if (points.gems > 0) return {"Gem! ", {0xff8fdc}};
  if (points.rings > 0) return {events.ringSet ? "All rings! " : "", inkOf(ObjectKind::Ring)};
  if (points.stars > 0) return {"Star! ", ink::gold};
  if (points.lateDodges > 0) return {"Close! ", ink::teal};
  if (events.shattered != 0) return {"Smash! ", {0xff8fa8}};
  return {"", points.moments > 0 ? ink::white : ink::gold};
}

/// What has just scored, rising beside the cart and clear of the track ahead.
void drawPoints(const Canvas& canvas, const Session& session, const Moment& moment) {
  constexpr double seconds = 0.8;
  constexpr double halfLine = tagHeight / 2 + 2;
  const Vec2 start{canvas.centre().x + 360, 0.78 * canvas.size().y};
  int thrills = 0;
  double ceiling = HUGE_VAL;
  for (auto event = session.log().rbegin(); event != session.log().rend(); ++event) {
    const Points& points = event->events.points;
    const double age = std::max(0.0, moment.secondsSince(event->tick)) / seconds;
    const bool unbroken = points.thrills > 0 &&
                          event->tick + (event - session.log().rbegin()) >= session.state().tick;
    thrills += unbroken ? points.thrills : 0;
    if (age >= 1 && !unbroken) break;
    const int won = points.total() - points.dodges - points.thrills - points.lives;
    if (won == 0 || age >= 1) continue;
    const auto [cause, colour] = causeOf(event->events);
    // It shrinks away, since gold turns muddy as it fades.
    const double scale = (0.72 + 0.4 * std::exp(-12 * age)) * (1 - glm::smoothstep(0.72, 1.0, age));
    const double y = std::min(ceiling - halfLine * scale, start.y - 90 * age);
    ceiling = y - halfLine * scale;
    drawTag(canvas, {start.x, y}, fmt::format("{}+{}", cause, won), colour, scale);
  }
  if (thrills > 0 && !session.over())
    drawTag(canvas, {canvas.centre().x - 380, start.y - 30}, fmt::format("Hands up +{}", thrills),
            ink::white, 0.8);
}

void drawMistake(const Canvas& canvas, const Play& play, const std::string& words, double opacity) {
  const double clearOfControls = play.mode == Mode::Watch ? 160 : 60;
  const double clearOfCall = hasJump(play.session.chart().rules) ? 106 : 0;
  const Vec2 centre{canvas.centre().x, canvas.size().y - std::max(clearOfControls, clearOfCall)};
  canvas.panel(centre, {canvas.widthOf(words, Type::Body) + 48, 46}, Ink{0xb81f38, 0.92 * opacity},
               23);
  canvas.text(centre, words, Type::Body, ink::white.faded(opacity), Align::Centre);
}

void drawExplanation(const Canvas& canvas, const Play& play, const Moment& moment) {
  const Session& session = play.session;
  if (!play.lastMistake.empty() && session.countdown() > 0)
    drawMistake(canvas, play, play.lastMistake, 1);
  if (session.hits().empty()) return;
  // It waits a moment, to see whether a late press is on its way.
  const double age = moment.secondsSince(session.hits().back().state.tick);
  const double opacity =
      std::min(glm::smoothstep(0.25, 0.35, age), 1 - glm::smoothstep(2.2, 2.5, age));
  if (opacity > 0)
    drawMistake(canvas, play, explain(session.hits().back(), session.inputs()), opacity);
}

}  // namespace

void drawHud(const Canvas& canvas, const Play& play) {
  const Session& session = play.session;
  const Moment moment = session.moment();
  const CartState cart = cartAt(play.ride.motion, moment);
  const double hurt = afterglow(moment, moment.hurtAt, 0.6);
  if (hurt > 0 && !session.paused()) canvas.vignette(ink::heart.faded(0.6 * hurt));
  drawLives(canvas, session.state().lives, hurt);
  drawScore(canvas, session.state(), afterglow(moment, lastCoinAt(session.log()), 0.2));
  drawProgress(canvas, play, cart.distance);
  if (play.ghost) drawLead(canvas, play);
  drawSpeed(canvas, cart.velocity);
  drawMultiplier(canvas, session.state(), session.chart().chainLength);
  drawBadges(canvas, play);
  drawPoints(canvas, session, moment);
  drawExplanation(canvas, play, moment);
}

}  // namespace heartline
