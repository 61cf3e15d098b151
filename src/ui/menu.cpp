#include "heartline/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace heartline {
namespace {

constexpr double inset = 18;
constexpr double rounding = 12;

}  // namespace

void Menu::begin(const Canvas& canvas, const MenuInput& input) {
  canvas_ = &canvas;
  input_ = input;
  if (input.pointer) input_.pointer = canvas.fromWindow(*input.pointer);
  if (input.click) held_.reset();
  items_.clear();
  feedback_ = input.back ? Feedback::Chose : Feedback::None;
}

Menu::Feedback Menu::end() {
  if (items_.empty()) return Feedback::None;
  focus_ = std::min(focus_, static_cast<int>(items_.size()) - 1);
  if (input_.move != glm::ivec2{0}) feedback_ = Feedback::Moved;
  if (input_.move.y != 0 || (input_.move.x != 0 && !items_[focus_].slides)) moveFocus();
  return feedback_;
}

void Menu::moveFocus() {
  constexpr double wrapping = 10'000;  // Past the last item, the farthest one back is next.
  const Rect from = items_[focus_].rect;
  const Vec2 way = input_.move;
  double least = HUGE_VAL;
  for (int i = 0; i < std::ssize(items_); ++i) {
    const Rect& to = items_[i].rect;
    const Vec2 gap = glm::abs(to.centre() - from.centre()) - (to.size + from.size) / 2.0;
    const double aside = std::max(0.0, way.x == 0 ? gap.x : gap.y);
    const bool alongside = (way.x == 0 ? gap.y : gap.x) < 0;
    if (alongside || (way.x != 0 && aside > 0)) continue;
    const double ahead = glm::dot(to.centre() - from.centre(), way);
    const double cost = ahead + aside / 100 + (ahead < 0 ? wrapping : 0);
    if (cost >= least) continue;
    least = cost;
    focus_ = i;
  }
}

Menu::Touch Menu::add(const Item& item, std::string_view label) {
  const int index = static_cast<int>(items_.size());
  items_.push_back(item);
  if (pointsAt(item.rect) && !input_.drag && std::exchange(focus_, index) != index)
    feedback_ = Feedback::Moved;
  if (clicked(item.rect)) held_ = index;
  const bool focused = focus_ == index;
  const Touch touch{clicked(item.rect) || (focused && input_.confirm), focused ? input_.move.x : 0,
                    focused ? ink::night : ink::white};
  if (touch.pressed) feedback_ = Feedback::Chose;

  canvas_->panel(item.rect, focused ? ink::white : Ink{0x2a3659, 0.9}, rounding);
  canvas_->text(item.rect.at(0, 0.5) + Vec2{inset, 0}, label, Type::Body, touch.ink, Align::Left, 1,
                item.rect.size.x * 0.6);
  return touch;
}

bool Menu::button(const Rect& rect, std::string_view label, bool chosen) {
  const Touch touch = add({rect, false}, "");
  canvas_->text(rect.centre(), label, Type::Body, touch.ink, Align::Centre, 1, rect.size.x - inset);
  if (chosen)
    canvas_->panel(rect.at(0.5, 1) - Vec2{0, 4}, {rect.size.x - 2 * inset, 4}, ink::teal, 2);
  return touch.pressed;
}

bool Menu::entry(const Rect& rect, std::string_view label, std::string_view remark) {
  const Touch touch = add({rect, false}, label);
  canvas_->text(rect.at(1, 0.5) - Vec2{inset, 0}, remark, Type::Small, touch.ink.faded(0.75),
                Align::Right, 1, rect.size.x / 2);
  return touch.pressed;
}

void Menu::toggle(const Rect& rect, std::string_view label, bool& value) {
  const Touch touch = add({rect, true}, label);
  if (touch.pressed || touch.nudge != 0) value = !value;
  const Vec2 centre = rect.at(1, 0.5) - Vec2{inset + 23, 0};
  canvas_->panel(centre, {46, 24}, value ? ink::teal : Ink{0x8494b4}, 12);
  canvas_->disc(centre + Vec2{value ? 11 : -11, 0}, 9, ink::white);
  canvas_->text(centre - Vec2{34, 0}, value ? "On" : "Off", Type::Small, touch.ink, Align::Right);
}

void Menu::slider(const Rect& rect, std::string_view label, double& value, const Range& range,
                  std::string_view shown) {
  const int index = static_cast<int>(items_.size());
  const Touch touch = add({rect, true}, label);
  const double left = rect.corner.x + std::min(0.42 * rect.size.x, label.empty() ? inset : 260);
  const double right = rect.at(1, 0).x - 90;
  const double span = range.high - range.low;
  double wanted = value + touch.nudge * range.step;
  if (held_ == index && input_.pointer &&
      (input_.drag || (input_.click && input_.pointer->x > left - inset)))
    wanted = range.low + span * (input_.pointer->x - left) / (right - left);
  if (wanted != value)
    value = std::clamp(roundedTo(range.step * std::round(wanted / range.step), 1000), range.low,
                       range.high);

  const double y = rect.centre().y;
  const double knob = std::lerp(left, right, (value - range.low) / span);
  canvas_->panel({{left, y - 3}, {right - left, 6}}, Ink{0x8494b4, 0.6}, 3);
  canvas_->panel({{left, y - 3}, {knob - left, 6}}, ink::teal, 3);
  canvas_->disc({knob, y}, 9, touch.ink);
  canvas_->text(rect.at(1, 0.5) - Vec2{inset, 0}, shown, Type::Small, touch.ink, Align::Right);
}

int Menu::stepper(const Rect& rect, std::string_view label, std::string_view shown) {
  constexpr double reach = 92;
  const Touch touch = add({rect, true}, label);
  const Vec2 centre = rect.at(1, 0.5) - Vec2{inset + reach + 6, 0};
  canvas_->text(centre, shown, Type::Body, touch.ink, Align::Centre, 1, 2 * reach - 30);
  for (const double side : {-1.0, 1.0}) {
    for (const double up : {-7.0, 7.0})
      canvas_->line(centre + Vec2{side * (reach - 6), up}, centre + Vec2{side * reach, 0}, 2.5,
                    touch.ink);
  }
  if (!touch.pressed) return touch.nudge;
  return input_.pointer && input_.pointer->x < centre.x - reach / 2 ? -1 : 1;
}

}  // namespace heartline
