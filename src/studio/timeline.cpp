#include "timeline.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/scenery/site.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

constexpr double labels = 150;  // The same margins as the plots have.
constexpr double scales = 84;
constexpr int rows = 4;

/// The middle of a lane's row, from the bottom. The left lane is at the top, as on a map.
double rowOf(int lane) {
  return (1.5 - lane) / rows;
}

/// Its shape tells what the rider must do, so that it reads without colour too.
void drawMark(ImDrawList& list, const ImVec2& at, ObjectKind kind) {
  const ObjectTraits& traits = traitsOf(kind);
  const ImU32 colour =
      IM_COL32(traits.colour >> 16U, traits.colour >> 8U & 0xffU, traits.colour & 0xffU, 255);
  if (traits.swings) return list.AddNgonFilled(at, 7, colour, 4);
  if (kind == ObjectKind::Coin) return list.AddNgonFilled(at, 2.5F, colour, 6);
  if (kind == ObjectKind::Magnet) return list.AddNgon(at, 5, colour, 8, 2);
  if (kind == ObjectKind::Ring) return list.AddNgon(at, 6, colour, 12, 1.5F);
  if (kind == ObjectKind::Gem)
    return list.AddTriangleFilled({at.x - 6, at.y - 5}, {at.x + 6, at.y - 5}, {at.x, at.y + 6},
                                  colour);
  if (traits.rolls > 0)
    return list.AddTriangleFilled({at.x - 6, at.y}, {at.x + 5, at.y - 7}, {at.x + 5, at.y + 7},
                                  colour);
  switch (traits.answer) {
    case Answer::Jump:
      return list.AddTriangleFilled({at.x, at.y - 6}, {at.x + 5, at.y + 6}, {at.x - 5, at.y + 6},
                                    colour);
    case Answer::ChangeLane:
      return list.AddRectFilled({at.x - 4, at.y - 6}, {at.x + 4, at.y + 6}, colour);
    case Answer::Duck:
      return list.AddRectFilled({at.x - 1.5F, at.y - 10}, {at.x + 1.5F, at.y + 10}, colour);
    case Answer::SitUp: return list.AddNgonFilled(at, 6, colour, 5);
    case Answer::RaiseHands: return list.AddNgonFilled(at, 6, colour, 3);
  }
}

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
    ImGui::SameLine(0, 14);
    offer(name, kind);
  }
}

/// `strip` spans the whole track, though only part of it may show.
void drawContents(ImDrawList& list, const Strip& strip, const Ride& ride, const Findings& problems,
                  const Desk& desk) {
  const auto at = [&](double distance, double up) {
    return strip.at(distance / ride.curve.length(), up);
  };
  for (const Section& section : ride.course.sections) {
    list.AddRectFilled(at(section.from, 1), at(section.to, 0.78), IM_COL32(70, 130, 220, 130));
    list.PushClipRect(at(section.from, 1.05), at(section.to, 0.75), true);
    list.AddText(at(section.from + 1, 1.01), IM_COL32_WHITE, nameOf(sectionKinds, section.kind));
    list.PopClipRect();
  }
  for (const CourseObject& hole : holesOf(ride.course)) {
    for (const int lane : everyLane) {
      if (hole.lanes.has(lane))
        list.AddRectFilled(at(hole.at, rowOf(lane) + 0.115),
                           at(hole.at + hole.length, rowOf(lane) - 0.115),
                           IM_COL32(18, 220, 240, 80));
    }
  }
  for (const Finding& problem : problems)
    list.AddLine(at(problem.at, 0), at(problem.at, 1), IM_COL32(255, 70, 80, 90), 12);
  for (std::size_t i = 0; i < ride.course.objects.size(); ++i) {
    const CourseObject& object = ride.course.objects[i];
    for (const int lane : everyLane) {
      if (!object.lanes.has(lane)) continue;
      drawMark(list, at(object.at, rowOf(lane)), object.kind);
      if (desk.object == i)
        list.AddCircle(at(object.at, rowOf(lane)), 10, IM_COL32_WHITE, 12, 1.5F);
    }
  }
  list.AddLine(at(desk.cursor, 0), at(desk.cursor, 1), IM_COL32_WHITE, 2);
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

double onTrack(const Ride& ride, double at) {
  return std::clamp(roundedTo(at, 2), 0.0, std::floor(ride.curve.length()));
}

}  // namespace

void Timeline::draw(const Ride& ride, const Findings& problems, Desk& desk) {
  const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  const double width = std::max(1.0, ImGui::GetContentRegionAvail().x - labels - scales);
  note(fmt::format("cart at {:.0f} m", desk.cursor));
  ImGui::SameLine(labels + 8);
  drawBrushes(desk, ride.course.rules);

  const double length = ride.curve.length();
  const Strip view{corner + Vec2{labels, 26}, {width, height - 30}};
  const double whole = width / (shown_.y - shown_.x);
  const Strip strip{view.corner - Vec2{shown_.x * whole, 0}, {whole, view.size.y}};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const auto& [lane, name] : laneNames) {
    list.AddRectFilled(view.at(0, rowOf(lane) + 0.115), view.at(1, rowOf(lane) - 0.115),
                       IM_COL32(255, 255, 255, 20));
    list.AddText(view.at(-52 / width, rowOf(lane) + 0.11),
                 ImGui::GetColorU32(ImGuiCol_TextDisabled), name);
  }
  list.AddText(view.at(1 + 8 / width, 0.62), ImGui::GetColorU32(ImGuiCol_TextDisabled),
               "wheel zooms");
  list.PushClipRect(view.at(0, 1), view.at(1, 0), true);
  drawContents(list, strip, ride, problems, desk);
  list.PopClipRect();

  ImGui::SetCursorScreenPos(view.at(0, 1));
  ImGui::InvisibleButton("lanes", toImGui(view.size));
  const Vec2 mouse = (fromImGui(ImGui::GetMousePos()) - strip.corner) / strip.size;
  const double row = std::clamp(std::floor(rows * mouse.y), 0.0, rows - 1.0);
  const Spot spot{std::clamp(mouse.x, 0.0, 1.0) * length,
                  row == 0 ? std::nullopt : std::optional(static_cast<int>(row) - 2)};
  const double tolerance = 5 * length / whole;
  if (ImGui::IsItemHovered()) zoom(mouse.x, ImGui::GetIO().MouseWheel);
  if (ImGui::IsItemActivated()) {
    press(ride, spot, tolerance, desk);
  } else if (ImGui::IsItemActive()) {
    drag(ride, spot, desk);
  } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && spot.lane) {
    desk.object = objectNear(ride.course, spot.at, spot.lane, tolerance);
    if (desk.object) deleteSelection(ride, desk);
  }
}

void Timeline::zoom(double around, double clicks) {
  const double span = shown_.y - shown_.x;
  const double wanted = std::clamp(span * std::pow(0.8, clicks), 0.005, 1.0);
  shown_.x = std::clamp(around - (around - shown_.x) * wanted / span, 0.0, 1 - wanted);
  shown_.y = shown_.x + wanted;
}

void Timeline::press(const Ride& ride, const Spot& spot, double tolerance, Desk& desk) {
  grip_.reset();
  const auto held =
      spot.lane ? objectNear(ride.course, spot.at, spot.lane, tolerance) : std::nullopt;
  scrubbing_ = !held && !(spot.lane && desk.brush);
  if (held) {
    desk.selectObject(*held);
    grip_ = ride.course.objects[*held].at - spot.at;
  } else if (scrubbing_) {
    desk.cursor = spot.at;
  } else {
    // Beside another object, it lines up with that.
    const auto neighbour = objectNear(ride.course, spot.at, {}, tolerance);
    Course course = ride.course;
    course.objects.push_back(
        asKind({*desk.brush, neighbour ? course.objects[*neighbour].at : onTrack(ride, spot.at),
                spansTrack(*desk.brush) ? LaneSet::all() : LaneSet::of(*spot.lane)},
               *desk.brush));
    desk.nextObject = ride.course.objects.size();
    desk.propose(std::move(course));
  }
}

void Timeline::drag(const Ride& ride, const Spot& spot, Desk& desk) const {
  if (scrubbing_) desk.cursor = spot.at;
  if (!grip_ || !desk.object || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;
  Course course = ride.course;
  CourseObject& object = course.objects[*desk.object];
  object.at = onTrack(ride, spot.at + *grip_);
  if (spot.lane && std::has_single_bit(object.lanes.bits)) object.lanes = LaneSet::of(*spot.lane);
  desk.propose(std::move(course));
}

}  // namespace heartline
