// The canvas's shapes.
#include <algorithm>
#include <array>
#include <cmath>

#include <imgui.h>

#include "convex.hpp"
#include "heartline/ui/canvas.hpp"
#include "heartline/ui/imgui_versions.hpp"
#include "paint.hpp"

namespace heartline {
namespace {

/// While it lives, the list draws with the blank texture, if a shape of that size in points gains
/// more by it than the change of texture costs.
class Untextured {
 public:
  Untextured(ImDrawList& list, const Fonts& fonts, const Vec2& size)
      : list_(list), worthIt_(size.x * size.y > 2500) {
    if (worthIt_) pushTexture(list_, fonts.blankTexture);
  }
  Untextured(const Untextured&) = delete;
  Untextured& operator=(const Untextured&) = delete;
  ~Untextured() {
    if (worthIt_) popTexture(list_);
  }

 private:
  ImDrawList& list_;
  bool worthIt_;
};

/// ImGui draws a line of a whole width with a third of the triangles.
void strokePath(ImDrawList& list, Ink colour, double width, ImDrawFlags flags = 0) {
  list.PathStroke(imColour(colour), flags, static_cast<float>(std::max(1.0, std::round(width))));
}

}  // namespace

void Canvas::panel(const Vec2& centre, const Vec2& size, Ink colour, double rounding) const {
  const Untextured untextured(*list_, fonts_, size * scale_);
  const ImVec2 low = imPoint((centre - size / 2.0) * scale_);
  const ImVec2 high = imPoint((centre + size / 2.0) * scale_);
  // ImGui 1.86 divides by zero on a corner that is rounded by next to nothing, as on a sliver.
  if (std::min(rounding * scale_, std::min(high.x - low.x, high.y - low.y) / 2.0 - 1) < 0.5)
    return list_->AddRectFilled(low, high, imColour(colour));
  list_->PathRect(low, high, static_cast<float>(rounding * scale_));
  fillConvex(*list_, imColour(colour));
}

void Canvas::disc(const Vec2& centre, double radius, Ink colour) const {
  const Untextured untextured(*list_, fonts_, Vec2{2 * radius * scale_});
  const int sides = std::clamp(static_cast<int>(5 * std::sqrt(radius * scale_)), 8, 48);
  list_->PathArcTo(imPoint(centre * scale_), static_cast<float>(radius * scale_), 0,
                   static_cast<float>(2 * pi), sides);
  fillConvex(*list_, imColour(colour));
}

void Canvas::arrowhead(const Vec2& centre, double radius, Ink colour) const {
  for (const Vec2& corner : {Vec2{-0.6, -0.87}, Vec2{0.9, 0}, Vec2{-0.6, 0.87}})
    list_->PathLineTo(imPoint((centre + radius * corner) * scale_));
  fillConvex(*list_, imColour(colour));
}

void Canvas::heart(const Vec2& centre, double radius, Ink colour, bool filled) const {
  // A square on its corner with a half disc on each upper side. ImGui fills only convex shapes, so
  // each lobe is filled together with the square.
  const auto size = static_cast<float>(radius * scale_);
  const auto at = [&](double x, double y) {
    return imPoint((centre + radius * Vec2{x, y}) * scale_);
  };
  const auto lobe = [&](double side) {
    const double start = side < 0 ? 0.75 * pi : 1.25 * pi;
    list_->PathArcTo(at(0.42 * side, -0.3), 0.594F * size, static_cast<float>(start),
                     static_cast<float>(start + pi), size < 22 ? 6 : 10);
  };
  if (!filled) {
    lobe(-1);
    list_->_Path.pop_back();  // Both lobes hold the notch.
    lobe(1);
    list_->PathLineTo(at(0, 0.96));
    strokePath(*list_, colour, 0.14 * size, ImDrawFlags_Closed);
    return;
  }
  lobe(-1);
  list_->PathLineTo(at(0.84, 0.12));
  list_->PathLineTo(at(0, 0.96));
  fillConvex(*list_, imColour(colour));
  lobe(1);
  list_->PathLineTo(at(0, 0.96));
  list_->PathLineTo(at(-0.84, 0.12));
  fillConvex(*list_, imColour(colour));
}

void Canvas::coin(const Vec2& centre, double radius) const {
  disc(centre, radius, ink::gold);
  disc(centre, 0.76 * radius, {0xf09a10});
  heart(centre, 0.5 * radius, {0xfff8d0}, true);
}

void Canvas::line(const Vec2& from, const Vec2& to, double width, Ink colour) const {
  list_->AddLine(imPoint(from * scale_), imPoint(to * scale_), imColour(colour),
                 static_cast<float>(width * scale_));
}

void Canvas::medal(const Vec2& centre, double radius, int rank, bool won) const {
  constexpr std::array<Ink, 4> metals{{{0xd98a4e}, {0xd5deec}, ink::gold, ink::heart}};
  const Ink metal = won ? metals.at(rank) : ink::slate.faded(0.55);
  if (rank == 3) return heart(centre, radius, metal, won);
  if (!won) {
    list_->AddCircle(imPoint(centre * scale_), static_cast<float>(0.9 * radius * scale_),
                     imColour(metal), 20, static_cast<float>(0.14 * radius * scale_));
    return;
  }
  disc(centre, radius, metal);
  disc(centre, 0.74 * radius, ink::night.faded(0.16));
  for (int pip = 0; pip <= rank; ++pip)
    panel(centre + Vec2{0.36 * radius * (pip - rank / 2.0), 0}, Vec2{0.2, 0.8} * radius,
          ink::night.faded(0.7), 0);
}

void Canvas::shade(double width) const {
  const auto band = [&](double from, double to, Ink top, Ink bottom) {
    const double slant = forwardLean * size_.y / 2;
    polygon(std::array{Vec2{from < 0 ? from : from + slant, -1}, Vec2{to + slant, -1},
                       Vec2{to, size_.y + 1}, Vec2{from, size_.y + 1}},
            top, bottom, {0, 1});
  };
  shaded_ = std::clamp(width / size_.x, shaded_, 1.0);
  band(-1, width + 1, {0x1c2450}, {0x0c1026});
  band(width, width + 7, {0xff7a59}, ink::crimson);
}

void Canvas::vignette(Ink colour) const {
  const Untextured untextured(*list_, fonts_, size_ * scale_);
  const ImU32 edge = imColour(colour);
  const ImU32 clear = imColour(colour.faded(0));
  const ImVec2 end = imPoint(size_ * scale_);
  const float depth = 0.11F * end.y;
  list_->AddRectFilledMultiColor({0, 0}, {depth, end.y}, edge, clear, clear, edge);
  list_->AddRectFilledMultiColor({end.x - depth, 0}, end, clear, edge, edge, clear);
  list_->AddRectFilledMultiColor({0, 0}, {end.x, depth}, edge, edge, clear, clear);
  list_->AddRectFilledMultiColor({0, end.y - depth}, end, clear, clear, edge, edge);
}

void Canvas::polygon(std::span<const Vec2> corners, Ink from, Ink to, const Vec2& way) const {
  Vec2 low{HUGE_VAL};
  Vec2 high{-HUGE_VAL};
  for (const Vec2& corner : corners) {
    low = glm::min(low, corner);
    high = glm::max(high, corner);
  }
  const Untextured untextured(*list_, fonts_, (high - low) * scale_);
  const int first = list_->VtxBuffer.Size;
  for (const Vec2& corner : corners) list_->PathLineTo(imPoint(corner * scale_));
  fillConvex(*list_, IM_COL32_WHITE);
  shadeFrom(*list_, first, from, to, way);
}

void Canvas::plate(const Rect& rect, Ink left, Ink right) const {
  const Vec2 lean{forwardLean * rect.size.y / 2, 0};
  polygon(std::array{rect.at(0, 0) + lean, rect.at(1, 0) + lean, rect.at(1, 1) - lean,
                     rect.at(0, 1) - lean},
          left, right, {1, 0});
}

void Canvas::stroke(std::span<const Vec2> path, double width, Ink colour) const {
  for (std::size_t i = 0; i < path.size(); ++i) {
    list_->PathLineTo(imPoint(path[i] * scale_));
    // ImGui would draw a sharp corner out into a spike, so there the line starts again.
    const bool last = i + 1 == path.size();
    if (!last && (i == 0 || glm::dot(path[i] - path[i - 1], path[i + 1] - path[i]) >= 0)) continue;
    strokePath(*list_, colour, width * scale_);
    if (last) return;
    if (width > 3) disc(path[i], width / 2, colour);
    list_->PathLineTo(imPoint(path[i] * scale_));
  }
}

void Canvas::arc(const Vec2& centre, double radius, double from, double to, double width,
                 Ink colour) const {
  if (std::abs(to - from) < 0.01) return;
  const int sides = 1 + static_cast<int>(0.8 * std::abs(to - from) * std::sqrt(radius * scale_));
  list_->PathArcTo(imPoint(centre * scale_), static_cast<float>(radius * scale_),
                   static_cast<float>(from - pi / 2), static_cast<float>(to - pi / 2), sides);
  strokePath(*list_, colour, width * scale_);
}

void Canvas::area(std::span<const Vec2> path, double floor, Ink top, Ink bottom) const {
  const int first = list_->VtxBuffer.Size;
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  for (std::size_t i = 1; i < path.size(); ++i) {
    list_->PrimReserve(6, 4);
    list_->PrimQuadUV(imPoint(path[i - 1] * scale_), imPoint(path[i] * scale_),
                      imPoint(Vec2{path[i].x, floor} * scale_),
                      imPoint(Vec2{path[i - 1].x, floor} * scale_), blank, blank, blank, blank,
                      IM_COL32_WHITE);
  }
  shadeFrom(*list_, first, top, bottom, {0, 1});
}

}  // namespace heartline
