#include "graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "heartline/proof/rideable.hpp"

namespace heartline {
namespace {

/// Red, where `check` would warn.
void drawLimits(const Graph& graph, Measure measure) {
  if (measure != Measure::Normal && measure != Measure::Lateral) return;
  const Vec2 limits =
      measure == Measure::Normal ? Vec2{leastNormal, mostNormal} : Vec2{-mostLateral, mostLateral};
  const auto band = [&](float from, float to) {
    if (from < to)
      ImGui::GetWindowDrawList()->AddRectFilled({graph.axis.x(graph.axis.shown.x), from},
                                                {graph.axis.x(graph.axis.shown.y), to},
                                                IM_COL32(255, 60, 80, 48));
  };
  band(graph.top, graph.y(limits.y));
  band(graph.y(limits.x), graph.top + graph.height);
}

void drawScale(const Graph& graph, const Unit& unit) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto left = static_cast<float>(graph.axis.left);
  const double step = roundStepOver(px(15) * graph.valueAPoint() * unit.factor);
  for (auto i = static_cast<int>(std::ceil(graph.range.x * unit.factor / step));
       i * step <= graph.range.y * unit.factor; ++i) {
    const float y = graph.y(i * step / unit.factor);
    list.AddLine({left, y}, {graph.axis.x(graph.axis.shown.y), y},
                 i == 0 ? faintInk : IM_COL32(255, 255, 255, 18));
    const std::string figure = fmt::format("{:g}", i * step);
    const float size = 0.8F * ImGui::GetFontSize();
    list.AddText(nullptr, size,
                 {left - 0.8F * ImGui::CalcTextSize(figure.c_str()).x - px(3),
                  std::clamp(y - size / 2, graph.top - 1, graph.top + graph.height - size + 1)},
                 quietInk, figure.c_str());
  }
}

}  // namespace

ImU32 colourOf(Measure measure) {
  constexpr ImU32 green = IM_COL32(110, 230, 130, 255);
  constexpr ImU32 rose = IM_COL32(255, 130, 150, 255);
  constexpr std::array<ImU32, measureNames.size()> colours{green,
                                                           rose,
                                                           IM_COL32(90, 210, 240, 255),
                                                           IM_COL32(255, 205, 80, 255),
                                                           IM_COL32(200, 160, 255, 255),
                                                           green,
                                                           green,
                                                           IM_COL32(255, 165, 90, 255),
                                                           rose};
  return colours.at(static_cast<std::size_t>(measure));
}

void drawTrace(const Graph& graph, const Plot& plot, double length, ImU32 colour) {
  const auto count = static_cast<double>(plot.columns.size());
  const auto columnAt = [&](double distance) {
    return static_cast<std::size_t>(std::clamp(distance / length * count, 0.0, count));
  };
  const std::size_t end = columnAt(graph.axis.shown.y + length / count);
  // Where several columns share a point of the window, the line visits their least and greatest.
  const auto stride =
      static_cast<std::size_t>(1 + 1.5 * graph.axis.metresAPoint() * count / length);
  std::vector<ImVec2> line;
  for (std::size_t i = columnAt(graph.axis.shown.x); i < end; i += stride) {
    Vec2 extent = plot.columns[i];
    for (std::size_t k = i; k < std::min(end, i + stride); ++k)
      extent = {std::min(extent.x, plot.columns[k].x), std::max(extent.y, plot.columns[k].y)};
    const float x =
        graph.axis.x((static_cast<double>(i) + 0.5 * static_cast<double>(stride)) * length / count);
    line.emplace_back(x, graph.y((extent.x + extent.y) / 2));
    if (graph.y(extent.x) - graph.y(extent.y) > 6)
      ImGui::GetWindowDrawList()->AddLine({x, graph.y(extent.x)}, {x, graph.y(extent.y)}, colour);
  }
  ImGui::GetWindowDrawList()->AddPolyline(line.data(), static_cast<int>(line.size()), colour, 0,
                                          px(1.7));
}

void drawGraph(const Graph& graph, const Plot& plot, const Ride& ride, double cursor, float gutter,
               const Units& units) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Unit unit = unitOf(plot.measure, units);
  const ImVec2 low{graph.axis.x(graph.axis.shown.x), graph.top};
  const ImVec2 high{graph.axis.x(graph.axis.shown.y), graph.top + graph.height};
  list.AddRectFilled(low, high, IM_COL32(255, 255, 255, 12));
  drawLimits(graph, plot.measure);
  drawScale(graph, unit);
  list.PushClipRect(low, high, true);
  drawTrace(graph, plot, ride.curve.length(), colourOf(plot.measure));
  list.PopClipRect();

  const float line = ImGui::GetFontSize();
  const bool stacked = gutter < px(130);
  const float y = graph.top + graph.height / 2 - (stacked ? line : line / 2);
  const double value = roundedTo(unit.factor * measureAt(ride, plot.measure, cursor), 100);
  list.AddText({low.x - gutter, y}, colourOf(plot.measure), nameOf(measureNames, plot.measure));
  list.AddText({low.x - gutter + (stacked ? 0 : px(64)), y + (stacked ? line : 0)}, IM_COL32_WHITE,
               fmt::format("{:.{}f} {}", value, std::abs(value) < 10 ? 2 : 0, unit.name).c_str());
}

}  // namespace heartline
