#include "axis.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace heartline {

void steerAxis(const TrackAxis& axis, double length, std::optional<Vec2>& zoomed) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool panning = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (!ImGui::IsItemHovered() || (io.MouseWheel == 0 && !panning)) return;
  const double span = axis.shown.y - axis.shown.x;
  const double wanted = std::max(10.0, span * std::pow(0.8, io.MouseWheel));
  if (wanted >= length && io.MouseWheel <= 0) return zoomed.reset();
  const double from = axis.underMouse() - (axis.underMouse() - axis.shown.x) * wanted / span -
                      (panning ? io.MouseDelta.x * axis.metresAPoint() : 0);
  zoomed = std::clamp(from, 0.0, std::max(0.0, length - wanted / 2)) + Vec2{0, wanted};
}

double roundStepOver(double least) {
  const double decade = std::pow(10.0, std::floor(std::log10(least)));
  for (const double step : {1, 2, 5}) {
    if (step * decade >= least) return step * decade;
  }
  return 10 * decade;
}

void drawRuler(const TrackAxis& axis, float top, const Unit& unit) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const double step = roundStepOver(px(64) * axis.metresAPoint() * unit.factor);
  for (auto i = static_cast<int>(axis.shown.x * unit.factor / step);
       i * step <= axis.shown.y * unit.factor; ++i) {
    const float x = axis.x(i * step / unit.factor);
    list.AddLine({x, top + px(3)}, {x, top + px(16)}, faintInk);
    list.AddText({x + px(3), top}, quietInk, fmt::format("{:g} {}", i * step, unit.name).c_str());
  }
}

}  // namespace heartline
