// Buttons and sliders that work by keyboard, mouse or gamepad alone.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/player/bindings.hpp"
#include "heartline/ui/canvas.hpp"

namespace heartline {

/// One thing that the player has done, from any device.
struct MenuInput {
  glm::ivec2 move{0};  ///< y is down.
  bool confirm = false;
  bool back = false;
  std::optional<int> digit{};
  std::optional<Vec2> pointer{};  ///< In window points, when it has moved or clicked.
  bool click = false;
  bool drag = false;  ///< The pointer has moved with its button held.
};

struct Range {
  double low;
  double high;
  double step;
};

/// A screen calls for its items afresh each frame, between `begin` and `end`. The arrows move the
/// focus to the nearest item that way.
class Menu {
 public:
  /// For a new screen. The first item has the focus.
  void reset() {
    focus_ = 0;
    held_.reset();
  }
  void begin(const Canvas& canvas, const MenuInput& input);
  /// What should be heard.
  enum class Feedback { None, Moved, Chose };
  Feedback end();

  const MenuInput& input() const { return input_; }
  bool clicked(const Rect& rect) const { return input_.click && pointsAt(rect); }

  /// `chosen` marks the one of a set that is in force.
  bool button(const Rect& rect, std::string_view label, bool chosen = false);
  /// A button with its label on the left and a remark on the right.
  bool entry(const Rect& rect, std::string_view label, std::string_view remark);
  void toggle(const Rect& rect, std::string_view label, bool& value);
  void slider(const Rect& rect, std::string_view label, double& value, const Range& range,
              std::string_view shown);
  /// Returns -1, 0 or 1.
  int stepper(const Rect& rect, std::string_view label, std::string_view shown);
  /// One item, in which left and right go from tab to tab.
  void tabs(const Rect& row, std::span<const char* const> labels, int& chosen);
  /// A recording's place, with a sign to play or pause it; returns whether that was pressed. Left
  /// and right always seek, so up and down go through the screen's items in order.
  bool timeline(const Rect& rect, bool playing, double& value, const Range& range,
                std::string_view shown);

 private:
  struct Item {
    Rect rect;
    bool slides;  ///< Left and right change its value.
  };
  struct Touch {
    bool pressed;
    int nudge;
    Ink ink;  ///< For what is drawn on it.
    bool focused;
  };

  bool pointsAt(const Rect& rect) const { return input_.pointer && rect.holds(*input_.pointer); }
  Touch touchOf(const Item& item);
  void drawSlide(const Rect& rect, double left, const Touch& touch, double& value,
                 const Range& range, std::string_view shown);
  Touch add(const Item& item, std::string_view label);
  void moveFocus();

  const Canvas* canvas_ = nullptr;
  MenuInput input_;
  std::vector<Item> items_;
  bool inOrder_ = false;
  int focus_ = 0;
  std::optional<int> held_;  ///< The item that the pointer last went down on.
  Feedback feedback_ = Feedback::None;
};

/// What the keys and buttons are called, so that prompts match the device in the player's hands.
struct KeyNames {
  Device device = Device::Keyboard;
  Bindings bindings{};
  std::function<std::string(Device, int code)> name{};

  std::string of(Action action) const {
    const auto [first, second] = bindings.of(device).at(static_cast<std::size_t>(action));
    return name(device, first == unbound ? second : first);
  }
  std::string confirm() const { return device == Device::Keyboard ? "Enter" : name(device, 0); }
  /// The two that move through a menu. SDL has the keys at 80 and 79, and the buttons at 13 and 14.
  std::string sideways() const {
    const bool keys = device == Device::Keyboard;
    return name(device, keys ? 80 : 13) + " " + name(device, keys ? 79 : 14);
  }
  std::string back() const { return device == Device::Keyboard ? "Esc" : name(device, 1); }
};

/// What every screen draws with.
struct Ui {
  const Canvas& canvas;
  Menu& menu;
  const KeyNames& keys;
};

}  // namespace heartline
