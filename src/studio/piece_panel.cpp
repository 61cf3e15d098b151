#include "piece_panel.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/design/piece_edit.hpp"
#include "piece_fields.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

/// One of `across` to a row.
bool gridButton(const char* name, int index, int across) {
  const float gap = px(3);
  if (index % across != 0) ImGui::SameLine(0, gap);
  const float row = ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool clicked = ImGui::Button(name, {(row + gap) / static_cast<float>(across) - gap, 0});
  ImGui::PopStyleVar();
  return clicked;
}

/// For the button that has just been drawn: shows the piece under the mouse, and adds it on a
/// click.
void offerPiece(const Ride& ride, Desk& desk, bool clicked,
                const std::function<Piece(double at)>& make) {
  if (!clicked && !ImGui::IsItemHovered()) return;
  const std::size_t index =
      std::min(openPieces(ride.course), desk.piece ? *desk.piece + 1 : maxPieces);
  const Edit edit = [index, piece = make(distanceBefore(ride, index))](const Ride& r) {
    return insertPiece(r, index, piece);
  };
  if (clicked) {
    desk.edit = edit;
    desk.nextPiece = index;
    return;
  }
  try {
    const Course course = edit(ride);
    const auto points = course.shape.points.begin();
    desk.preview.assign(points + static_cast<std::ptrdiff_t>(course.pieces[index - 1].lastPoint),
                        points + static_cast<std::ptrdiff_t>(course.pieces[index].lastPoint) + 1);
  } catch (const Refusal& refusal) {
    hint(refusal.what());
  }
}

void drawPalette(const Ride& ride, Desk& desk) {
  note(desk.piece && *desk.piece + 1 < openPieces(ride.course)
           ? fmt::format("Add after piece {}:", *desk.piece + 1)
           : "Add to the end:");
  int index = 0;
  for (const auto& entry : elementKinds) {
    offerPiece(ride, desk, gridButton(entry.name, index++, 4),
               [&](double at) { return Piece{elementFor(ride, at, entry.value)}; });
  }
  ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32(170, 110, 20, 150));
  index = 0;
  for (const auto& entry : forceRecipes) {
    offerPiece(ride, desk, gridButton(entry.name, index, index < 3 ? 3 : 2), [&](double at) {
      return Piece{forcesOf(entry.value, speedAt(ride.motion, at)), entry.name};
    });
    index += index == 2 ? 2 : 1;  // The last two have a row to themselves.
  }
  ImGui::PopStyleColor();
}

void drawClosing(const Ride& ride, const std::optional<Ride>& closed, Desk& desk) {
  if (ride.curve.closed()) {
    if (wideButton("Open the circuit")) desk.edit = openCircuit;
    return;
  }
  const std::string length =
      closed ? fmt::format(" (+{})",
                           shown(closed->curve.length() - ride.curve.length(), desk.units.length()))
             : "";
  if (!wideButton(("Close the circuit" + length + "###close").c_str())) return;
  closed ? desk.propose(closed->course) : desk.proposeSlowly(closeCircuit);
}

void drawRow(const Ride& ride, Desk& desk, std::size_t index) {
  const Piece& piece = ride.course.pieces[index];
  if (ImGui::Selectable("##piece", desk.piece == index)) desk.selectPiece(ride, index);
  if (ImGui::BeginDragDropSource(ImGuiDragDropFlags_SourceNoPreviewTooltip)) {
    ImGui::SetDragDropPayload("piece", &index, sizeof index);
    ImGui::EndDragDropSource();
  }
  if (ImGui::BeginDragDropTarget()) {
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("piece")) {
      desk.edit = [from = *static_cast<const std::size_t*>(payload->Data), index](const Ride& r) {
        return movePiece(r, from, index);
      };
      desk.nextPiece = index;
    }
    ImGui::EndDragDropTarget();
  }
  ImGui::SameLine(px(6));
  const ImVec4 plain = std::holds_alternative<Forces>(piece.shape) ? doubtful : ImVec4{1, 1, 1, 1};
  std::string state = piece.askew ? "askew" : shown(piece.to - piece.from, desk.units.length());
  if (piece.fault) state = "cannot be built";
  readout(fmt::format("{}  {}", index + 1, titleOf(piece)), state,
          piece.fault || piece.askew ? bad : plain);
}

void drawList(const Ride& ride, Desk& desk) {
  const float row = ImGui::GetTextLineHeightWithSpacing();
  ImGui::BeginChild("pieces", {0, std::max(3 * row, ImGui::GetContentRegionAvail().y - px(228))},
                    true);
  // It follows a selection that was made elsewhere.
  const int selected = desk.piece ? static_cast<int>(*desk.piece) : -1;
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("followed"), -1);
  if (std::exchange(followed, selected) != selected && selected >= 0 && !ImGui::IsWindowHovered())
    ImGui::SetScrollY(
        std::max(0.0F, row * static_cast<float>(selected) - ImGui::GetWindowHeight() / 2));
  ImGuiListClipper rows;
  rows.Begin(static_cast<int>(ride.course.pieces.size()), row);
  while (rows.Step()) {
    for (int i = rows.DisplayStart; i < rows.DisplayEnd; ++i) {
      ImGui::PushID(i);
      drawRow(ride, desk, i);
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
}

void drawActions(const Ride& ride, Desk& desk) {
  const std::size_t index = *desk.piece;
  if (gridButton("Copy", 0, 4)) copySelection(desk);
  if (gridButton("Mirror", 1, 4)) desk.reshape(mirrored(ride.course.pieces[index].shape));
  if (gridButton("To points", 2, 4))
    desk.edit = [index](const Ride& r) { return freePiece(r, index); };
  hint("Turns it into free points that can be dragged");
  if (!gridButton("Delete", 3, 4)) return;
  desk.key.reset();
  desk.point.reset();
  deleteSelection(ride, desk);
}

void drawPointsBuilder(const Ride& ride, Desk& desk) {
  ElementKind kind = desk.element.kind;
  choose(elementKinds, kind, 3);
  if (kind != desk.element.kind) desk.element = suggestedElement(ride, kind);
  const float buttonsAt =
      ImGui::GetCursorPosY() + 4 * ImGui::GetFrameHeightWithSpacing();  // They keep still.
  drawElementFields(desk.element, desk.units);
  ImGui::SetCursorPosY(buttonsAt);
  desk.preview = shapeOf(desk.element, endOf(ride), 3).points;
  if (wideButton("Add it to the end"))
    desk.edit = [element = desk.element](const Ride& r) { return appendElement(r, element); };
}

}  // namespace

void drawTrackTab(const Ride& ride, const std::optional<Ride>& closed, Desk& desk) {
  if (ride.course.pieces.empty()) {
    if (!ride.curve.closed()) drawPointsBuilder(ride, desk);
    drawClosing(ride, closed, desk);
    if (wideButton("Turn the ride into pieces")) desk.edit = asPieces;
    hint("It becomes one piece of free points, which other pieces can follow");
    if (section("Point")) drawPointFields(ride, desk);
    return;
  }
  drawPalette(ride, desk);
  drawClosing(ride, closed, desk);
  drawList(ride, desk);
  if (!desk.piece)
    return note(
        "Select a piece here, on the track or on the timeline. Drag one in the list to move it.");
  drawActions(ride, desk);
  drawPieceFields(ride, desk);
}

}  // namespace heartline
