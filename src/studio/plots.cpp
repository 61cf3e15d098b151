#include "heartline/studio/plots.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>
#include <fmt/format.h>
#include <imgui.h>

#include "widgets.hpp"

namespace heartline {
namespace {

constexpr std::size_t columnCount = 400;

/// Samples the plot's value along the ride, and widens its range to hold it.
Plot measured(Plot plot, const Ride& ride) {
  const std::size_t perColumn = 1 + ride.track.line.size() / columnCount;
  const double step = ride.curve.length() / static_cast<double>(columnCount * perColumn);
  for (std::size_t column = 0; column < columnCount; ++column) {
    Vec2 extent{HUGE_VAL, -HUGE_VAL};
    for (std::size_t i = column * perColumn; i <= (column + 1) * perColumn; ++i) {
      const double value = measureAt(ride, plot.measure, static_cast<double>(i) * step);
      extent = {std::min(extent.x, value), std::max(extent.y, value)};
    }
    plot.columns.push_back(extent);
    plot.range = {std::min(plot.range.x, extent.x), std::max(plot.range.y, extent.y)};
  }
  return plot;
}

void drawPlot(ImDrawList& list, const Strip& strip, const Plot& plot, ImU32 colour) {
  const auto height = [&](double value) {
    return 0.08 + 0.84 * (value - plot.range.x) / (plot.range.y - plot.range.x);
  };
  list.AddRectFilled(strip.at(0, 1), strip.at(1, 0), IM_COL32(255, 255, 255, 14));
  list.AddLine(strip.at(0, height(0)), strip.at(1, height(0)), IM_COL32(255, 255, 255, 50));
  const double thickness = 0.75 / strip.size.y;
  for (std::size_t i = 0; i < columnCount; ++i) {
    const auto along = static_cast<double>(i);
    list.AddRectFilled(strip.at(along / columnCount, height(plot.columns[i].y) + thickness),
                       strip.at((along + 1) / columnCount, height(plot.columns[i].x) - thickness),
                       colour);
  }
}

}  // namespace

std::vector<Plot> plotsOf(const Ride& ride) {
  std::vector<Plot> plots{{Measure::UpY, {}, {-1, 1}},
                          {Measure::RollRate, {}, {-2, 2}},
                          {Measure::Speed, {}, {0, 10}},
                          {Measure::Normal, {}, {0, 2}},
                          {Measure::Lateral, {}, {-1, 1}}};
  for (Plot& plot : plots) plot = measured(plot, ride);
  return plots;
}

std::optional<double> drawPlots(const std::vector<Plot>& plots, const Ride& ride,
                                const Findings& problems, double cursor) {
  constexpr std::array<ImU32, 5> colours{IM_COL32(110, 230, 130, 255), IM_COL32(255, 130, 150, 255),
                                         IM_COL32(90, 210, 240, 255), IM_COL32(255, 205, 80, 255),
                                         IM_COL32(200, 160, 255, 255)};
  constexpr double labels = 150;
  constexpr double scales = 84;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const Strip all{{corner.x + labels, corner.y},
                  {std::max(1.0, room.x - labels - scales), std::max(20.0F, room.y)}};
  const double length = ride.curve.length();
  cursor = std::min(cursor, length);

  const double pitch = all.size.y / static_cast<double>(plots.size());
  for (std::size_t i = 0; i < plots.size(); ++i) {
    const Plot& plot = plots[i];
    const Strip strip{all.corner + Vec2{0, pitch * static_cast<double>(i)},
                      {all.size.x, pitch - 3}};
    const ImU32 colour = colours.at(i);
    drawPlot(list, strip, plot, colour);
    const float y = strip.at(0, 0.5).y - ImGui::GetFontSize() / 2;
    const std::string value =
        fmt::format("{:.2f} {}", roundedTo(measureAt(ride, plot.measure, cursor), 100),
                    scaleOf(plot.measure).unit);
    const std::string range = fmt::format("{:.1f} to {:.1f}", plot.range.x, plot.range.y);
    list.AddText({corner.x, y}, colour, nameOf(measureNames, plot.measure));
    list.AddText({corner.x + 64, y}, IM_COL32_WHITE, value.c_str());
    list.AddText({strip.at(1, 0).x + 8, y}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 range.c_str());
  }
  const auto mark = [&](double distance, ImU32 colour) {
    list.AddLine(all.at(distance / length, 0), all.at(distance / length, 1), colour, 2);
  };
  for (const Finding& problem : problems) mark(problem.at, IM_COL32(255, 70, 80, 130));
  mark(cursor, IM_COL32_WHITE);

  ImGui::SetCursorScreenPos(all.at(0, 1));
  ImGui::InvisibleButton("scrub", {static_cast<float>(all.size.x), static_cast<float>(all.size.y)});
  if (!ImGui::IsItemActive()) return std::nullopt;
  return length * std::clamp((ImGui::GetMousePos().x - all.corner.x) / all.size.x, 0.0, 1.0);
}

}  // namespace heartline
