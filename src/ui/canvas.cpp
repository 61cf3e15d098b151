#include "heartline/ui/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui.h>

#include "heartline/ui/imgui_versions.hpp"
#include "paint.hpp"

namespace heartline {
namespace {

Vec2 windowSize() {
  return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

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
  const double height = heightOf(type) * zoom;
  const ImFontGlyph& capital = glyphOf(*font, 'H');
  const double middle = (capital.Y0 + capital.Y1) / 2 / sizeOf(*font);
  const Vec2 corner = at - Vec2{natural * zoom * static_cast<int>(align) / 2, middle * height};
  list_->AddText(font, static_cast<float>(height * scale_), imPoint(corner * scale_),
                 imColour(colour), words.data(), words.data() + words.size());
}

void Canvas::label(const Vec2& at, std::string_view words, Type type, Ink colour, Align align,
                   double zoom, double widest) const {
  const double edge = 0.9 + heightOf(type) * zoom / 50;
  // It fades sooner than the letters, which would otherwise turn grey over it.
  const Ink dark = ink::night.faded(std::pow(std::min(1.0, colour.opacity), 3));
  for (const Vec2& way : {Vec2{-1, -0.8}, Vec2{1, -0.8}, Vec2{0, 1.6}})
    text(at + edge * way, words, type, dark, align, zoom, widest);
  text(at, words, type, colour, align, zoom, widest);
}

void Canvas::callout(const Vec2& at, std::string_view words, Type type, Ink colour,
                     double zoom) const {
  label(at, words, type, colour, Align::Centre, zoom, size_.x - 80);
}

void Canvas::shout(const Vec2& at, std::string_view words, Type type, Ink top, Ink bottom,
                   double zoom) const {
  const int first = list_->VtxBuffer.Size;
  text(at, words, type, ink::white, Align::Centre, zoom);
  shadeFrom(*list_, first, top, bottom, {0, 1});
  for (ImDrawVert& vertex : verticesFrom(*list_, first))
    vertex.pos.x += static_cast<float>(forwardLean * (at.y * scale_ - vertex.pos.y));
}

void Canvas::sticker(const Vec2& at, std::string_view words, Type type, Ink top, Ink bottom,
                     Align align, double zoom, double widest) const {
  const double edge = 1.1 + heightOf(type) * zoom / 26;
  const int first = list_->VtxBuffer.Size;
  for (const Vec2& way : {Vec2{-0.85, -0.8}, {0.85, -0.8}, {-0.85, 1.4}, {0.85, 1.4}})
    text(at + edge * way, words, type, ink::night, align, zoom, widest);
  // Big letters would show the notches between those.
  for (int side = -1; type == Type::Title && side <= 1; side += 2)
    text(at + edge * Vec2{1.1 * side, 0.3}, words, type, ink::night, align, zoom, widest);
  const int face = list_->VtxBuffer.Size;
  text(at, words, type, ink::white, align, zoom, widest);
  shadeFrom(*list_, face, top, bottom, {0, 1});
  for (ImDrawVert& vertex : verticesFrom(*list_, first))
    vertex.pos.x += static_cast<float>(forwardLean * (at.y * scale_ - vertex.pos.y));
}

double Canvas::widthOf(std::string_view words, Type type) const {
  fonts_.need(words);
  const auto height = static_cast<float>(heightOf(type));
  return fonts_.font(type)
      ->CalcTextSizeA(height, FLT_MAX, 0, words.data(), words.data() + words.size())
      .x;
}

std::vector<std::string_view> Canvas::wrapped(std::string_view words, Type type,
                                              double width) const {
  ImFont* font = fonts_.font(type);
  const auto scale = static_cast<float>(heightOf(type) / sizeOf(*font));
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const char* end = font->CalcWordWrapPositionA(scale, words.data(), words.data() + words.size(),
                                                  static_cast<float>(width));
    std::size_t length = std::max<std::ptrdiff_t>(1, end - words.data());
    // ImGui also breaks after a full stop or a comma, which would part a file's name or a number.
    const std::size_t space = words.rfind(' ', length);
    if (length < words.size() && space != std::string_view::npos && space > 0) length = space;
    lines.push_back(words.substr(0, length));
    words.remove_prefix(std::min(words.size(), words.find_first_not_of(' ', lines.back().size())));
  }
  return lines;
}

void Canvas::prompts(const Vec2& centre, std::span<const Prompt> row, double opacity) const {
  layOut(centre - Vec2{widthOf(row) / 2, 0}, row, opacity);
}

double Canvas::widthOf(std::span<const Prompt> row) const {
  return layOut({0, 0}, row, 0);
}

double Canvas::layOut(Vec2 at, std::span<const Prompt> row, double opacity) const {
  constexpr double keyHeight = 26;
  constexpr double gap = 30;
  const double start = at.x;
  for (const Prompt& prompt : row) {
    for (std::string_view rest = prompt.keys; !rest.empty();) {
      const std::string_view key = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(rest.size(), key.size() + 1));
      const double width = std::max(keyHeight, widthOf(key, Type::Small) + 16);
      const Vec2 centre = at + Vec2{width / 2, 0};
      panel(centre, {width, keyHeight}, ink::white.faded(opacity), 6);
      text(centre, key, Type::Small, ink::night.faded(opacity), Align::Centre);
      at.x += width + 5;
    }
    text(at + Vec2{5, 0}, prompt.action, Type::Body, ink::white.faded(opacity), Align::Left);
    at.x += 5 + widthOf(prompt.action, Type::Body) + gap;
  }
  return at.x - gap - start;
}

}  // namespace heartline
