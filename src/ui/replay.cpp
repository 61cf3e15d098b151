// The controls of a replay, and of its photo mode.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "format.hpp"
#include "parts.hpp"

namespace heartline {

Choice drawReplayBar(const Ui& ui, Play& play, const char* camera) {
  constexpr double width = 560;
  Session& session = play.session;
  const Vec2 corner{ui.canvas.size().x - 32 - width, ui.canvas.size().y - 76};
  drawCard(ui.canvas, {corner - Vec2{18, 62}, {width + 36, 120}});
  const double now = secondsOf(session.state().tick);
  const double end = std::max(1.0, secondsOf(static_cast<double>(play.guide.size())));
  const bool playing = !session.paused() && !session.over();
  double& speed = play.excerpt.speed;
  double wanted = now;
  if (ui.menu.timeline({corner - Vec2{0, 48}, {width, 40}}, playing, wanted,
                       {0, end, ui.menu.input().pointer ? 0.05 : 3 * speed}, clockText(now))) {
    if (session.over()) return Choice::Restart;
    playing ? session.pause() : session.resume(0);
  }
  if (wanted != now) seek(play, wanted);
  const std::string slowed = percentText(speed);
  const Choice choice = drawOffers(ui.menu, {corner, {width, 44}},
                                   std::array<Offer, 5>{{{"Race it", Choice::Race},
                                                         {camera, Choice::Film},
                                                         {slowed.c_str(), Choice::Shuffle},
                                                         {"Photo", Choice::Photo},
                                                         {"Back", Choice::Back}}});
  if (choice == Choice::Shuffle) speed = speed > 0.3 ? speed / 2 : 1;
  return ui.menu.input().back ? Choice::Back : choice;
}

Choice drawPhotoMode(const Ui& ui, FreeCamera& camera, std::optional<Vec2>& dragged) {
  const Canvas& canvas = ui.canvas;
  Menu& menu = ui.menu;
  const Rect first{{30, canvas.size().y - 306}, {340, 34}};
  const Rect card{first.corner - Vec2{16, 48}, {372, 340}};
  drawCard(canvas, card, 0.9);
  canvas.text(first.corner + Vec2{4, -22}, "Photo mode. Drag the picture to turn it", Type::Small,
              ink::mist, Align::Left, 1, first.size.x);
  int row = 0;
  const auto slider = [&](const char* label, double& value, const Range& range, bool metres) {
    menu.slider(first.below(row++, 4), label, value, range,
                metres ? fmt::format("{:.1f} {}", canvas.units.length().factor * value,
                                     canvas.units.length().name)
                       : fmt::format("{:.0f}°", value));
  };
  slider("Around", camera.around, {-180, 180, 10}, false);
  slider("Above", camera.above, {-80, 80, 5}, false);
  slider("Distance", camera.distance, {2, 40, 1}, true);
  slider("Along", camera.ahead, {-30, 30, 1}, true);
  slider("Lens", camera.fieldOfView, {15, 100, 5}, false);
  slider("Tilt", camera.tilt, {-180, 180, 10}, false);
  const Choice choice =
      drawOffers(menu, {first.below(row, 4).corner + Vec2{0, 6}, {first.size.x, 42}},
                 std::array<Offer, 2>{{{"Save photo", Choice::SavePhoto}, {"Back", Choice::Back}}});

  const MenuInput& input = menu.input();
  if (input.click) dragged = card.holds(*input.pointer) ? std::nullopt : input.pointer;
  if (input.drag && dragged) {
    const Vec2 moved = 0.3 * (*input.pointer - *std::exchange(dragged, input.pointer));
    camera.around = std::remainder(camera.around - moved.x, 360);
    camera.above = std::clamp(camera.above + moved.y, -80.0, 80.0);
  }
  return input.back ? Choice::Back : choice;
}

}  // namespace heartline
