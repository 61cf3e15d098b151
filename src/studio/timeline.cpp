#include "timeline.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/design/laying.hpp"

namespace heartline {
namespace {

/// Those of the course's rules.
void drawBrushes(Desk& desk, int rules) {
  if (desk.brush && traitsOf(*desk.brush).since > rules) desk.brush.reset();
  // Words alone, so that all of the kinds fit a small window.
  const auto offer = [&](const char* name, std::optional<ObjectKind> kind) {
    if (ImGui::Selectable(name, desk.brush == kind, 0, {ImGui::CalcTextSize(name).x, 0}))
      desk.brush = kind;
  };
  offer("select", std::nullopt);
  for (const auto& [kind, name] : objectKinds) {
    if (traitsOf(kind).since > rules) continue;
    ImGui::SameLine(0, px(ImGui::GetWindowWidth() < px(680) ? 8 : 14));
    offer(name, kind);
  }
}

std::optional<std::size_t> objectNear(const Course& course, double at, std::optional<int> lane,
                                      double tolerance) {
  std::optional<std::size_t> nearest;
  for (std::size_t i = 0; i < course.objects.size(); ++i) {
    const double apart = std::abs(course.objects[i].at - at);
    if (apart > tolerance || (lane && !course.objects[i].lanes.has(*lane))) continue;
    tolerance = apart;
    nearest = i;
  }
  return nearest;
}

void drawRowNames(const Rows& rows, float left, const Ride& ride, const Chart& chart,
                  const Desk& desk) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText({left, rows.top}, IM_COL32_WHITE,
               ("at " + shown(desk.cursor, desk.units.length())).c_str());
  list.AddText({left, rows.y(Row::Pieces)}, quietInk, "pieces");
  list.AddText({left, rows.y(Row::Sections)}, quietInk, "sections");
  const auto tick = static_cast<std::size_t>(tickAt(ride.motion, desk.cursor));
  if (tick < chart.hang.size())
    list.AddText({left, rows.y(Row::Moments)}, jumpInk,
                 fmt::format("hang {:.2f} s", secondsOf(chart.hang[tick])).c_str());
  for (const auto& [lane, name] : laneNames)
    list.AddText({left, rows.laneY(lane - 0.5)}, quietInk, name);
}

}  // namespace

void Timeline::draw(const Ride& ride, const ScoreSheet& sheet, const Findings& problems,
                    const TrackAxis& axis, Desk& desk) {
  drawBrushes(desk, ride.course.rules);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rows rows{axis, corner.y, px(16)};
  const ImVec2 size{static_cast<float>(axis.width), rows.pitch * timelineRows};
  drawRowNames(rows, corner.x, ride, sheet.chart, desk);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect({axis.x(axis.shown.x), rows.top}, {axis.x(axis.shown.y), rows.top + size.y},
                    true);
  drawRows(rows, ride, sheet, problems, desk);
  list.PopClipRect();

  ImGui::SetCursorScreenPos({axis.x(axis.shown.x), rows.top});
  ImGui::InvisibleButton("lanes", size);
  const double length = ride.curve.length();
  const auto row = static_cast<int>(
      std::clamp<float>((ImGui::GetMousePos().y - rows.top) / rows.pitch, 0, timelineRows - 1));
  const int lane = row - static_cast<int>(Row::FirstLane) - 1;
  const double at = std::clamp(axis.underMouse(), 0.0, length);
  const double snapped =
      desk.beatGrid
          ? roundedTo(placeOfBeat(ride, sheet.beats, roundedTo(beatAt(ride, sheet.beats, at), 2)),
                      100)
          : roundedTo(at, 2);
  const Spot spot{at, std::min(snapped, std::floor(length)),
                  lane < -1 ? std::nullopt : std::optional(lane), px(5) * axis.metresAPoint()};
  steerAxis(axis, length, desk.zoomed);
  if (ImGui::IsItemActivated() && row == static_cast<int>(Row::Pieces) &&
      !ride.course.pieces.empty()) {
    gesture_ = Gesture::None;
    desk.selectPiece(ride, pieceAt(ride.course, at));
  } else if (ImGui::IsItemActivated()) {
    press(ride, spot, desk);
  } else if (ImGui::IsItemActive()) {
    drag(ride, spot, desk);
  } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && spot.lane) {
    const auto object = objectNear(ride.course, at, spot.lane, spot.tolerance);
    if (!object) return;
    desk.selectObject(*object);
    deleteSelection(ride, desk);
  }
}

void Timeline::press(const Ride& ride, const Spot& spot, Desk& desk) {
  const auto held =
      spot.lane ? objectNear(ride.course, spot.at, spot.lane, spot.tolerance) : std::nullopt;
  gesture_ = Gesture::None;
  anchor_ = spot.at;
  if (held) {
    gesture_ = Gesture::Move;
    desk.selectObject(*held);
  } else if (!spot.lane || !desk.brush) {
    gesture_ = spot.lane ? Gesture::Select : Gesture::Scrub;
    desk.cursor = spot.at;
    if (spot.lane) desk.stretch.reset();
  } else {
    // Beside another object, it lines up with that.
    const auto neighbour = objectNear(ride.course, spot.at, {}, spot.tolerance);
    Course course = ride.course;
    course.objects.push_back(
        asKind({*desk.brush, neighbour ? course.objects[*neighbour].at : spot.snapped,
                spansTrack(*desk.brush) ? LaneSet::all() : LaneSet::of(*spot.lane)},
               *desk.brush));
    desk.nextObject = ride.course.objects.size();
    desk.propose(std::move(course));
  }
}

void Timeline::drag(const Ride& ride, const Spot& spot, Desk& desk) const {
  if (gesture_ == Gesture::Scrub) desk.cursor = spot.at;
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;
  if (gesture_ == Gesture::Select)
    desk.stretch = {std::floor(std::min(anchor_, spot.at)), std::ceil(std::max(anchor_, spot.at))};
  if (gesture_ != Gesture::Move || !desk.object) return;
  Course course = ride.course;
  CourseObject& object = course.objects[*desk.object];
  object.at = spot.snapped;
  object.filled = false;
  if (spot.lane && std::has_single_bit(object.lanes.bits)) object.lanes = LaneSet::of(*spot.lane);
  desk.propose(std::move(course));
}

}  // namespace heartline
