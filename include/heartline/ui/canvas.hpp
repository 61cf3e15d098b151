// Flat drawing for the HUD and menus, in units that scale with the window.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/track/geometry.hpp"
#include "heartline/ui/fonts.hpp"
#include "heartline/words/units.hpp"

struct ImDrawList;

namespace heartline {

struct Ink {
  std::uint32_t hex = 0xffffff;  ///< 0xRRGGBB.
  double opacity = 1;

  constexpr Ink faded(double share) const { return {hex, opacity * share}; }
};

namespace ink {
inline constexpr Ink white{0xffffff};
inline constexpr Ink cream{0xffe9a8};
inline constexpr Ink mist{0xb9c6dc};
inline constexpr Ink night{0x141c33};
inline constexpr Ink glass{0x141c33, 0.72};
inline constexpr Ink heart{0xff4d63};
inline constexpr Ink gold{0xffcb2e};
inline constexpr Ink teal{0x2fd6df};
inline constexpr Ink card{0x141c33, 0.92};
inline constexpr Ink violet{0xc89bff};
inline constexpr Ink slate{0x8494b4};
inline constexpr Ink crimson{0xd81b55};
}  // namespace ink

struct Rect {
  Vec2 corner;
  Vec2 size;

  /// The point at those shares of the width and the height.
  Vec2 at(double across, double down) const { return corner + size * Vec2{across, down}; }
  Vec2 centre() const { return at(0.5, 0.5); }
  bool holds(const Vec2& point) const { return glm::clamp(point, corner, corner + size) == point; }
  /// The same size, that many places on in a column or a row.
  Rect below(int places, double gap = 8) const {
    return {corner + Vec2{0, places * (size.y + gap)}, size};
  }
  Rect beside(int places, double gap = 8) const {
    return {corner + Vec2{places * (size.x + gap), 0}, size};
  }
};

enum class Align { Left, Centre, Right };

/// At least 960 by 720 units, with y down. It draws beneath every ImGui window.
class Canvas {
 public:
  explicit Canvas(const Fonts& fonts);

  Units units{};  ///< For the lengths and speeds that are written on it.

  /// Window points to a unit.
  static double scaleFor(const Vec2& window);

  const Vec2& size() const { return size_; }
  Vec2 centre() const { return size_ / 2.0; }
  Vec2 fromWindow(const Vec2& points) const { return points / scale_; }

  /// `at.y` is the middle of the capitals. Text wider than `widest` shrinks to fit.
  void text(const Vec2& at, std::string_view words, Type type, Ink colour, Align align,
            double zoom = 1, double widest = 1e6) const;
  /// A centred `label`.
  void callout(const Vec2& at, std::string_view words, Type type, Ink colour,
               double zoom = 1) const;
  double heightOf(Type type) const { return fonts_.shownHeightOf(type); }
  double widthOf(std::string_view words, Type type) const;
  /// The words in lines of that width at most. Only a word longer than a line is parted.
  std::vector<std::string_view> wrapped(std::string_view words, Type type, double width) const;

  void panel(const Vec2& centre, const Vec2& size, Ink colour, double rounding) const;
  void panel(const Rect& rect, Ink colour, double rounding) const {
    panel(rect.centre(), rect.size, colour, rounding);
  }
  void line(const Vec2& from, const Vec2& to, double width, Ink colour) const;
  void disc(const Vec2& centre, double radius, Ink colour) const;
  /// It points to the right.
  void arrowhead(const Vec2& centre, double radius, Ink colour) const;
  void heart(const Vec2& centre, double radius, Ink colour, bool filled) const;
  void coin(const Vec2& centre, double radius) const;
  /// `rank` counts from 0. Each has its own number of pips as well as its own colour.
  void medal(const Vec2& centre, double radius, int rank, bool won) const;
  /// Covers the left of the picture, for text to stand on. It leans out beyond `width`.
  void shade(double width) const;
  /// The share of the picture's width that `shade` has covered.
  double shaded() const { return shaded_; }
  /// Colour that creeps in from the window's edges.
  void vignette(Ink colour) const;

  /// Some keys and what they do.
  struct Prompt {
    std::string keys;  ///< Separated by spaces.
    std::string_view action;
  };
  /// A centred row of prompts.
  void prompts(const Vec2& centre, std::span<const Prompt> row, double opacity = 1) const;
  double widthOf(std::span<const Prompt> row) const;

  /// Text with a dark edge, which reads over snow as well as over the night.
  void label(const Vec2& at, std::string_view words, Type type, Ink colour, Align align,
             double zoom = 1, double widest = 1e6) const;
  /// As `shout`, with a thick dark line round it.
  void sticker(const Vec2& at, std::string_view words, Type type, Ink top, Ink bottom, Align align,
               double zoom = 1, double widest = 1e6) const;
  /// Centred text that leans as a plate does, and runs from one colour down to another.
  void shout(const Vec2& at, std::string_view words, Type type, Ink top, Ink bottom,
             double zoom = 1) const;
  /// Convex and clockwise. Its colour changes along `way`.
  void polygon(std::span<const Vec2> corners, Ink from, Ink to, const Vec2& way) const;
  /// A rectangle that leans forward, coloured from left to right.
  void plate(const Rect& rect, Ink left, Ink right) const;
  void plate(const Rect& rect, Ink colour) const { plate(rect, colour, colour); }
  void stroke(std::span<const Vec2> path, double width, Ink colour) const;
  /// In radians, clockwise from the top.
  void arc(const Vec2& centre, double radius, double from, double to, double width,
           Ink colour) const;
  /// Fills from a path that runs left to right, down to the height `floor`.
  void area(std::span<const Vec2> path, double floor, Ink top, Ink bottom) const;

 private:
  /// Draws the row from `at` when `opacity` is above 0, and returns its width.
  double layOut(Vec2 at, std::span<const Prompt> row, double opacity) const;

  const Fonts& fonts_;
  ImDrawList* list_;
  double scale_;
  Vec2 size_;
  mutable double shaded_ = 0;
};

}  // namespace heartline
