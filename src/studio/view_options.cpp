#include "view_options.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

#include "widgets.hpp"

namespace heartline {
namespace {

void drawLegend(Measure measure, const Unit& unit) {
  constexpr int steps = 24;
  const Scale scale = scaleOf(measure);
  const Strip bar{fromImGui(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, 8}};
  for (int i = 0; i < steps; ++i) {
    const glm::vec3 shown = glm::pow(rampColour((i + 0.5) / steps), Colour{1 / 2.2});
    ImGui::GetWindowDrawList()->AddRectFilled(bar.at(1.0 * i / steps, 1),
                                              bar.at((i + 1.0) / steps, 0),
                                              ImGui::GetColorU32({shown.r, shown.g, shown.b, 1}));
  }
  ImGui::Dummy(toImGui(bar.size));
  readout(fmt::format("{:.3g}", scale.low * unit.factor),
          fmt::format("{:.3g} {}", scale.high * unit.factor, unit.name));
}

bool wordToggle(const char* name, bool on) {
  const bool clicked = ImGui::Selectable(name, on, 0, {ImGui::CalcTextSize(name).x, 0});
  ImGui::SameLine(0, px(11));
  return clicked;
}

}  // namespace

void drawViewOptions(Desk& desk) {
  ImGui::PushItemWidth(px(120));
  dropDown("colour", measureNames, desk.measure);
  drawLegend(desk.measure, unitOf(desk.measure, desk.units));
  if (bool comparing = desk.compared.has_value(); ImGui::Checkbox("compare frames", &comparing))
    desk.compared = comparing ? std::optional(FrameMode::Transport) : std::nullopt;
  if (desk.compared) dropDown("in pink", frameModes, *desk.compared);
  ImGui::PopItemWidth();
  ImGui::Separator();
}

void drawGraphChoices(Desk& desk) {
  using enum Measure;
  std::vector<Measure> chosen;
  for (const Measure measure : {Height, Speed, Normal, Lateral, Bank, RollSpeed}) {
    const bool on = std::count(desk.graphs.begin(), desk.graphs.end(), measure) > 0;
    if (wordToggle(nameOf(measureNames, measure), on) != on) chosen.push_back(measure);
  }
  desk.graphs = std::move(chosen);
  ImGui::TextDisabled("|");
  ImGui::SameLine(0, px(11));
  desk.beatGrid = wordToggle("beats", desk.beatGrid) != desk.beatGrid;
  desk.parLine = wordToggle("par line", desk.parLine) != desk.parLine;
  if (desk.zoomed && wordToggle("zoom out", false)) desk.zoomed.reset();
  ImGui::NewLine();
}

}  // namespace heartline
