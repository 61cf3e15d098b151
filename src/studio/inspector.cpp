// The studio's left panel.
#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include <imgui.h>

#include "desk.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/design/edit.hpp"
#include "track_panel.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

void drawElementFields(Element& element) {
  using enum ElementKind;
  const ElementKind kind = element.kind;
  if (kind != Loop && kind != Immelmann) number("length", element.length, 10, 1000, "%.0f m");
  if (kind == Hill || kind >= Loop) {
    number("height", element.height, 2, 150, "%.0f m");
  } else {
    number("rise", element.height, -150, 150, "%.0f m");
  }
  if (kind == Turn || kind == Helix) {
    number("to the right", element.turn, -1080, 1080, "%.0f°", 1);
    number("bank", element.bank, 0, 85, "%.0f°");
  }
  if (kind == Lift || kind == Launch || kind == Brake)
    number("speed", element.speed, 1, 60, "%.0f m/s");
  if (bool left = element.turn < 0; kind >= Loop && ImGui::Checkbox("to the left", &left))
    element.turn = left ? -1 : 1;
}

void drawBuilder(const Ride& ride, Desk& desk) {
  if (ride.curve.closed()) {
    note("The circuit is closed. Drag its points to reshape it.");
    if (wideButton("Open the circuit")) desk.edit = openCircuit;
    return;
  }
  ElementKind kind = desk.element.kind;
  choose(elementKinds, kind, 3);
  if (kind != desk.element.kind) desk.element = suggestedElement(ride, kind);
  const float buttonsAt =
      ImGui::GetCursorPosY() + 4 * ImGui::GetFrameHeightWithSpacing();  // They keep still.
  drawElementFields(desk.element);
  ImGui::SetCursorPosY(buttonsAt);
  if (wideButton("Add it to the end"))
    desk.edit = [element = desk.element](const Ride& r) { return appendElement(r, element); };
  if (wideButton("Close the circuit")) desk.proposeSlowly(closeCircuit);
}

void drawPoint(const Ride& ride, Desk& desk) {
  if (!desk.point) return note("Click a point to select it. Drag it, or one of its arrows.");
  Vec3 place = ride.course.shape.points[*desk.point];
  ImGui::SetNextItemWidth(-40);
  if (ImGui::InputScalarN("x y z", ImGuiDataType_Double, &place.x, 3, nullptr, nullptr, "%.2f"))
    desk.edit = [place, point = *desk.point, reach = desk.reach](const Ride& r) {
      return movePoint(r, point, place, reach);
    };
  number("pulls along", desk.reach, 0, 300, "%.0f m of track");
  number("##step", desk.snapStep, 0.1, 20, "%.1f m", 0.05F);
  ImGui::SameLine();
  ImGui::Checkbox("snap", &desk.snap);
  if (ImGui::Button("Insert after (I)")) insertAfterSelection(desk);
  ImGui::SameLine();
  if (ImGui::Button("Delete (Del)")) deleteSelection(ride, desk);
}

void drawSections(const Ride& ride, std::vector<Section>& sections, Desk& desk) {
  ImGui::PushItemWidth(52);
  for (int i = 0; i < std::ssize(sections); ++i) {
    Section& section = sections[i];
    ImGui::PushID(i);
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(nameOf(sectionKinds, section.kind));
    ImGui::SameLine(60);
    number("##from", section.from, 0, ride.curve.length(), "%.0f m");
    ImGui::SameLine(0, 3);
    number("##to", section.to, 0, maxTrackLength, "%.0f m");
    ImGui::SameLine(0, 3);
    if (section.drives()) {
      number("##speed", section.speed, 0, maxSpeed, "%.0f m/s", 0.1F);
      ImGui::SameLine(0, 3);
    }
    if (ImGui::Button("×", {20, 0})) sections.erase(sections.begin() + i);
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

void drawObject(const Ride& ride, CourseObject& object) {
  dropDown("kind", objectKinds, object.kind);
  object = asKind(object, object.kind);
  if (traitsOf(object.kind).stretches)
    number("length", object.length, size::shortestHole, size::longestHole, "%.1f m");
  if (traitsOf(object.kind).floats) dropDown("height", heightNames, object.height);
  number("at", object.at, 0, std::floor(ride.curve.length()), "%.1f m");
  for (const auto& [lane, name] : laneNames) {
    if (lane > -1) ImGui::SameLine();
    if (bool has = object.lanes.has(lane); ImGui::Checkbox(name, &has))
      object.lanes.bits ^= LaneSet::of(lane).bits;
  }
}

void drawObjects(const Ride& ride, Course& course, Desk& desk) {
  if (section("Fill a stretch")) {
    Vec2 shown = glm::min(desk.stretch, std::ceil(ride.curve.length()));
    if (number("from", shown.x, 0, ride.curve.length(), "%.0f m", 1)) desk.stretch.x = shown.x;
    if (number("to", shown.y, 0, std::ceil(ride.curve.length()), "%.0f m", 1))
      desk.stretch.y = shown.y;
    if (wideButton("Fill with fair hazards and coins"))
      desk.proposeSlowly([shown, seed = ++desk.fills](const Ride& r) {
        return fillStretch(r, shown.x, shown.y, seed);
      });
    if (wideButton("Clear"))
      std::erase_if(course.objects,
                    [&](auto& object) { return shown.x <= object.at && object.at <= shown.y; });
  }
  if (!section("Object")) return;
  if (!desk.object || *desk.object >= course.objects.size())
    return note(
        "On the timeline, pick a kind and click a lane to place one. Drag to move; right-click to "
        "delete.");
  drawObject(ride, course.objects[*desk.object]);
  if (wideButton("Delete (Del)")) deleteSelection(ride, desk);
}

void drawSettings(const Ride& ride, Course& course) {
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
  if (section("Frames")) editFrames(ride, course.frames);
  if (!section("Physics")) return;
  number("start speed", course.physics.startSpeed, 0, maxSpeed, "%.1f m/s", 0.1F);
  number("gravity", course.physics.gravity, 0.01, 100, "%.2f m/s²", 0.02F);
  number("friction", course.physics.friction, 0, 1, "%.3f", 0.0005F);
  number("drag", course.physics.drag, 0, 1, "%.5f /m", 0.00001F);
}

bool tab(const char* name, const std::function<void()>& draw) {
  if (!ImGui::BeginTabItem(name)) return false;
  ImGui::BeginChild(name);
  ImGui::PushItemWidth(150);
  draw();
  ImGui::PopItemWidth();
  ImGui::EndChild();
  ImGui::EndTabItem();
  return true;
}

}  // namespace

void drawInspector(const Ride& ride, Desk& desk) {
  if (!ImGui::BeginTabBar("tabs")) return;
  Course course = ride.course;
  desk.buildingTrack = tab("Track", [&] {
    if (section("Build")) drawBuilder(ride, desk);
    if (section("Point")) drawPoint(ride, desk);
  });
  tab("Drives, roll", [&] {
    if (section("Sections")) drawSections(ride, course.sections, desk);
    if (section("Roll keys")) editRolls(ride, course.rolls, desk.cursor);
  });
  tab("Objects", [&] { drawObjects(ride, course, desk); });
  tab("Ride", [&] { drawSettings(ride, course); });
  ImGui::EndTabBar();
  if (course != ride.course) desk.propose(std::move(course));
}

void deleteSelection(const Ride& ride, Desk& desk) {
  if (desk.object) {
    Course course = ride.course;
    course.objects.erase(course.objects.begin() + static_cast<std::ptrdiff_t>(*desk.object));
    desk.object.reset();
    desk.propose(std::move(course));
  } else if (desk.point) {
    desk.edit = [point = *desk.point](const Ride& r) { return deletePoint(r, point); };
    desk.nextPoint = std::max<std::size_t>(*desk.point, 1) - 1;
  }
}

void insertAfterSelection(Desk& desk) {
  if (!desk.point) return;
  desk.edit = [point = *desk.point](const Ride& r) { return insertPoint(r, point); };
  desk.nextPoint = *desk.point + 1;
}

}  // namespace heartline
