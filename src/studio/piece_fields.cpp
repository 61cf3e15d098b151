#include "piece_fields.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/design/piece_edit.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

void drawForceFields(Forces& forces, const Desk& desk) {
  if (double seconds = forces.seconds; number("time", seconds, 0.1, 120, "%.2f s", 0.01F))
    forces = lasting(forces, seconds);
  dropDown("ends", endsNames, forces.ends);
  hint("level: its last pull and roll are trimmed to end level. flush: at its first height too");
  if (!desk.key)
    return note(
        "Drag its keys on the graphs. Double-click to add one. At the same forces, a faster cart "
        "makes it larger.");
  const Channel& channel = channels.at(desk.key->channel);
  Keys& keys = forces.*channel.keys;
  const std::size_t i = desk.key->index;
  number("key's time", keys[i].x, i == 0 ? 0 : keys[i - 1].x,
         i + 1 == keys.size() ? forces.seconds : keys[i + 1].x, "%.2f s", 0.01F);
  const bool rolls = channel.keys == &Forces::rollRate;
  number("key's value", keys[i].y, -channel.limit, channel.limit, rolls ? "%.0f °/s" : "%.2f g",
         rolls ? 0.5F : 0.01F);
}

void drawHomeFields(WayHome& home, const Units& units) {
  measured("turn radius", home.radius, 8, 1000, units.length());
  measured("hump", home.height, -200, 200, units.length());
  measured("arrives at", home.speed, 1, 60, units.speed());
  ImGui::SliderInt("way round", &home.way, 1, 6, "%d", ImGuiSliderFlags_AlwaysClamp);
}

void drawOutcome(const Ride& ride, const Piece& piece, const Units& units) {
  if (piece.fault) return label("Cannot be built: " + inWords(*piece.fault), bad);
  if (piece.askew)
    label("No trim ends it as it asks. Try another speed, or move its keys.", doubtful);
  const double base = ride.curve.at(piece.from).position.y;
  double top = base;
  for (int i = 1; i <= 40; ++i)
    top = std::max(top, ride.curve.at(std::lerp(piece.from, piece.to, i / 40.0)).position.y);
  note(fmt::format("{} long, {} tall, leaves at {}", shown(piece.to - piece.from, units.length()),
                   shown(top - base, units.length()),
                   shown(speedAt(ride.motion, piece.to), units.speed())));
}

}  // namespace

void drawElementFields(Element& element, const Units& units) {
  using enum ElementKind;
  const ElementKind kind = element.kind;
  if (!isSizedByHeight(kind)) measured("length", element.length, 10, 1000, units.length());
  if (kind == Hill || kind >= Loop) {
    measured("height", element.height, 2, 150, units.length());
  } else {
    measured("rise", element.height, -150, 150, units.length());
  }
  if (kind == Turn || kind == Helix) {
    number("to the right", element.turn, -1080, 1080, "%.0f°", 1);
    number("bank", element.bank, 0, 120, "%.0f°");
  }
  if (driveOf(kind)) measured("speed", element.speed, 1, 60, units.speed());
  if (bool left = element.turn < 0; kind >= Loop && ImGui::Checkbox("to the left", &left))
    element.turn = left ? -1 : 1;
}

void drawPieceFields(const Ride& ride, Desk& desk) {
  const Piece& piece = ride.course.pieces[*desk.piece];
  drawOutcome(ride, piece, desk.units);
  if (std::holds_alternative<FreePoints>(piece.shape)) return drawPointFields(ride, desk);
  const PieceShape built = piece.trimmed ? PieceShape(*piece.trimmed) : piece.shape;
  PieceShape shape = built;
  ImGui::PushID(static_cast<int>(*desk.piece));
  if (auto* element = std::get_if<Element>(&shape)) drawElementFields(*element, desk.units);
  if (auto* forces = std::get_if<Forces>(&shape)) {
    if (ride.course.frames.mode != FrameMode::Authored)
      label("Only authored frames bank as it is drawn.", doubtful);
    drawForceFields(*forces, desk);
  }
  if (auto* home = std::get_if<WayHome>(&shape)) {
    drawHomeFields(*home, desk.units);
    if (wideButton("Find the shortest sound way")) desk.proposeSlowly(closedByPiece);
  }
  if (shape != built) desk.reshape(std::move(shape));
  if (std::string name = piece.name; textField("name", name)) {
    Course course = ride.course;
    course.pieces[*desk.piece].name = name;
    desk.propose(std::move(course));
  }
  ImGui::PopID();
}

void drawPointFields(const Ride& ride, Desk& desk) {
  if (!desk.point) return note("Click a point to select it. Drag it, or one of its arrows.");
  const Unit unit = desk.units.length();
  Vec3 place = unit.factor * ride.course.shape.points[*desk.point];
  ImGui::SetNextItemWidth(px(-40));
  if (ImGui::InputScalarN("x y z", ImGuiDataType_Double, &place.x, 3, nullptr, nullptr, "%.2f"))
    desk.edit = [to = place / unit.factor, point = *desk.point, reach = desk.reach](const Ride& r) {
      return movePoint(r, point, to, reach);
    };
  measured("pulls along", desk.reach, 0, 300, unit);
  measured("##step", desk.snapStep, 0.1, 20, unit, 1);
  ImGui::SameLine();
  ImGui::Checkbox("snap", &desk.snap);
  if (ImGui::Button("Insert after (I)")) insertAfterSelection(desk);
  ImGui::SameLine();
  if (ImGui::Button("Delete (Del)")) deleteSelection(ride, desk);
}

}  // namespace heartline
