#include "heartline/ui/hud.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "format.hpp"
#include "gauges.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/ui/tally.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr double topLine = hudMargin + 20;

/// 1 at the event, dying away over about `seconds`.
double afterglow(const Moment& moment, std::optional<int> tick, double seconds) {
  return tick ? 1 - glm::smoothstep(0.0, seconds, moment.secondsSince(*tick)) : 0;
}

void drawLivesAndCoins(const Canvas& canvas, const RunState& state, double hurt) {
  Vec2 at{hudMargin + 24, topLine};
  for (int life = 0; life < rules::lives; ++life, at.x += 43) {
    drawHeartIcon(canvas, at, 18, life < state.lives);
    if (life == state.lives && hurt > 0)
      canvas.heart(at, 16 + 22 * (1 - hurt), ink::heart.faded(hurt), true);
  }
  at.x += 2;
  canvas.disc(at + Vec2{0, 1}, 16, ink::night);
  canvas.coin(at, 13);
  canvas.sticker(at + Vec2{22, 0}, std::to_string(state.coins), Type::Figure, ink::white,
                 ink::cream, Align::Left, 0.9, 70);
}

/// By the widest digit, so that what stands beside it does not tremble as they change.
double roomForFigure(const Canvas& canvas, std::string figure, Type type) {
  std::replace_if(
      figure.begin(), figure.end(), [](char letter) { return letter != ','; }, '0');
  return canvas.widthOf(figure, type);
}

/// A figure that ends at `end`, after its name.
void drawFigureTag(const Canvas& canvas, const Vec2& end, std::string_view name,
                   const std::string& figure, Ink colour, double zoom) {
  const double room = zoom * roomForFigure(canvas, figure, Type::Figure);
  // Clouds, snow and giants pass behind it.
  const double width = room + 0.62 * canvas.widthOf(name, Type::Figure) + 40;
  canvas.plate({end - Vec2{width - 14, 16}, {width, 32}}, ink::night.faded(0.3),
               ink::night.faded(0.85));
  canvas.sticker(end - Vec2{room + 10, 0}, name, Type::Figure, ink::white, ink::white, Align::Right,
                 0.62);
  canvas.sticker(end, figure, Type::Figure, ink::cream, colour, Align::Right, zoom);
}

void drawScore(const Canvas& canvas, const Play& play, const Moment& moment) {
  const Session& session = play.session;
  const Tally tally = tallyOf(session.log(), moment);
  const Vec2 ring{canvas.size().x - hudMargin - 24, topLine};
  const Vec2 end = ring - Vec2{38, 0};
  canvas.sticker(end, withCommas(tally.rolling), Type::Title, ink::white, ink::cream, Align::Right,
                 0.92, 280);
  drawMultiplier(canvas, ring, moment.state, session.chart().chainLength);
  if (tally.streak == 0) return;
  const std::string sum = fmt::format("+{}", withCommas(tally.streak));
  drawFigureTag(canvas, end + Vec2{-6, 44}, tally.cause, sum, {0xffa514}, 0.9);
}

void drawLead(const Canvas& canvas, const Play& play) {
  const std::int64_t lead = play.session.state().score - play.ghost->state().score;
  const std::string rival = rivalOf(play).empty() ? "Ghost" : rivalOf(play);
  drawFigureTag(canvas, {canvas.size().x - hudMargin - 72, topLine + 77},
                ghostRides(play) ? rival : rival + " out",
                fmt::format("{}{}", lead > 0 ? "+" : "", withCommas(lead)),
                lead < 0 ? Ink{0xff9aa8} : ink::teal, 0.7);
}

/// A shield or a magnet, in a ring that shows the share of it that is left.
void drawPower(const Canvas& canvas, const Vec2& at, ObjectKind kind, double left) {
  const bool shield = kind == ObjectKind::Shield;
  const Ink colour{shield ? 0x7cc4ffU : 0x5cf0a8U};
  const std::string_view name = shield ? "Shield" : "Magnet";
  const Vec2 middle = at + Vec2{10, 9};
  canvas.sticker(middle + Vec2{30, 0}, name, Type::Figure, ink::white, colour, Align::Left, 0.66);
  canvas.disc(middle, 22, ink::night);
  canvas.arc(middle, 18, 0, 2 * pi * std::min(1.0, left), 3.5, colour);
  if (shield) {
    std::array<Vec2, 6> outline{{{0, -11}, {9, -7}, {8, 4}, {0, 12}, {-8, 4}, {-9, -7}}};
    for (Vec2& corner : outline) corner += middle;
    return canvas.polygon(outline, ink::white, colour, {0, 1});
  }
  canvas.arc(middle, 6.5, pi / 2, 3 * pi / 2, 5.5, colour);
  for (const double x : {-6.5, 6.5}) {
    canvas.panel(middle + Vec2{x, -2}, {5.5, 5}, colour, 0);
    canvas.panel(middle + Vec2{x, -7}, {5.5, 4}, ink::white, 0);
  }
}

/// The ride's profile, and under it whatever else is in force.
void drawProgress(const Canvas& canvas, const Play& play, const Moment& moment) {
  const Rect profile{{hudMargin + 10, topLine + 38}, {196, 28}};
  canvas.plate({profile.corner - Vec2{10, 7}, profile.size + Vec2{20, 9}}, ink::night.faded(0.8),
               ink::night.faded(0.45));
  drawProfile(canvas, profile, play.ride, 0, cartAt(play.ride.motion, moment).distance);
  Vec2 at = profile.at(0, 1) + Vec2{2, 26};
  const auto badge = [&](const std::string& words, Ink colour) {
    const Rect tag{at - Vec2{0, 12}, {canvas.widthOf(words, Type::Small) + 24, 24}};
    canvas.plate(tag, colour);
    canvas.text(tag.centre(), words, Type::Small, ink::night, Align::Centre);
    at.y += 29;
  };
  if (isEndless(play)) badge(lengthText(canvas.units, metresRidden(play)), ink::gold);
  if (play.bestMetres) {
    const double toGo = *play.bestMetres - metresRidden(play);
    badge(
        toGo < 0 ? "Past your best" : "Best ended at " + lengthText(canvas.units, *play.bestMetres),
        toGo < 0 ? ink::teal : ink::mist);
  }
  if (play.mode == Mode::Watch && play.replay && !play.replay->player.empty())
    badge(play.replay->player, ink::white);
  if (play.session.chart().noFail) badge("No-fail", ink::mist);
  if (play.mode == Mode::Practice) badge("Practice", ink::mist);
  if (play.mode == Mode::Trial) badge("T: go back", ink::mist);
  if (play.assisted) badge("Slowed", ink::mist);
  if (moment.state.shielded) drawPower(canvas, at, ObjectKind::Shield, 1);
  if (moment.state.magnetLeft > 0)
    drawPower(canvas, at + Vec2{0, moment.state.shielded ? 46 : 0}, ObjectKind::Magnet,
              1.0 * moment.state.magnetLeft / rules::magnetTicks);
}

void drawMistake(const Canvas& canvas, const Play& play, const std::string& words, double opacity) {
  const double clearOfControls = play.mode == Mode::Watch ? 160 : 60;
  const double clearOfCall = hasJump(play.session.chart().rules) ? 106 : 0;
  const Vec2 centre{canvas.centre().x, canvas.size().y - std::max(clearOfControls, clearOfCall)};
  const Vec2 size{canvas.widthOf(words, Type::Body) + 48, 40};
  canvas.plate({centre - size / 2.0, size}, Ink{0xc4163f, opacity}, Ink{0x8f1238, opacity});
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

/// Through the tunnel the two on offer, and after it the one that was taken.
void drawBoons(const Canvas& canvas, const Play& play, const Moment& moment) {
  const auto card = [&](const Vec2& centre, Boon boon, bool chosen, double opacity) {
    const Vec2 size = (chosen ? 1.1 : 1) * Vec2{250, 56};
    const Ink colour{lookOf(boon).colour, opacity};
    canvas.plate({centre - size / 2.0, size}, chosen ? colour : ink::card.faded(opacity));
    canvas.text(centre, lookOf(boon).name, Type::Figure,
                chosen ? ink::night.faded(opacity) : colour, Align::Centre, 0.9, 220);
  };
  const Vec2 middle{canvas.centre().x, 0.3 * canvas.size().y};
  if (const double fresh = afterglow(moment, 0, 2.4); play.boon != Boon::None && fresh > 0)
    card(middle - Vec2{0, 90}, play.boon, true, std::min(1.0, 3 * fresh));
  const double left = secondsOf(play.session.chart().lastTick - moment.tick);
  const std::optional<BoonPair> boons = left < 3.6 ? boonsAhead(play) : std::nullopt;
  if (!boons || play.session.over()) return;
  const double opacity = 1 - glm::smoothstep(3.3, 3.6, left);
  canvas.callout(middle - Vec2{0, 58}, "Steer to the boon that you want", Type::Body,
                 ink::white.faded(opacity));
  for (const int side : {-1, 1})
    card(middle + Vec2{170 * side, 0}, boons->at((side + 1) / 2), moment.state.lane == side,
         opacity);
}

/// The colour that a hit, a Heartbeat or a lesson brings in from the edges. It lies under all else.
void drawEdges(const Canvas& canvas, const Play& play, const Moment& moment, double hurt) {
  const Session& session = play.session;
  if (moment.pose.surge > 0.01 && !session.over())
    canvas.vignette(Ink{0xff4d8d, 0.2 * moment.pose.surge * heartPulseAt(moment)});
  if (session.paused()) return;
  if (hurt > 0) canvas.vignette(ink::heart.faded(0.6 * hurt));
  if (play.coach.hazard && !session.over())
    canvas.vignette(ink::night.faded(0.7 * lessonOpacityOf(play.coach)));
}

}  // namespace

void drawHud(const Canvas& canvas, const Play& play) {
  const Session& session = play.session;
  const Moment moment = session.moment();
  const double hurt = afterglow(moment, moment.hurtAt, 0.6);
  drawEdges(canvas, play, moment, hurt);
  drawLivesAndCoins(canvas, moment.state, hurt);
  drawScore(canvas, play, moment);
  if (play.ghost) drawLead(canvas, play);
  drawProgress(canvas, play, moment);
  drawForceDial(canvas, {hudMargin + 54, canvas.size().y - hudMargin - 52}, play.ride, moment);
  drawExplanation(canvas, play, moment);
  drawBoons(canvas, play, moment);
}

}  // namespace heartline
