// The distance along the track, as the timeline and the graphs lay it across the window.
#pragma once

#include <optional>

#include "heartline/words/units.hpp"
#include "widgets.hpp"

namespace heartline {

struct TrackAxis {
  double left;  ///< In window points.
  double width;
  Vec2 shown;  ///< Metres.

  float x(double distance) const {
    return static_cast<float>(left + width * (distance - shown.x) / (shown.y - shown.x));
  }
  double metresAPoint() const { return (shown.y - shown.x) / width; }
  double underMouse() const { return shown.x + (ImGui::GetMousePos().x - left) * metresAPoint(); }
};

/// For the item just drawn: the wheel zooms about the mouse, and a right or middle drag pans.
void steerAxis(const TrackAxis& axis, double length, std::optional<Vec2>& zoomed);

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStepOver(double least);

void drawRuler(const TrackAxis& axis, float top, const Unit& unit);

}  // namespace heartline
