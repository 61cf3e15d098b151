// Words that come and go over the ride.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "format.hpp"
#include "gauges.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/ui/hud.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

using Prompt = Canvas::Prompt;

Prompt steering(const KeyNames& keys) {
  return {keys.of(Action::Left) + " " + keys.of(Action::Right), "Change lane"};
}

void drawCountdown(const Canvas& canvas, const KeyNames& keys, const Play& play,
                   const std::string& lesson) {
  const Session& session = play.session;
  const std::string rival = rivalOf(play);
  drawCount(canvas, session, play.ride.course.name,
            rival.empty() ? lesson
                          : fmt::format("{} scored {}. Beat it!", rival,
                                        withCommas(play.replay->wholeResult().score)));
  if (session.state().tick > 0) return;
  const bool jumps = hasJump(session.chart().rules);
  drawPromptBar(canvas, canvas.size().y - (jumps ? 104 : 50),
                std::array{steering(keys), Prompt{keys.of(Action::Duck), "Duck"},
                           Prompt{keys.of(Action::Raise), jumps ? "Jump" : "Hands up"}});
}

/// Names the key for the first object that calls for that answer, as it comes up. Returns whether
/// it is showing.
bool teach(const Canvas& canvas, const Session& session, Answer answer, const Prompt& prompt) {
  const std::vector<ChartObject>& objects = session.chart().objects;
  const auto first = std::find_if(objects.begin(), objects.end(), [&](auto& object) {
    return traitsOf(object.kind).answer == answer;
  });
  if (first == objects.end()) return false;
  const double ahead = secondsOf(first->enter - session.moment().tick);
  const double opacity =
      std::min(glm::smoothstep(-0.15, 0.0, ahead), 1 - glm::smoothstep(1.8, 2.0, ahead));
  if (opacity > 0) drawPromptBar(canvas, 140, std::array{prompt}, opacity);
  return opacity > 0;
}

/// While time slows and waits.
void drawLesson(const Canvas& canvas, const KeyNames& keys, const Play& play) {
  const ChartObject& hazard = *play.coach.hazard;
  const ObjectTraits& traits = traitsOf(hazard.kind);
  Prompt prompt = steering(keys);
  if (isDuckedUnder(hazard.kind)) prompt = {keys.of(Action::Duck), "Duck"};
  if (isJumped(hazard.kind) && takeOffFor(play.session.chart(), hazard))
    prompt = {keys.of(Action::Raise), "Jump"};
  const double opacity = lessonOpacityOf(play.coach);
  const Rect banner{{canvas.centre().x - 170, 70}, {340, 64}};
  canvas.plate(banner, ink::card.faded(opacity));
  canvas.plate({banner.corner - Vec2{16, 0}, {14, 64}}, Ink{traits.colour, opacity});
  canvas.text(banner.centre(), std::string("A ") + traits.name + "!", Type::Title,
              ink::white.faded(opacity), Align::Centre, 0.85);
  drawPromptBar(canvas, banner.at(0, 1).y + 27, std::array{prompt}, opacity);
}

}  // namespace

void drawCount(const Canvas& canvas, const Session& session, const std::string& name,
               const std::string& line) {
  const Vec2 centre = canvas.centre();
  const double fresh =
      session.beats() - session.beatsLeft() + 1;  // 1 as a number appears, 0 as it goes.
  drawShout(canvas, centre - Vec2{0, 84}, std::to_string(session.beatsLeft()), ink::white,
            ink::mist, 0.8 + 0.3 * std::pow(fresh, 4));
  if (session.state().tick > 0) return;
  const double width = std::min(
      std::max(canvas.widthOf(name, Type::Title), canvas.widthOf(line, Type::Body)), 520.0);
  const Rect banner{centre - Vec2{width / 2 + 40, 264}, {width + 80, 72}};
  canvas.plate(banner, ink::crimson, ink::heart);
  canvas.text(banner.centre(), name, Type::Title, ink::white, Align::Centre, 0.9, width);
  if (line.empty()) return;
  const Rect strip{banner.at(0, 1) - Vec2{11, 0}, {banner.size.x, 38}};
  canvas.plate(strip, ink::night);
  canvas.text(strip.centre(), line, Type::Body, ink::white, Align::Centre, 1, width);
}

void drawMessages(const Canvas& canvas, const KeyNames& keys, const Play& play,
                  const std::string& lesson) {
  const Session& session = play.session;
  if (session.over() || session.paused() || play.leg > 0) return;
  if (session.countdown() > 0) return drawCountdown(canvas, keys, play, lesson);
  const double gone = glm::smoothstep(0.3, 0.7, secondsOf(session.moment().tick));
  if (gone < 1)
    drawShout(canvas, canvas.centre() - Vec2{0, 60}, "GO!", Ink{0xffe873, 1 - gone},
              Ink{0xffa51e, 1 - gone}, 0.9 + 0.3 * gone);
  if (play.coach.hazard) return drawLesson(canvas, keys, play);
  if (play.ride.course.difficulty > 1 || session.piloted()) return;
  if (teach(canvas, session, Answer::ChangeLane, steering(keys))) return;
  if (teach(canvas, session, Answer::Duck, {keys.of(Action::Duck), "Duck"})) return;
  if (teach(canvas, session, Answer::Jump, {keys.of(Action::Raise), "Jump"}) ||
      hasJump(session.chart().rules))
    return;
  teach(canvas, session, Answer::RaiseHands,
        {keys.of(Action::Raise), "Hold for hands up, and the star"});
}

}  // namespace heartline
