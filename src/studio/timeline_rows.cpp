#include "timeline_rows.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "heartline/scenery/site.hpp"

namespace heartline {
namespace {

/// Its shape tells what the rider must do, so that it reads without colour too.
void drawShapeOf(ImDrawList& list, const ImVec2& at, ObjectKind kind) {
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

/// Its shape is drawn at one size, and then scaled with the panel.
void drawObjectMark(ImDrawList& list, const ImVec2& at, ObjectKind kind) {
  const int first = list.VtxBuffer.Size;
  drawShapeOf(list, at, kind);
  for (int i = first; i < list.VtxBuffer.Size; ++i)
    list.VtxBuffer[i].pos =
        toImGui(glm::mix(fromImGui(at), fromImGui(list.VtxBuffer[i].pos), px(1)));
}

/// The name is left out where it would not fit.
void drawSpan(const Rows& rows, Row row, const Vec2& span, ImU32 colour, const std::string& name) {
  const ImVec2 low{rows.axis.x(std::max(span.x, rows.axis.shown.x)), rows.y(row)};
  const ImVec2 high{std::max(low.x + 2, rows.axis.x(std::min(span.y, rows.axis.shown.y)) - 1),
                    rows.y(row, 1) - 1};
  if (span.y < rows.axis.shown.x || span.x > rows.axis.shown.y) return;
  ImGui::GetWindowDrawList()->AddRectFilled(low, high, colour);
  if (ImGui::CalcTextSize(name.c_str()).x + 4 < high.x - low.x) {
    ImGui::GetWindowDrawList()->AddText({low.x + 3, low.y}, IM_COL32_WHITE, name.c_str());
  } else if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(low, high)) {
    ImGui::SetTooltip("%s", name.c_str());
  }
}

void drawTrackRows(const Rows& rows, const Ride& ride, const Desk& desk) {
  const Course& course = ride.course;
  for (std::size_t i = 0; i < course.pieces.size(); ++i) {
    const Piece& piece = course.pieces[i];
    const int opacity = desk.piece == i ? 255 : 120;
    const ImU32 colour = std::holds_alternative<Forces>(piece.shape)
                             ? IM_COL32(180, 115, 15, opacity)
                             : IM_COL32(60, 115, 205, opacity);
    drawSpan(rows, Row::Pieces, {piece.from, piece.to},
             piece.fault ? IM_COL32(220, 40, 60, 255) : colour, titleOf(piece));
  }
  for (const Section& section : course.sections)
    drawSpan(rows, Row::Sections, {section.from, section.to}, IM_COL32(110, 120, 160, 130),
             nameOf(sectionKinds, section.kind));
  for (const SetPiece& piece : course.setPieces)
    drawSpan(rows, Row::Sections, {piece.at, piece.at + lengthOf(piece.kind)},
             IM_COL32(40, 160, 90, 160), nameOf(setPieceKinds, piece.kind));
}

/// Hang time is a hill behind them.
void drawMoments(const Rows& rows, const Ride& ride, const Chart& chart) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const double step = 3 * rows.axis.metresAPoint();
  for (int i = 0; 3 * i < rows.axis.width; ++i) {
    const double at = rows.axis.shown.x + i * step;
    const auto tick = static_cast<std::size_t>(tickAt(ride.motion, at));
    if (tick + 1 >= chart.hang.size()) break;
    list.AddRectFilled({rows.axis.x(at),
                        rows.y(Row::Moments, 1 - std::min(1.0, secondsOf(chart.hang[tick]) / 1.4))},
                       {rows.axis.x(at + step), rows.y(Row::Moments, 1)},
                       IM_COL32(18, 220, 240, 70));
  }
  for (const Mark& mark : chart.marks) {
    const float x = rows.axis.x(cartAt(ride.motion, mark.tick).distance);
    const ImU32 colour =
        mark.isCrest() ? IM_COL32(18, 220, 240, 255) : IM_COL32(205, 140, 255, 255);
    list.AddLine({x, rows.y(Row::Moments)}, {x, rows.laneY(1.5)}, colour);
    const char* name = nameOf(featureNames, mark.feature);
    const bool last = &mark == &chart.marks.back();
    if (last || x + ImGui::CalcTextSize(name).x + 6 <
                    rows.axis.x(cartAt(ride.motion, (&mark + 1)->tick).distance))
      list.AddText({x + 3, rows.y(Row::Moments)}, colour, name);
  }
}

void drawBeats(const Rows& rows, const Ride& ride, const BeatGrid& grid) {
  const double first = std::floor(beatAt(ride, grid, rows.axis.shown.x));
  const double beats = beatAt(ride, grid, rows.axis.shown.y) - first;
  const int stride = 1 + static_cast<int>(5 * beats / rows.axis.width);
  for (int i = 0; i <= beats; i += stride) {
    const float x = rows.axis.x(placeOfBeat(ride, grid, first + i));
    ImGui::GetWindowDrawList()->AddLine({x, rows.laneY(-1.5)}, {x, rows.laneY(1.5)},
                                        std::fmod(first + i, 4) == 0 ? quietInk : faintInk);
  }
}

void drawLanes(const Rows& rows, const Ride& ride, const Desk& desk) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto fill = [&](double from, double to, int lane, ImU32 colour) {
    list.AddRectFilled({rows.axis.x(from), rows.laneY(lane - 0.46)},
                       {rows.axis.x(to), rows.laneY(lane + 0.46)}, colour);
  };
  const std::vector<CourseObject> holes = holesOf(ride.course);
  for (const int lane : everyLane) {
    fill(0, ride.curve.length(), lane, IM_COL32(255, 255, 255, 20));
    if (desk.stretch) fill(desk.stretch->x, desk.stretch->y, lane, IM_COL32(90, 160, 255, 80));
    for (const CourseObject& hole : holes) {
      if (hole.lanes.has(lane))
        fill(hole.at, hole.at + hole.length, lane, IM_COL32(18, 220, 240, 80));
    }
    for (std::size_t i = 0; i < ride.course.objects.size(); ++i) {
      const CourseObject& object = ride.course.objects[i];
      if (!object.lanes.has(lane) || object.at < rows.axis.shown.x || object.at > rows.axis.shown.y)
        continue;
      const ImVec2 at{rows.axis.x(object.at), rows.laneY(lane)};
      drawObjectMark(list, at, object.kind);
      if (desk.object == i) list.AddCircle(at, px(10), IM_COL32_WHITE, 12, 1.5F);
    }
  }
}

}  // namespace

void drawRows(const Rows& rows, const Ride& ride, const ScoreSheet& sheet, const Findings& problems,
              const Desk& desk) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const TrackAxis& axis = rows.axis;
  const auto upright = [&](double at, ImU32 colour, float width) {
    list.AddLine({axis.x(at), rows.top}, {axis.x(at), rows.laneY(1.5)}, colour, width);
  };
  drawRuler(axis, rows.top, desk.units.length());
  drawTrackRows(rows, ride, desk);
  drawMoments(rows, ride, sheet.chart);
  if (desk.beatGrid) drawBeats(rows, ride, sheet.beats);
  for (const Finding& problem : problems) upright(problem.at, IM_COL32(255, 70, 80, 90), 12);
  drawLanes(rows, ride, desk);
  if (desk.parLine) {
    for (const Vec3& at : sheet.par)
      list.PathLineTo({axis.x(at.x), rows.laneY(at.y / size::lanePitch - 0.3 * at.z)});
    list.PathStroke(parInk, 0, px(1.5));
  }
  for (const Vec2& at : jumpFrom(ride, sheet.chart, desk.cursor))
    list.PathLineTo({axis.x(at.x), rows.laneY(0.4 - 1.5 * at.y)});
  list.PathStroke(jumpInk, 0, px(1.5));
  upright(desk.cursor, IM_COL32_WHITE, 1.5F);
}

}  // namespace heartline
