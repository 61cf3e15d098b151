#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "format.hpp"
#include "heartline/ui/hud.hpp"

namespace heartline {
namespace {

using Prompt = Canvas::Prompt;

constexpr Prompt steer{"← →", "Change lane"};
constexpr Prompt duck{"↓", "Duck"};
constexpr Prompt raise{"↑", "Hands up"};

void drawPromptBar(const Canvas& canvas, double y, std::span<const Prompt> row, double opacity) {
  const Vec2 centre{canvas.centre().x, y};
  canvas.panel(centre, {canvas.widthOf(row) + 44, 52}, ink::glass.faded(opacity), 26);
  canvas.prompts(centre, row, opacity);
}

void drawCountdown(const Canvas& canvas, const Ride& ride, const Session& session) {
  const Vec2 centre = canvas.centre();
  const double left = session.countdown();
  const bool opening = session.state().tick == 0;
  const double beats = opening ? left : 3 * left / Session::resumeCountdown;
  const double fresh = beats - std::ceil(beats) + 1;  // 1 as a number appears, 0 as it goes.
  canvas.callout(centre - Vec2{0, 40}, std::to_string(static_cast<int>(std::ceil(beats))),
                 Type::Huge, ink::white, 0.8 + 0.3 * std::pow(fresh, 4));
  if (!opening) return;
  const double width =
      std::min(canvas.widthOf(ride.course.name, Type::Title), canvas.size().x - 160);
  canvas.panel(centre - Vec2{0, 160}, {width + 72, 76}, ink::glass, 38);
  canvas.text(centre - Vec2{0, 160}, ride.course.name, Type::Title, ink::white, Align::Centre, 1,
              width);
  drawPromptBar(canvas, canvas.size().y - 50, std::array{steer, duck, raise}, 1);
}

/// Names the key for the first hazard of its kind, as it comes up.
void drawLesson(const Canvas& canvas, const Chart& chart, double tick, ObjectKind kind,
                const Prompt& prompt) {
  const auto first = std::find_if(chart.objects.begin(), chart.objects.end(),
                                  [&](auto& object) { return object.kind == kind; });
  if (first == chart.objects.end()) return;
  const double ahead = secondsOf(first->enter - tick);
  const double opacity =
      std::min(glm::smoothstep(-0.15, 0.0, ahead), 1 - glm::smoothstep(1.8, 2.0, ahead));
  if (opacity > 0) drawPromptBar(canvas, 140, std::array{prompt}, opacity);
}

void drawPause(const Canvas& canvas) {
  const Vec2 centre = canvas.centre();
  canvas.panel(centre, canvas.size(), ink::night.faded(0.4), 0);
  canvas.panel(centre, {560, 270}, ink::night.faded(0.9), 28);
  canvas.text(centre - Vec2{0, 72}, "Paused", Type::Title, ink::white, Align::Centre);
  canvas.prompts(centre + Vec2{0, 12},
                 std::array{Prompt{"Esc", "Resume"}, Prompt{"R", "Restart"}, Prompt{"Q", "Quit"}});
  canvas.prompts(centre + Vec2{0, 76}, std::array{steer, duck, Prompt{"F1", "Designer"}}, 0.65);
}

std::pair<const char*, Ink> verdictOf(const RunState& state, int coinsOnRide) {
  if (state.outcome == Outcome::OutOfLives) return {"Game over", ink::heart};
  if (state.outcome == Outcome::Stopped) return {"The cart stalled", ink::heart};
  const bool perfect = state.hits == 0 && state.coins == coinsOnRide;
  return {perfect ? "Perfect ride!" : "Finished!", perfect ? ink::gold : ink::teal};
}

void drawResult(const Canvas& canvas, const Ride& ride, const Session& session, double shown) {
  const RunState& state = session.state();
  const int coinsOnRide = countOf(session.chart(), ObjectKind::Coin);
  const Vec2 centre = canvas.centre() + Vec2{0, 30 * (1 - shown)};
  const auto line = [&](const Vec2& at, const std::string& words, Type type, Ink colour) {
    canvas.text(centre + at, words, type, colour.faded(shown), Align::Centre, 1, 480);
  };
  canvas.panel(centre, {560, 380}, ink::night.faded(0.9 * shown), 28);
  const auto [verdict, colour] = verdictOf(state, coinsOnRide);
  line({0, -148}, ride.course.name, Type::Body, ink::mist);
  line({0, -96}, verdict, Type::Title, colour);

  const double ridden = ride.motion.ticks[state.tick].distance / ride.curve.length();
  const std::array<std::pair<std::string, const char*>, 3> figures{
      {{withCommas(state.score), "Score"},
       {fmt::format("{} / {}", state.coins, coinsOnRide), "Coins"},
       state.outcome == Outcome::Finished
           ? std::pair{std::to_string(state.hits), "Hits"}
           : std::pair{fmt::format("{:.0f}%", std::floor(100 * ridden)), "Ridden"}}};
  for (int i = 0; i < 3; ++i) {
    const double x = (i - 1) * 168;
    canvas.panel(centre + Vec2{x, 16}, {156, 100}, ink::white.faded(0.07 * shown), 16);
    line({x, 2}, figures[i].first, Type::Figure, ink::white);
    line({x, 40}, figures[i].second, Type::Small, ink::mist);
  }
  canvas.prompts(centre + Vec2{0, 130}, std::array{Prompt{"R", "Ride again"}, Prompt{"Q", "Quit"}},
                 shown);
}

}  // namespace

void drawMessages(const Canvas& canvas, const Ride& ride, const Session& session) {
  const Moment moment = session.moment();
  if (session.over()) {
    drawResult(canvas, ride, session, glm::smoothstep(0.35, 0.7, moment.overFor));
  } else if (session.paused()) {
    drawPause(canvas);
  } else if (session.countdown() > 0) {
    drawCountdown(canvas, ride, session);
  } else {
    const double gone = glm::smoothstep(0.3, 0.7, secondsOf(moment.tick));
    canvas.callout(canvas.centre() - Vec2{0, 60}, "GO!", Type::Huge, ink::gold.faded(1 - gone),
                   0.9 + 0.3 * gone);
    if (ride.course.difficulty > 1 || session.piloted()) return;
    drawLesson(canvas, session.chart(), moment.tick, ObjectKind::Barrier, steer);
    drawLesson(canvas, session.chart(), moment.tick, ObjectKind::Beam, duck);
  }
}

void drawNotice(const Canvas& canvas, const Notice& notice) {
  if (notice.text.empty() || notice.secondsLeft <= 0) return;
  constexpr double pitch = 28;
  const double opacity = std::min(1.0, 2 * notice.secondsLeft);
  const std::vector<std::string_view> lines = canvas.wrapped(notice.text, Type::Body, 780);
  double width = 0;
  for (const std::string_view line : lines)
    width = std::max(width, canvas.widthOf(line, Type::Body));
  const double height = pitch * static_cast<double>(lines.size());
  Vec2 at{canvas.centre().x, 112 + pitch / 2};
  canvas.panel({at.x, 112 + height / 2}, {width + 48, height + 28},
               ink::night.faded(0.95 * opacity), 18);
  for (const std::string_view line : lines) {
    canvas.text(at, line, Type::Body, ink::white.faded(opacity), Align::Centre);
    at.y += pitch;
  }
}

}  // namespace heartline
