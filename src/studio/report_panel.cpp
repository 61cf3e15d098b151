#include "report_panel.hpp"

#include <algorithm>
#include <span>
#include <string>

#include <fmt/format.h>
#include <imgui.h>

#include "widgets.hpp"

namespace heartline {
namespace {

std::string orNone(const std::optional<double>& value, double factor, const char* unit) {
  return value ? fmt::format("{:.1f}{}", *value * factor, unit) : "none";
}

void drawFigures(const Report& report, const Units& units) {
  const Figures& f = report.figures;
  readout("length", shown(f.length, units.length(), 1));
  readout("top speed", shown(f.topSpeed, units.speed(), 1));
  readout("duration", fmt::format("{:.1f} s", f.duration));
  readout("hazards, coins", fmt::format("{}, {}", f.hazards, f.coins));
  readout("gems, rings", fmt::format("{}, {}", f.gems, f.rings));
  readout("moments", std::to_string(f.moments));
  readout("force", fmt::format("{:.1f} to {:.1f} g", roundedTo(f.minG, 10), f.maxG));
  readout("coverage", fmt::format("{:.2f}", f.coverage));
  readout("first object", orNone(f.firstObject, 100, "%"));
  readout("first hazard", orNone(f.firstHazardTime, 1, " s"));
  readout("min warning", orNone(report.minWarningTime, 1, " s"));
  readout("min up.y", fmt::format("{:.3f}", f.minUpY));
  readout("max level lean", fmt::format("{:.1f}°", f.maxLevelLean));
  readout("max roll rate", fmt::format("{:.2f} °/m", f.maxRollRate));
}

}  // namespace

std::pair<std::string, ImVec4> verdictOf(const Report& report, bool current) {
  const std::size_t count = report.problems.size();
  if (!current) return {"Checking...", ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled)};
  if (count > 0) return {fmt::format("{} problem{}", count, count == 1 ? "" : "s"), bad};
  if (report.figures.hazards == 0)
    return {"The track is sound. It has nothing to dodge yet.", doubtful};
  return {"Proved fair", good};
}

std::optional<double> drawReport(const Report& report, bool current, const Units& units) {
  constexpr std::size_t mostListed = 40;
  const auto [verdict, tint] = verdictOf(report, current);
  label(current && !report.ok() ? verdict + ". Click one to go there." : verdict, tint);
  std::optional<double> clicked;
  const auto list = [&](const Findings& findings, const ImVec4& colour) {
    for (const Finding& found : std::span(findings).first(std::min(mostListed, findings.size()))) {
      label(found.at > 0 ? shown(found.at, units.length()) + ": " + found.message : found.message,
            colour);
      if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      if (ImGui::IsItemClicked()) clicked = found.at;
    }
  };
  list(report.problems, bad);
  list(report.warnings, doubtful);
  ImGui::Separator();
  if (report.figures.length > 0)
    drawFigures(report, units);  // Not before the first check has ended.
  return clicked;
}

}  // namespace heartline
