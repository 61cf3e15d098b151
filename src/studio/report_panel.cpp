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

void drawFigures(const Report& report) {
  const Figures& f = report.figures;
  readout("length", fmt::format("{:.1f} m", f.length));
  readout("duration", fmt::format("{:.1f} s", f.duration));
  readout("hazards, coins", fmt::format("{}, {}", f.hazards, f.coins));
  readout("gems, rings", fmt::format("{}, {}", f.gems, f.rings));
  readout("moments", std::to_string(f.moments));
  readout("force", fmt::format("{:.1f} to {:.1f} g", f.minG, f.maxG));
  readout("coverage", fmt::format("{:.2f}", f.coverage));
  readout("first object", orNone(f.firstObject, 100, "%"));
  readout("first hazard", orNone(f.firstHazardTime, 1, " s"));
  readout("min warning", orNone(report.minWarningTime, 1, " s"));
  readout("min up.y", fmt::format("{:.3f}", f.minUpY));
  readout("max level lean", fmt::format("{:.1f}°", f.maxLevelLean));
  readout("max roll rate", fmt::format("{:.2f} °/m", f.maxRollRate));
}

}  // namespace

std::optional<double> drawReport(const Report& report, bool current) {
  constexpr std::size_t mostListed = 40;
  const std::size_t count = report.problems.size();
  if (!current) {
    note("Checking...");
  } else if (report.ok()) {
    label("Proved fair", good);
  } else {
    label(fmt::format("{} problem{}. Click one to go there.", count, count == 1 ? "" : "s"), bad);
  }
  std::optional<double> clicked;
  const auto list = [&](const Findings& findings, const ImVec4& colour) {
    for (const Finding& found : std::span(findings).first(std::min(mostListed, findings.size()))) {
      label(found.at > 0 ? fmt::format("{:.0f} m: {}", found.at, found.message) : found.message,
            colour);
      if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      if (ImGui::IsItemClicked()) clicked = found.at;
    }
  };
  list(report.problems, bad);
  list(report.warnings, doubtful);
  ImGui::Separator();
  if (report.figures.length > 0) drawFigures(report);  // Not before the first check has ended.
  return clicked;
}

}  // namespace heartline
