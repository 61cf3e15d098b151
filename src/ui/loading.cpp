#include <array>

#include "heartline/ui/screens.hpp"
#include "parts.hpp"

namespace heartline {

Choice drawLoading(const Ui& ui, std::string_view name, double progress, double age) {
  constexpr double barWidth = 380;
  const Canvas& canvas = ui.canvas;
  const double opacity = glm::smoothstep(0.2, 0.45, age);  // Most loads end before it shows.
  const Vec2 centre{canvas.centre().x, canvas.size().y - 130};
  const Vec2 size{barWidth + 64, 150};
  drawCard(canvas, {centre - size / 2.0, size}, opacity);
  canvas.text(centre - Vec2{0, 38}, name, Type::Figure, ink::white.faded(opacity), Align::Centre, 1,
              barWidth);
  drawProgressBar(canvas, {centre - Vec2{barWidth / 2, 5}, {barWidth, 10}}, progress, opacity);
  canvas.prompts(centre + Vec2{0, 42}, std::array{Canvas::Prompt{ui.keys.back(), "Cancel"}},
                 opacity);
  const bool cancelled =
      ui.menu.input().back || (opacity > 0 && ui.menu.clicked({centre + Vec2{-70, 22}, {140, 40}}));
  return cancelled ? Choice::Back : Choice::None;
}

}  // namespace heartline
