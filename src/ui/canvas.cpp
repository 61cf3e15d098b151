#include "heartline/ui/canvas.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include <imgui.h>

#include "convex.hpp"
#include "heartline/ui/imgui_versions.hpp"

namespace heartline {
namespace {

ImU32 packed(Ink ink) {
  const auto alpha = static_cast<ImU32>(std::lround(255 * std::clamp(ink.opacity, 0.0, 1.0)));
  return IM_COL32(ink.hex >> 16U & 0xffU, ink.hex >> 8U & 0xffU, ink.hex & 0xffU, alpha);
}

ImVec2 point(const Vec2& at) {
  return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

Vec2 windowSize() {
  return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

/// While it lives, the list draws with the blank texture.
class Untextured {
 public:
  Untextured(ImDrawList& list, const Fonts& fonts) : list_(list) {
    pushTexture(list_, fonts.blankTexture);
  }
  Untextured(const Untextured&) = delete;
  Untextured& operator=(const Untextured&) = delete;
  ~Untextured() { popTexture(list_); }

 private:
  ImDrawList& list_;
};

}  // namespace

Canvas::Canvas(const Fonts& fonts)
    : fonts_(fonts),
      list_(ImGui::GetBackgroundDrawList()),
      scale_(scaleFor(windowSize())),
      size_(windowSize() / scale_) {}

double Canvas::scaleFor(const Vec2& window) {
  return std::max(0.05, std::min(window.x / 960, window.y / 720));
}

void Canvas::text(const Vec2& at, std::string_view words, Type type, Ink colour, Align align,
                  double zoom, double widest) const {
  const double natural = widthOf(words, type);
  if (natural <= 0) return;
  zoom = std::min(zoom, widest / natural);
  ImFont* font = fonts_.font(type);
  const double height = Fonts::heightOf(type) * zoom;
  const ImFontGlyph& capital = glyphOf(*font, 'H');
  const double middle = (capital.Y0 + capital.Y1) / 2 / sizeOf(*font);
  const Vec2 corner = at - Vec2{natural * zoom * static_cast<int>(align) / 2, middle * height};
  list_->AddText(font, static_cast<float>(height * scale_), point(corner * scale_), packed(colour),
                 words.data(), words.data() + words.size());
}

void Canvas::callout(const Vec2& at, std::string_view words, Type type, Ink colour,
                     double zoom) const {
  const double widest = size_.x - 80;
  const Vec2 drop{0, 1 + Fonts::heightOf(type) * zoom / 28};
  for (const Vec2& edge : {drop + Vec2{1, 0}, Vec2{-1.1, -0.9}})
    text(at + edge, words, type, ink::night.faded(0.7 * std::pow(std::min(1.0, colour.opacity), 3)),
         Align::Centre, zoom, widest);
  text(at, words, type, colour, Align::Centre, zoom, widest);
}

double Canvas::widthOf(std::string_view words, Type type) const {
  const auto height = static_cast<float>(Fonts::heightOf(type));
  return fonts_.font(type)
      ->CalcTextSizeA(height, FLT_MAX, 0, words.data(), words.data() + words.size())
      .x;
}

std::vector<std::string_view> Canvas::wrapped(std::string_view words, Type type,
                                              double width) const {
  ImFont* font = fonts_.font(type);
  const auto scale = static_cast<float>(Fonts::heightOf(type) / sizeOf(*font));
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const char* end = font->CalcWordWrapPositionA(scale, words.data(), words.data() + words.size(),
                                                  static_cast<float>(width));
    lines.push_back(words.substr(0, std::max<std::ptrdiff_t>(1, end - words.data())));
    words.remove_prefix(std::min(words.size(), words.find_first_not_of(' ', lines.back().size())));
  }
  return lines;
}

void Canvas::panel(const Vec2& centre, const Vec2& size, Ink colour, double rounding) const {
  const Untextured untextured(*list_, fonts_);
  const ImVec2 low = point((centre - size / 2.0) * scale_);
  const ImVec2 high = point((centre + size / 2.0) * scale_);
  // ImGui 1.86 divides by zero on a corner that is rounded by next to nothing, as on a sliver.
  if (std::min(rounding * scale_, std::min(high.x - low.x, high.y - low.y) / 2.0 - 1) < 0.5)
    return list_->AddRectFilled(low, high, packed(colour));
  list_->PathRect(low, high, static_cast<float>(rounding * scale_));
  fillConvex(*list_, packed(colour));
}

void Canvas::disc(const Vec2& centre, double radius, Ink colour) const {
  const Untextured untextured(*list_, fonts_);
  const int sides = std::clamp(static_cast<int>(5 * std::sqrt(radius * scale_)), 8, 48);
  list_->PathArcTo(point(centre * scale_), static_cast<float>(radius * scale_), 0,
                   static_cast<float>(2 * pi), sides);
  fillConvex(*list_, packed(colour));
}

void Canvas::arrowhead(const Vec2& centre, double radius, Ink colour) const {
  const Untextured untextured(*list_, fonts_);
  for (const Vec2& corner : {Vec2{-0.6, -0.87}, Vec2{0.9, 0}, Vec2{-0.6, 0.87}})
    list_->PathLineTo(point((centre + radius * corner) * scale_));
  fillConvex(*list_, packed(colour));
}

void Canvas::heart(const Vec2& centre, double radius, Ink colour, bool filled) const {
  // A square on its corner with a half disc on each upper side. ImGui fills only convex shapes, so
  // each lobe is filled together with the square.
  const auto size = static_cast<float>(radius * scale_);
  const auto at = [&](double x, double y) {
    return point((centre + radius * Vec2{x, y}) * scale_);
  };
  const auto lobe = [&](double side) {
    const double start = side < 0 ? 0.75 * pi : 1.25 * pi;
    list_->PathArcTo(at(0.42 * side, -0.3), 0.594F * size, static_cast<float>(start),
                     static_cast<float>(start + pi), 10);
  };
  if (!filled) {
    lobe(-1);
    list_->_Path.pop_back();  // Both lobes hold the notch.
    lobe(1);
    list_->PathLineTo(at(0, 0.96));
    list_->PathStroke(packed(colour), ImDrawFlags_Closed, 0.14F * size);
    return;
  }
  const Untextured untextured(*list_, fonts_);
  lobe(-1);
  list_->PathLineTo(at(0.84, 0.12));
  list_->PathLineTo(at(0, 0.96));
  fillConvex(*list_, packed(colour));
  lobe(1);
  list_->PathLineTo(at(0, 0.96));
  list_->PathLineTo(at(-0.84, 0.12));
  fillConvex(*list_, packed(colour));
}

void Canvas::coin(const Vec2& centre, double radius) const {
  disc(centre, radius, {0xf09a10});
  disc(centre, 0.76 * radius, ink::gold);
  panel(centre, Vec2{0.26, 0.9} * radius, {0xfff0a0}, 0.13 * radius);
}

void Canvas::line(const Vec2& from, const Vec2& to, double width, Ink colour) const {
  list_->AddLine(point(from * scale_), point(to * scale_), packed(colour),
                 static_cast<float>(width * scale_));
}

void Canvas::medal(const Vec2& centre, double radius, int rank, bool won) const {
  constexpr std::array<Ink, 4> metals{{{0xd98a4e}, {0xd5deec}, ink::gold, ink::heart}};
  const Ink metal = won ? metals.at(rank) : Ink{0x8494b4, 0.45};
  if (rank == 3) return heart(centre, radius, metal, won);
  if (!won) {
    list_->AddCircle(point(centre * scale_), static_cast<float>(0.9 * radius * scale_),
                     packed(metal), 20, static_cast<float>(0.14 * radius * scale_));
    return;
  }
  disc(centre, radius, metal);
  disc(centre, 0.74 * radius, ink::night.faded(0.16));
  for (int pip = 0; pip <= rank; ++pip)
    panel(centre + Vec2{0.36 * radius * (pip - rank / 2.0), 0}, Vec2{0.2, 0.8} * radius,
          ink::night.faded(0.7), 0);
}

void Canvas::shade(double width) const {
  const Untextured untextured(*list_, fonts_);
  const ImU32 dark = packed(ink::night.faded(0.85));
  const ImU32 clear = packed(ink::night.faded(0));
  list_->AddRectFilledMultiColor({0, 0}, point(Vec2{width, size_.y} * scale_), dark, clear, clear,
                                 dark);
}

void Canvas::vignette(Ink colour) const {
  const Untextured untextured(*list_, fonts_);
  const ImU32 edge = packed(colour);
  const ImU32 clear = packed(colour.faded(0));
  const ImVec2 end = point(size_ * scale_);
  const float depth = 0.2F * end.y;
  list_->AddRectFilledMultiColor({0, 0}, {depth, end.y}, edge, clear, clear, edge);
  list_->AddRectFilledMultiColor({end.x - depth, 0}, end, clear, edge, edge, clear);
  list_->AddRectFilledMultiColor({0, 0}, {end.x, depth}, edge, edge, clear, clear);
  list_->AddRectFilledMultiColor({0, end.y - depth}, end, clear, clear, edge, edge);
}

void Canvas::prompts(const Vec2& centre, std::span<const Prompt> row, double opacity) const {
  layOut(centre - Vec2{widthOf(row) / 2, 0}, row, opacity);
}

double Canvas::widthOf(std::span<const Prompt> row) const {
  return layOut({0, 0}, row, 0);
}

double Canvas::layOut(Vec2 at, std::span<const Prompt> row, double opacity) const {
  constexpr double keyHeight = 30;
  constexpr double gap = 30;
  const double start = at.x;
  for (const Prompt& prompt : row) {
    for (std::string_view rest = prompt.keys; !rest.empty();) {
      const std::string_view key = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(rest.size(), key.size() + 1));
      const double width = std::max(keyHeight, widthOf(key, Type::Small) + 16);
      const Vec2 centre = at + Vec2{width / 2, 0};
      panel(centre + Vec2{0, 2}, {width, keyHeight}, Ink{0x8494b4, opacity}, 7);
      panel(centre - Vec2{0, 1}, {width, keyHeight - 2}, ink::white.faded(opacity), 7);
      text(centre - Vec2{0, 1}, key, Type::Small, ink::night.faded(opacity), Align::Centre);
      at.x += width + 5;
    }
    text(at + Vec2{5, 0}, prompt.action, Type::Body, ink::white.faded(opacity), Align::Left);
    at.x += 5 + widthOf(prompt.action, Type::Body) + gap;
  }
  return at.x - gap - start;
}

}  // namespace heartline
