#include "lesson_view.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

#include "widgets.hpp"

namespace heartline {
namespace {

constexpr Vec2 world{80, 32};  // Metres in view.
constexpr std::array<ImU32, 2> colours{IM_COL32(255, 140, 60, 255), IM_COL32(60, 210, 225, 255)};

const char* wordsOn(Topic topic) {
  constexpr std::array words{
      "Drag either end. The acceleration is gravity times the sine of the slope, whatever the "
      "speed. Tip it uphill, and the cart rolls back.",
      "Friction takes a fixed share of the cart's weight. Drag grows with the square of the speed, "
      "so the second cart's acceleration fades.",
      "Drag the four points. fixed-up holds the rider as near to the world's up as it can, and so "
      "flips where the track passes the vertical. transport turns no more than it must, and comes "
      "out upside down."};
  return words.at(static_cast<std::size_t>(topic));
}

struct Board {
  Vec2 origin;
  double scale;

  ImVec2 at(const Vec3& point) const { return toImGui(origin + scale * Vec2{point.x, -point.y}); }
};

void drawRunner(ImDrawList& list, const Board& board, const Curve& curve, const Runner& runner,
                ImU32 colour, bool withUps) {
  constexpr int steps = 40;
  const Track track = buildTrack(curve, {runner.mode, 400});
  for (int i = 0; i < steps; ++i) {
    const Frame frame = frameAt(track, curve.length() * i / steps);
    list.AddLine(board.at(frame.position),
                 board.at(curve.at(curve.length() * (i + 1) / steps).position),
                 IM_COL32(200, 210, 230, 255), 3);
    if (withUps)
      list.AddLine(board.at(frame.position), board.at(frame.offset(0, 1.6)),
                   IM_COL32(90, 240, 110, 255), 2);
  }
  const Frame cart = frameAt(track, runner.cart.distance);
  list.AddLine(board.at(cart.offset(0, 0.9, -1.4)), board.at(cart.offset(0, 0.9, 1.4)), colour,
               static_cast<float>(board.scale));
  list.AddCircleFilled(board.at(cart.offset(0, 2.1, -0.2)), static_cast<float>(0.55 * board.scale),
                       IM_COL32_WHITE);
  for (const double ahead : {-0.9, 0.9})
    list.AddCircleFilled(board.at(cart.offset(0, 0.35, ahead)),
                         static_cast<float>(0.35 * board.scale), IM_COL32(130, 140, 165, 255));
}

void dragPoints(Lesson& lesson, const Board& board, double width) {
  std::vector<Vec3>& points = lesson.shape.points;
  for (int i = 0; i < std::ssize(points); ++i) {
    const ImVec2 at = board.at(points[i]);
    if (i % 2 == 1 && lesson.topic == Topic::Frames)
      ImGui::GetWindowDrawList()->AddLine(at, board.at(points[i - 1]), IM_COL32(255, 205, 50, 90));
    ImGui::GetWindowDrawList()->AddCircle(at, 9, IM_COL32(255, 205, 50, 255), 16, 3);
    ImGui::SetCursorScreenPos({at.x - 14, at.y - 14});
    ImGui::PushID(i);
    ImGui::InvisibleButton("point", {28, 28});
    ImGui::PopID();
    if (!ImGui::IsItemActive()) continue;
    const Vec2 metres =
        (fromImGui(ImGui::GetMousePos()) - board.origin) / board.scale * Vec2{1, -1};
    const Vec3 wanted{glm::clamp(metres, Vec2{1}, Vec2{width, world.y} - 1.0), 0};
    // The two ends stay apart, or there would be no track.
    if (glm::distance(wanted, points[points.size() - 1 - i]) > 3) points[i] = wanted;
  }
}

void drawControls(Lesson& lesson) {
  ImGui::PushItemWidth(130);
  slider("gravity", lesson.physics.gravity, 0, 25, "%.2f m/s²");
  ImGui::SameLine();
  slider("start speed", lesson.physics.startSpeed, 0, 30, "%.1f m/s");
  if (lesson.topic == Topic::Losses) {
    ImGui::SameLine();
    slider("friction", lesson.physics.friction, 0, 0.4, "%.3f");
    ImGui::SameLine();
    slider("drag", lesson.physics.drag, 0, 0.03, "%.4f /m");
  }
  ImGui::PopItemWidth();
  ImGui::SameLine();
  if (ImGui::Button("Restart")) restart(lesson);
  for (std::size_t i = 0; i < lesson.runners.size(); ++i) {
    const CartState& cart = lesson.runners[i].cart;
    label(lesson.runners[i].name, ImGui::ColorConvertU32ToFloat4(colours.at(i)));
    float x = 0;
    for (const std::string& text : {fmt::format("distance {:.1f} m", cart.distance),
                                    fmt::format("velocity {:.1f} m/s", cart.velocity),
                                    fmt::format("acceleration {:.2f} m/s²", cart.acceleration)}) {
      ImGui::SameLine(x += 140);
      ImGui::TextUnformatted(text.c_str());
    }
  }
}

}  // namespace

void drawLesson(Lesson& lesson) {
  note(wordsOn(lesson.topic));
  drawControls(lesson);
  const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
  const Vec2 room = glm::max(fromImGui(ImGui::GetContentRegionAvail()), 1.0);
  const double scale = std::min(room.x / world.x, room.y / world.y);
  const bool sideBySide = lesson.topic == Topic::Frames;
  const Curve curve(lesson.shape);
  for (int i = 0; i < std::ssize(lesson.runners); ++i) {
    const Board board{corner + scale * Vec2{sideBySide ? i * world.x / 2 : 0, world.y}, scale};
    drawRunner(*ImGui::GetWindowDrawList(), board, curve, lesson.runners[i], colours.at(i),
               sideBySide);
    ImGui::PushID(i);
    if (i == 0 || sideBySide) dragPoints(lesson, board, sideBySide ? world.x / 2 : world.x);
    ImGui::PopID();
  }
}

}  // namespace heartline
