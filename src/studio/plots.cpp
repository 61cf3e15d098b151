#include "heartline/studio/plots.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>

#include "graph.hpp"

namespace heartline {

Plot plotOf(const Ride& ride, Measure measure) {
  constexpr std::size_t mostColumns = 4000;
  constexpr std::array<Vec2, measureNames.size()> leastRanges{
      {{-1, 1}, {-2, 2}, {0, 10}, {-2, 6}, {-2, 2}, {0, 2}, {0, 20}, {-90, 90}, {-100, 100}}};
  Plot plot{measure, {}, leastRanges.at(static_cast<std::size_t>(measure))};
  const std::size_t columns = std::clamp<std::size_t>(ride.track.line.spans(), 400, mostColumns);
  const std::size_t perColumn = 1 + (ride.track.line.spans() - 1) / columns;
  const double step = ride.curve.length() / static_cast<double>(columns * perColumn);
  double value = measureAt(ride, measure, 0);
  for (std::size_t column = 0; column < columns; ++column) {
    Vec2 extent{value};
    for (std::size_t i = 1; i <= perColumn; ++i) {
      value = measureAt(ride, measure, (static_cast<double>(column * perColumn + i) - 0.5) * step);
      extent = {std::min(extent.x, value), std::max(extent.y, value)};
    }
    plot.columns.push_back(extent);
    plot.range = {std::min(plot.range.x, extent.x), std::max(plot.range.y, extent.y)};
  }
  return plot;
}

std::vector<Plot> plotsOf(const Ride& ride) {
  std::vector<Plot> plots;
  for (const Measure measure :
       {Measure::UpY, Measure::RollRate, Measure::Speed, Measure::Normal, Measure::Lateral})
    plots.push_back(plotOf(ride, measure));
  return plots;
}

std::optional<double> drawPlots(const std::vector<Plot>& plots, const Ride& ride,
                                const Findings& problems, double cursor,
                                std::span<const Plot> pinned) {
  const float gutter = px(170);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room{std::max(1.0F, ImGui::GetContentRegionAvail().x - gutter),
                    std::max(100.0F, ImGui::GetContentRegionAvail().y)};
  const double length = ride.curve.length();
  const TrackAxis axis{corner.x + gutter, room.x, {0, length}};
  cursor = std::min(cursor, length);

  const float pitch = room.y / static_cast<float>(plots.size());
  for (std::size_t i = 0; i < plots.size(); ++i) {
    Graph graph{axis, corner.y + pitch * static_cast<float>(i), pitch - 3, plots[i].range};
    if (i < pinned.size()) {
      graph.range = {std::min(graph.range.x, pinned[i].range.x),
                     std::max(graph.range.y, pinned[i].range.y)};
      drawTrace(graph, pinned[i], length, IM_COL32(255, 255, 255, 170));
    }
    drawGraph(graph, plots[i], ride, cursor, gutter, {});
  }
  const auto mark = [&](double distance, ImU32 colour) {
    list.AddLine({axis.x(distance), corner.y}, {axis.x(distance), corner.y + room.y}, colour, 2);
  };
  for (const Finding& problem : problems) mark(problem.at, IM_COL32(255, 70, 80, 130));
  mark(cursor, IM_COL32_WHITE);

  ImGui::SetCursorScreenPos({corner.x + gutter, corner.y});
  ImGui::InvisibleButton("scrub", room);
  if (!ImGui::IsItemActive()) return std::nullopt;
  return std::clamp(axis.underMouse(), 0.0, length);
}

}  // namespace heartline
