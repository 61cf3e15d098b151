#include "track_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "widgets.hpp"

namespace heartline {
namespace {

void editFrames(const Ride& ride, FrameSettings& frames) {
  choose(frameModes, frames.mode, 3,
         [&](FrameMode mode) { return mode != FrameMode::Authored || !ride.course.ups.empty(); });
  ImGui::Separator();
  ImGui::PushItemWidth(140);
  ImGui::BeginDisabled(frames.mode != FrameMode::Force);
  slider("vertical weight", frames.verticalWeight, 0, 60, "%.1f");
  slider("horizontal weight", frames.horizontalWeight, 0, 60, "%.1f");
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

void editRolls(std::vector<RollKey>& rolls, double cursor, double length) {
  for (int i = 0; i < std::ssize(rolls); ++i) {
    ImGui::PushID(i);
    ImGui::SetNextItemWidth(130);
    slider(fmt::format("at {:.0f} m###angle", rolls[i].at).c_str(), rolls[i].angle, -180, 180,
           "%.0f°");
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 20);
    if (ImGui::Button("×", {20, 0})) rolls.erase(rolls.begin() + i);
    ImGui::PopID();
  }
  if (!ImGui::Button("Add a roll key at the cart")) return;
  // A lone key would bank the whole ride, so the first comes with a level one on each side.
  for (const double offset : rolls.empty() ? std::vector{-25.0, 0.0, 25.0} : std::vector{0.0}) {
    rolls.push_back({std::floor(std::clamp(cursor + offset, 0.0, length)), 0});
  }
  std::stable_sort(rolls.begin(), rolls.end(), [](auto& a, auto& b) { return a.at < b.at; });
}

}  // namespace

std::optional<Course> editTrack(const Ride& ride, const Course& original, double cursor) {
  FrameSettings frames = ride.course.frames;
  std::vector<RollKey> rolls = ride.course.rolls;
  CurveKind kind = ride.course.shape.kind;
  if (section("Frames")) {
    editFrames(ride, frames);
    if (ImGui::Button("Reset")) return original;
  }
  if (ImGui::CollapsingHeader("Curve and roll keys")) {
    choose(curveKinds, kind, 2, [&](CurveKind curve) {
      return curve != CurveKind::Bezier || original.shape.points.size() <= maxBezierPoints;
    });
    editRolls(rolls, cursor, ride.curve.length());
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
