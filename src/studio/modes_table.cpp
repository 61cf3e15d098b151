#include "modes_table.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "track_panel.hpp"
#include "widgets.hpp"

namespace heartline {

std::vector<ModeRow> compareModes(const Ride& ride) {
  std::vector<ModeRow> rows;
  for (const auto& [mode, name] : frameModes) {
    if (mode == FrameMode::Authored && ride.course.ups.empty()) continue;
    Ride other = ride;
    FrameSettings settings = ride.course.frames;
    settings.mode = mode;
    other.course.rolls = rollsForMode(ride.course, ride.course, mode);
    reframe(other, settings);
    const Report report = check(other);
    rows.push_back({mode, report.figures, report.ok()});
  }
  return rows;
}

std::optional<FrameMode> drawModesTable(const std::vector<ModeRow>& rows, FrameMode current) {
  if (!ImGui::BeginTable("modes", 6, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_RowBg))
    return std::nullopt;
  for (const char* heading :
       {"mode", "least\nup.y", "roll\n°/m", "level\nlean", "lateral\ng", "fair"}) {
    ImGui::TableNextColumn();
    ImGui::TextDisabled("%s", heading);
  }
  std::optional<FrameMode> clicked;
  for (const auto& [mode, figures, fair] : rows) {
    ImGui::TableNextColumn();
    if (ImGui::Selectable(nameOf(frameModes, mode), mode == current,
                          ImGuiSelectableFlags_SpanAllColumns))
      clicked = mode;
    for (const std::string& cell :
         {fmt::format("{:.2f}", figures.minUpY), fmt::format("{:.1f}", figures.maxRollRate),
          fmt::format("{:.0f}°", figures.maxLevelLean),
          fmt::format("{:.1f}", figures.maxLateralG)}) {
      ImGui::TableNextColumn();
      ImGui::TextUnformatted(cell.c_str());
    }
    ImGui::TableNextColumn();
    ImGui::TextColored(fair ? good : bad, "%s", fair ? "yes" : "no");
  }
  ImGui::EndTable();
  return clicked;
}

}  // namespace heartline
