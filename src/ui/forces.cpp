// The part of the HUD that rules 2 adds.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "gauges.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/ui/hud.hpp"

namespace heartline {
namespace {

/// Its name and its key. Two brackets close in along a rail, and touch the panel on the mark.
void drawCall(const Canvas& canvas, const KeyNames& keys, const Mark& mark, const Moment& moment,
              double y) {
  constexpr double lead = 1.2;
  const double ahead = secondsOf(mark.tick - moment.tick);
  const double opacity = 1 - glm::smoothstep(lead - 0.15, lead, ahead);
  if (opacity <= 0) return;
  const bool holding = moment.state.tuck != Grade::None;
  const Ink colour = mark.isCrest() ? ink::teal : ink::violet;
  // A bare force would seem to contradict the g-meter, which shows that of the moment.
  const std::string title =
      (mark.feature == Feature::Valley ? "Max " : "") + inWords(titleOf(mark));
  const char* tuck = holding ? "Hold" : "Tuck";
  const std::array prompt{Canvas::Prompt{keys.of(mark.isCrest() ? Action::Raise : Action::Duck),
                                         mark.isCrest() ? "Jump" : tuck}};
  const double titleWidth = canvas.widthOf(title, Type::Figure);
  const Vec2 size{titleWidth + canvas.widthOf(prompt) + 64, 46};
  const Rect panel{Vec2{canvas.centre().x, y} - size / 2.0, size};
  canvas.plate({panel.corner - Vec2{4, 3}, size + Vec2{8, 8}}, ink::night.faded(opacity));
  canvas.plate(panel, Ink{mark.isCrest() ? 0x0c94b4U : 0x5428a8U, opacity},
               Ink{mark.isCrest() ? 0x0c5c94U : 0x381c80U, opacity});
  if (holding) {
    const double held =
        std::clamp((moment.tick - mark.tick) / (mark.last - mark.tick + 1), 0.1, 1.0);
    canvas.plate({panel.corner, {held * size.x, size.y}}, {0x8a3cf0}, {0xc070ff});
  }
  canvas.shout(panel.at(0, 0.5) + Vec2{22 + titleWidth / 2, 0}, title, Type::Figure,
               ink::white.faded(opacity), ink::cream.faded(opacity));
  canvas.prompts(panel.at(1, 0.5) - Vec2{22 + canvas.widthOf(prompt) / 2, 0}, prompt, opacity);
  if (holding) return;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 at = panel.centre() + Vec2{side * (size.x / 2 + 5 + 190 * std::max(0.0, ahead)), 0};
    canvas.line(panel.at(0.5 + side / 2, 0.5), at, 4, colour.faded(0.7 * opacity));
    canvas.plate({at - Vec2{6.5, 25}, {13, 50}}, ink::night.faded(opacity));
    canvas.plate({at - Vec2{4, 23}, {8, 46}}, colour.faded(opacity));
  }
}

/// Beside the cart, since in a valley the track ahead climbs the middle of the picture.
void drawGrade(const Canvas& canvas, const Session& session, const Moment& moment) {
  constexpr double seconds = 0.8;
  const auto& log = session.log();
  const auto latest = std::find_if(log.rbegin(), log.rend(), [&](const auto& entry) {
    return entry.events.grade != Grade::None || moment.secondsSince(entry.tick) >= seconds;
  });
  if (latest == log.rend()) return;
  const double age = std::max(0.0, moment.secondsSince(latest->tick)) / seconds;
  if (age >= 1) return;
  const Events& events = latest->events;
  const double side = freeSideOf(session.poseAt(latest->tick));
  const double aside = std::min(360.0, canvas.centre().x - 190);
  // It rises out of the way of a car that steers towards it.
  const double crowded = glm::smoothstep(0.0, size::lanePitch, side * moment.pose.lateral);
  const Vec2 at{canvas.centre().x + side * aside, std::lerp(0.6, 0.3, crowded) * canvas.size().y};
  const double zoom = (1 + 0.5 * std::exp(-14 * age)) * (1 - glm::smoothstep(0.8, 1.0, age));
  if (events.grade == Grade::Perfect) {
    canvas.sticker(at, "PERFECT", Type::Title, ink::white, {0xffd820}, Align::Centre, 1.25 * zoom);
    return;
  }
  const std::string error =
      events.letGo ? "Let go too soon"
                   : fmt::format("{} ms {}", millisecondsOf(std::abs(events.ticksLate)),
                                 events.ticksLate < 0 ? "early" : "late");
  const bool good = events.grade == Grade::Good;
  const std::string words = good ? "Good: " + error : error;
  const Vec2 size = zoom * Vec2{canvas.widthOf(words, Type::Body) + 36, 38};
  canvas.plate({at - size / 2.0, size}, good ? ink::teal : ink::card);
  canvas.text(at, words, Type::Body, good ? ink::night : ink::mist, Align::Centre, zoom);
}

/// With no `keys`, nobody is there to press one.
void drawMeter(const Canvas& canvas, const KeyNames* keys, const Moment& moment,
               const Vec2& corner) {
  const RunState& state = moment.state;
  const bool beating = state.heartbeatLeft > 0;
  const bool ready = state.meter == rules2::fullMeter && !beating;
  const double pulse = heartPulseAt(moment);

  const Rect trace{corner, {156, 34}};
  const double share = beating ? 1.0 * state.heartbeatLeft / rules2::heartbeatTicks
                               : 1.0 * state.meter / rules2::fullMeter;
  canvas.plate({corner - Vec2{12, 4}, trace.size + Vec2{32, 10}}, ink::night.faded(0.8),
               ink::night.faded(0.95));
  drawPulseTrace(canvas, trace, share, beating ? ink::gold : ink::heart);
  const Vec2 heart = trace.at(1, 0.55) + Vec2{20, 0};
  // It swells as the meter fills.
  drawHeartIcon(canvas, heart, 20 + 6 * pulse, beating || ready);
  if (!beating && !ready) canvas.heart(heart, 9 + 9 * share, ink::heart, true);
  if (!beating && (!ready || keys == nullptr)) return;
  const Rect tag{corner - Vec2{2, 50}, {204, 38}};
  if (beating)
    return canvas.sticker(tag.centre(), "Double score", Type::Figure, ink::white, {0xff8ab8},
                          Align::Centre, 0.85 + 0.08 * pulse);
  canvas.plate(tag, ink::crimson, {0xa3124f});
  canvas.prompts(tag.centre(),
                 std::array{Canvas::Prompt{keys->of(Action::Heartbeat), "Heartbeat"}});
}

}  // namespace

void drawForces(const Canvas& canvas, const KeyNames& keys, const Play& play) {
  const Session& session = play.session;
  const Chart& chart = session.chart();
  if (!hasJump(chart.rules) || session.over()) return;
  const Moment moment = session.moment();
  // A replay's controls take the bottom of the picture.
  const bool watching = play.mode == Mode::Watch;
  const Vec2& size = canvas.size();
  drawMeter(canvas, watching ? nullptr : &keys, moment,
            size - hudMargin - Vec2{198, watching ? 166 : 40});
  if (session.countdown() > 0) return;
  if (moment.state.nextMark < std::ssize(chart.marks))
    drawCall(canvas, keys, chart.marks[moment.state.nextMark], moment,
             watching ? hudMargin + 20 : size.y - 36);
  drawGrade(canvas, session, moment);
}

}  // namespace heartline
