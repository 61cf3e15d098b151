#include "inspector.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include <imgui.h>

#include "heartline/course/theme.hpp"
#include "heartline/design/edit.hpp"
#include "heartline/design/stretch_edit.hpp"
#include "piece_panel.hpp"
#include "track_panel.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

void drawSections(const Ride& ride, std::vector<Section>& sections, Desk& desk) {
  ImGui::PushItemWidth(px(56));
  for (int i = 0; i < std::ssize(sections); ++i) {
    Section& section = sections[i];
    if (section.ofPiece) continue;
    ImGui::PushID(i);
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(nameOf(sectionKinds, section.kind));
    ImGui::SameLine(px(56));
    measured("##from", section.from, 0, ride.curve.length(), desk.units.length());
    ImGui::SameLine(0, 3);
    measured("##to", section.to, 0, maxTrackLength, desk.units.length());
    ImGui::SameLine(0, 3);
    if (section.drives()) {
      measured("##speed", section.speed, 0, maxSpeed, desk.units.speed());
      ImGui::SameLine(0, 3);
    }
    if (ImGui::Button("×", {px(20), 0})) sections.erase(sections.begin() + i);
    ImGui::PopID();
  }
  ImGui::PopItemWidth();
  note("Add at the cart:");
  for (const auto& entry : sectionKinds) {
    if (entry.value == SectionKind::Gap && !hasJump(ride.course.rules)) continue;
    if (entry.value != SectionKind::Lift && entry.value != SectionKind::Narrow)
      ImGui::SameLine(0, 3);
    if (ImGui::Button(entry.name))
      desk.edit = [kind = entry.value, at = desk.cursor](const Ride& r) {
        return addSection(r, kind, at);
      };
  }
}

void drawObject(const Ride& ride, CourseObject& object, const Unit& unit) {
  const CourseObject before = object;
  dropDown("kind", objectKinds, object.kind);
  object = asKind(object, object.kind);
  if (traitsOf(object.kind).stretches)
    measured("length", object.length, size::shortestHole, size::longestHole, unit, 1);
  if (traitsOf(object.kind).floats) dropDown("height", heightNames, object.height);
  measured("at", object.at, 0, std::floor(ride.curve.length()), unit, 1);
  for (const auto& [lane, name] : laneNames) {
    if (lane > -1) ImGui::SameLine();
    if (bool has = object.lanes.has(lane); ImGui::Checkbox(name, &has))
      object.lanes.bits ^= LaneSet::of(lane).bits;
  }
  object.filled = object.filled && object == before;
}

void drawStretch(const Ride& ride, Desk& desk) {
  const double length = std::ceil(ride.curve.length());
  const Unit unit = desk.units.length();
  Vec2 span = glm::min(desk.stretch.value_or(Vec2{0, length}), length);
  note("Drag along the lanes to select one.");
  if (measured("from", span.x, 0, span.y, unit)) desk.stretch = span;
  if (measured("to", span.y, span.x, length, unit)) desk.stretch = span;
  if (wideButton("Fill with fair hazards and coins"))
    desk.proposeSlowly(
        [span, seed = ++desk.fills](const Ride& r) { return refillStretch(r, span, seed); });
  hint("Again, for others. What you have placed or moved stays");
  if (ImGui::Button("Clear")) desk.propose(clearStretch(ride, span));
  ImGui::SameLine();
  if (ImGui::Button("Mirror")) desk.propose(mirrorStretch(ride, span));
  ImGui::SameLine();
  if (ImGui::Button("Copy to the cart"))
    desk.propose(copyStretch(ride, span, std::round(desk.cursor)));
  hint("In place of what stands there");
  if (ImGui::Button("Shift to the cart")) {
    const double by = std::round(desk.cursor) - span.x;
    desk.propose(shiftStretch(ride, span, by));
    desk.nextStretch = span + by;
  }
}

void drawSetPieces(const Ride& ride, std::vector<SetPiece>& pieces, Desk& desk) {
  if (pieces.empty()) note("With none, the park chooses its own.");
  for (int i = 0; i < std::ssize(pieces); ++i) {
    ImGui::PushID(i);
    ImGui::PushItemWidth(px(110));
    dropDown("##kind", setPieceKinds, pieces[i].kind);
    ImGui::SameLine();
    measured("##at", pieces[i].at, 0, std::floor(ride.curve.length()), desk.units.length());
    ImGui::PopItemWidth();
    ImGui::SameLine();
    if (ImGui::Button("×", {px(20), 0})) pieces.erase(pieces.begin() + i);
    ImGui::PopID();
  }
  ImGui::SetNextItemWidth(px(110));
  dropDown("##new", setPieceKinds, desk.setPiece);
  ImGui::SameLine();
  if (ImGui::Button("Place it at the cart"))
    pieces.push_back({desk.setPiece, std::floor(desk.cursor)});
}

void drawObjects(const Ride& ride, Course& course, Desk& desk) {
  if (section("Stretch")) drawStretch(ride, desk);
  if (section("Set pieces")) drawSetPieces(ride, course.setPieces, desk);
  if (!section("Object")) return;
  if (!desk.object || *desk.object >= course.objects.size())
    return note(
        "On the timeline, pick a kind and click a lane to place one. Drag to move; right-click to "
        "delete.");
  drawObject(ride, course.objects[*desk.object], desk.units.length());
  if (wideButton("Delete (Del)")) deleteSelection(ride, desk);
}

void drawSettings(const Ride& ride, Course& course, Desk& desk) {
  textField("name", course.name);
  textField("author", course.author);
  if (ImGui::BeginCombo("theme", isTheme(course.theme) ? course.theme.c_str() : themeNames[0])) {
    for (const char* theme : themeNames) {
      if (ImGui::Selectable(theme, course.theme == theme)) course.theme = theme;
    }
    ImGui::EndCombo();
  }
  ImGui::Checkbox("after hours", &course.afterHours);
  ImGui::SliderInt("difficulty", &course.difficulty, 1, hardest, "%d",
                   ImGuiSliderFlags_AlwaysClamp);
  if (!hasJump(course.rules)) {
    note("This ride plays by rules 1: no jumps, moments or gems.");
    if (wideButton("Move it to rules 2")) course.rules = 2;
  }
  if (!course.pieces.empty())
    measured("start height", course.start.position.y, 0, 1000, desk.units.length());
  if (section("Frames")) editFrames(ride, course.frames);
  course.rolls = rollsForMode(ride.course, ride.course, course.frames.mode);
  if (course.rolls != ride.course.rolls)
    desk.remark = "Rider frames bank by themselves, so the roll keys have been taken out.";
  if (!section("Physics")) return;
  measured("start speed", course.physics.startSpeed, 0, maxSpeed, desk.units.speed(), 1);
  number("gravity", course.physics.gravity, 0.01, 100, "%.2f m/s²", 0.02F);
  number("friction", course.physics.friction, 0, 1, "%.3f", 0.0005F);
  number("drag", course.physics.drag, 0, 1, "%.5f /m", 0.00001F);
}

void tab(const char* name, const std::function<void()>& draw) {
  if (!ImGui::BeginTabItem(name)) return;
  ImGui::BeginChild(name);
  ImGui::PushItemWidth(px(150));
  draw();
  ImGui::PopItemWidth();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

void drawInspector(const Ride& ride, const std::optional<Ride>& closed, Desk& desk,
                   const std::function<void()>& drawCheck) {
  if (!ImGui::BeginTabBar("tabs")) return;
  Course course = ride.course;
  tab("Track", [&] { drawTrackTab(ride, closed, desk); });
  tab("Drives, roll", [&] {
    if (section("Sections")) drawSections(ride, course.sections, desk);
    if (section("Roll keys")) editRolls(ride, course.rolls, desk.cursor, desk.units);
  });
  tab("Objects", [&] { drawObjects(ride, course, desk); });
  tab("Ride", [&] { drawSettings(ride, course, desk); });
  if (drawCheck) tab("Check", drawCheck);
  ImGui::EndTabBar();
  if (course != ride.course) desk.propose(std::move(course));
}

}  // namespace heartline
