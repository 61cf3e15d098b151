#include "heartline/design/lessons.hpp"

namespace heartline {

Lesson lessonOn(Topic topic) {
  Lesson lesson{topic,
                {CurveKind::Line, false, {{4, 24, 0}, {76, 6, 0}}},
                {.friction = 0.08, .drag = 0.004, .startSpeed = 4},
                {{"no losses", FrameMode::FixedUp, false}}};
  if (topic == Topic::Losses)
    lesson.runners.push_back({"friction and drag", FrameMode::FixedUp, true});
  if (topic == Topic::Frames) {
    lesson.shape = {CurveKind::Bezier, false, {{2, 4, 0}, {36, 4, 0}, {36, 26, 0}, {6, 26, 0}}};
    lesson.physics.startSpeed = 22;
    lesson.runners = {{"fixed-up", FrameMode::FixedUp, false},
                      {"transport", FrameMode::Transport, false}};
  }
  restart(lesson);
  return lesson;
}

void restart(Lesson& lesson) {
  for (Runner& runner : lesson.runners) runner.cart = {0, lesson.physics.startSpeed};
}

void advance(Lesson& lesson, double seconds) {
  const Curve curve(lesson.shape);
  const Physics ideal{lesson.physics.gravity, 0, 0};
  for (lesson.owed += seconds; lesson.owed >= secondsOf(1); lesson.owed -= secondsOf(1)) {
    for (Runner& runner : lesson.runners) {
      CartState& cart = runner.cart;
      cart = advanceCart(cart, curve.at(cart.distance).forward.y,
                         runner.losses ? lesson.physics : ideal, nullptr, secondsOf(1));
      if (cart.distance < 0 || cart.distance > curve.length())
        cart = {0, lesson.physics.startSpeed, cart.acceleration};
    }
  }
}

}  // namespace heartline
