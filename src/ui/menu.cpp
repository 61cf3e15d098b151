#include "heartline/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "parts.hpp"

namespace heartline {
namespace {

constexpr double inset = 18;

void underline(const Canvas& canvas, const Rect& rect) {
  canvas.plate({rect.at(0, 1) - Vec2{0.1 * rect.size.y, 4}, {rect.size.x, 4}}, ink::white);
}

}  // namespace

void Menu::begin(const Canvas& canvas, const MenuInput& input) {
  canvas_ = &canvas;
  input_ = input;
  if (input.pointer) input_.pointer = canvas.fromWindow(*input.pointer);
  if (input.click) held_.reset();
  items_.clear();
  inOrder_ = false;
  feedback_ = input.back ? Feedback::Chose : Feedback::None;
}

Menu::Feedback Menu::end() {
  if (items_.empty()) return Feedback::None;
  focus_ = std::min(focus_, static_cast<int>(items_.size()) - 1);
  if (input_.move != glm::ivec2{0}) feedback_ = Feedback::Moved;
  if (inOrder_) {
    focus_ = std::clamp(focus_ + input_.move.y, 0, static_cast<int>(items_.size()) - 1);
  } else if (input_.move.y != 0 || (input_.move.x != 0 && !items_[focus_].slides)) {
    moveFocus();
  }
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

Menu::Touch Menu::touchOf(const Item& item) {
  const int index = static_cast<int>(items_.size());
  items_.push_back(item);
  if (pointsAt(item.rect) && !input_.drag && std::exchange(focus_, index) != index)
    feedback_ = Feedback::Moved;
  if (clicked(item.rect)) held_ = index;
  const bool focused = focus_ == index;
  const Touch touch{clicked(item.rect) || (focused && input_.confirm), focused ? input_.move.x : 0,
                    focused ? ink::white : Ink{0xdfe6f5}, focused};
  if (touch.pressed) feedback_ = Feedback::Chose;
  return touch;
}

Menu::Touch Menu::add(const Item& item, std::string_view label) {
  const Touch touch = touchOf(item);
  drawItemPlate(*canvas_, item.rect, touch.focused);
  canvas_->text(item.rect.at(0, 0.5) + Vec2{inset, 0}, label, Type::Body, touch.ink, Align::Left, 1,
                item.rect.size.x * 0.6);
  return touch;
}

bool Menu::button(const Rect& rect, std::string_view label, bool chosen) {
  const Touch touch = add({rect, false}, "");
  canvas_->text(rect.centre(), label, Type::Body, touch.ink, Align::Centre, 1, rect.size.x - inset);
  if (chosen) underline(*canvas_, rect);
  return touch.pressed;
}

bool Menu::entry(const Rect& rect, std::string_view label, std::string_view remark) {
  const Touch touch = touchOf({rect, false});
  if (touch.focused) drawItemPlate(*canvas_, rect, true);
  canvas_->text(rect.at(0, 0.5) + Vec2{inset, 0}, label, Type::Figure, touch.ink, Align::Left, 0.8,
                rect.size.x * 0.6);
  canvas_->text(rect.at(1, 0.5) - Vec2{inset, 0}, remark, Type::Small,
                touch.focused ? ink::white : ink::mist, Align::Right, 1, rect.size.x / 2);
  return touch.pressed;
}

void Menu::toggle(const Rect& rect, std::string_view label, bool& value) {
  const Touch touch = add({rect, true}, label);
  if (touch.pressed || touch.nudge != 0) value = !value;
  const Vec2 centre = rect.at(1, 0.5) - Vec2{inset + 23, 0};
  canvas_->plate({centre - Vec2{23, 11}, {46, 22}}, ink::night);
  canvas_->plate({centre + Vec2{value ? 0 : -20, -8}, {20, 16}}, value ? ink::teal : ink::slate);
  canvas_->text(centre - Vec2{34, 0}, value ? "On" : "Off", Type::Small, touch.ink, Align::Right);
}

void Menu::slider(const Rect& rect, std::string_view label, double& value, const Range& range,
                  std::string_view shown) {
  const double left = rect.corner.x + std::min(0.42 * rect.size.x, label.empty() ? inset : 260);
  drawSlide(rect, left, add({rect, true}, label), value, range, shown);
}

bool Menu::timeline(const Rect& rect, bool playing, double& value, const Range& range,
                    std::string_view shown) {
  constexpr double signWidth = 48;
  inOrder_ = true;
  if (input_.move.x != 0) focus_ = static_cast<int>(items_.size());
  const Touch touch = add({rect, true}, "");
  const Vec2 sign = rect.at(0, 0.5) + Vec2{signWidth / 2 + 2, 0};
  if (playing) {
    for (const double x : {-4.5, 4.5}) canvas_->panel(sign + Vec2{x, 0}, {5, 18}, touch.ink, 0);
  } else {
    canvas_->arrowhead(sign, 11, touch.ink);
  }
  const bool onSign = clicked({rect.corner, {signWidth, rect.size.y}});
  if (onSign) held_.reset();
  drawSlide(rect, rect.corner.x + signWidth + inset, touch, value, range, shown);
  return onSign || (touch.focused && input_.confirm);
}

void Menu::tabs(const Rect& row, std::span<const char* const> labels, int& chosen) {
  const auto count = static_cast<int>(labels.size());
  const Touch touch = touchOf({row, true});
  const Rect first{row.corner, {(row.size.x + 8) / count - 8, row.size.y}};
  chosen = (chosen + touch.nudge + count) % count;
  for (int tab = 0; tab < count; ++tab) {
    if (clicked(first.beside(tab))) chosen = tab;
  }
  for (int tab = 0; tab < count; ++tab) {
    const Rect rect = first.beside(tab);
    if (tab == chosen) drawItemPlate(*canvas_, rect, touch.focused);
    canvas_->text(rect.centre(), labels[tab], Type::Figure, tab == chosen ? ink::white : ink::mist,
                  Align::Centre, 0.7);
    if (tab == chosen) underline(*canvas_, rect);
  }
}

/// For the item that was added last.
void Menu::drawSlide(const Rect& rect, double left, const Touch& touch, double& value,
                     const Range& range, std::string_view shown) {
  const int index = static_cast<int>(items_.size()) - 1;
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
  canvas_->plate({{left, y - 3}, {right - left, 6}}, ink::night);
  canvas_->plate({{left - 1, y - 3}, {knob - left + 1, 6}}, touch.focused ? ink::white : ink::teal);
  canvas_->plate({{knob - 5, y - 11}, {10, 22}}, ink::white);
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
