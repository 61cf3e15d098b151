#include "track_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <imgui.h>

#include "heartline/design/edit.hpp"
#include "widgets.hpp"

namespace heartline {

void editFrames(const Ride& ride, FrameSettings& frames) {
  choose(frameModes, frames.mode, 3,
         [&](FrameMode mode) { return mode != FrameMode::Authored || !ride.course.ups.empty(); });
  ImGui::Separator();
  ImGui::PushItemWidth(px(140));
  ImGui::BeginDisabled(frames.mode != FrameMode::Force);
  slider("vertical weight", frames.verticalWeight, 0, 1000, "%.1f", ImGuiSliderFlags_Logarithmic);
  slider("horizontal weight", frames.horizontalWeight, 0, 1000, "%.1f",
         ImGuiSliderFlags_Logarithmic);
  ImGui::SliderInt("smoothing", &frames.smoothing, 1, 101, "%d", ImGuiSliderFlags_AlwaysClamp);
  choose(splits, frames.split, 3);
  ImGui::SameLine();
  ImGui::TextDisabled("  curvature split");
  ImGui::EndDisabled();
  int samples = static_cast<int>(ride.track.line.size());
  const int most = std::max(2000, static_cast<int>(2 * ride.curve.length()));
  if (ImGui::SliderInt("samples", &samples, 16, most, "%d", ImGuiSliderFlags_AlwaysClamp))
    frames.samples = samples;
  ImGui::PopItemWidth();
}

void editRolls(const Ride& ride, std::vector<RollKey>& rolls, double cursor, const Units& units) {
  ImGui::PushID("rolls");
  ImGui::PushItemWidth(px(100));
  for (int i = 0; i < std::ssize(rolls); ++i) {
    ImGui::PushID(i);
    measured("##at", rolls[i].at, 0, std::floor(ride.curve.length()), units.length());
    ImGui::SameLine();
    number("##angle", rolls[i].angle, -720, 720, "%.0f°");
    ImGui::SameLine();
    if (ImGui::Button("×", {px(20), 0})) rolls.erase(rolls.begin() + i);
    ImGui::PopID();
  }
  ImGui::PopItemWidth();
  ImGui::PopID();
  if (wideButton("Add a roll key at the cart")) rolls = addRollKey(ride, cursor).rolls;
}

std::vector<RollKey> rollsForMode(const Course& now, const Course& original, FrameMode mode) {
  if (mode == now.frames.mode) return now.rolls;
  if (isRiders(mode))
    return isRiders(original.frames.mode) ? original.rolls : std::vector<RollKey>{};
  return isRiders(now.frames.mode) && now.rolls.empty() ? original.rolls : now.rolls;
}

std::optional<Course> editTrack(const Ride& ride, const Course& original, double cursor) {
  FrameSettings frames = ride.course.frames;
  std::vector<RollKey> rolls = ride.course.rolls;
  CurveKind kind = ride.course.shape.kind;
  if (section("Frames")) {
    editFrames(ride, frames);
    rolls = rollsForMode(ride.course, original, frames.mode);
    if (ImGui::Button("Reset")) return original;
  }
  if (ImGui::CollapsingHeader("Curve and roll keys")) {
    choose(curveKinds, kind, 2, [&](CurveKind curve) {
      if (!original.pieces.empty()) return curve == kind;
      return curve != CurveKind::Bezier || original.shape.points.size() <= maxBezierPoints;
    });
    editRolls(ride, rolls, cursor);
  }
  if (frames == ride.course.frames && rolls == ride.course.rolls && kind == ride.course.shape.kind)
    return std::nullopt;
  Course course = original;
  course.frames = frames;
  course.rolls = std::move(rolls);
  course.shape.kind = kind;
  return course;
}

}  // namespace heartline
