#include "graphs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/design/forces.hpp"
#include "heartline/design/laying.hpp"

namespace heartline {
namespace {

constexpr std::array<Measure, channels.size()> drawnMeasures{Measure::Normal, Measure::Lateral,
                                                             Measure::RollSpeed};

std::optional<std::size_t> channelOf(Measure measure) {
  const auto* found = std::find(drawnMeasures.begin(), drawnMeasures.end(), measure);
  return found == drawnMeasures.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - drawnMeasures.begin());
}

/// The drawn curve and its keys. Returns the one under the mouse.
std::optional<KeyPlace> drawKeys(const Graph& graph, const PieceClock& clock, const Forces& forces,
                                 std::size_t channel, const Desk& desk) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Keys& keys = forces.*channels.at(channel).keys;
  std::array<ImVec2, 120> curve{};
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const double time = forces.seconds * static_cast<double>(i) / (curve.size() - 1);
    curve.at(i) = {graph.axis.x(clock.distanceAt(time)), graph.y(valueAt(keys, time))};
  }
  list.AddPolyline(curve.data(), curve.size(), IM_COL32(255, 255, 255, 120), 0, px(1));
  std::optional<KeyPlace> hovered;
  double nearest = px(9);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const ImVec2 at{graph.axis.x(clock.distanceAt(keys[i].x)), graph.y(keys[i].y)};
    const double away = glm::distance(fromImGui(at), fromImGui(ImGui::GetMousePos()));
    if (away < nearest) hovered = {channel, i};
    nearest = std::min(nearest, away);
    const bool selected = desk.key == KeyPlace{channel, i};
    list.AddCircleFilled(at, px(selected || away < px(9) ? 6 : 4.5), IM_COL32_WHITE, 12);
    list.AddCircleFilled(
        at, px(3), selected ? IM_COL32(255, 70, 110, 255) : colourOf(drawnMeasures.at(channel)),
        12);
  }
  return hovered;
}

/// The normal force has most to show.
float shareOf(Measure measure) {
  return measure == Measure::Normal ? 1.7F : 1;
}

}  // namespace

PieceClock::PieceClock(const Ride& ride, const Piece& piece) : seconds(piece.forces()->seconds) {
  constexpr int steps = 64;
  const int first = tickAt(ride.motion, piece.from);
  const int last = tickAt(ride.motion, piece.to);
  const bool ridden = !piece.fault && ride.motion.ticks[last].distance >= piece.to;
  for (int i = 0; i <= steps; ++i) {
    const double share = 1.0 * i / steps;
    distances.push_back(ridden ? cartAt(ride.motion, std::lerp(first, last, share)).distance
                               : std::lerp(piece.from, piece.to, share));
  }
}

double PieceClock::distanceAt(double time) const {
  const double place =
      std::clamp(time / seconds, 0.0, 0.999'999) * static_cast<double>(distances.size() - 1);
  const auto i = static_cast<std::size_t>(place);
  return std::lerp(distances[i], distances[i + 1], glm::fract(place));
}

double PieceClock::timeAt(double distance) const {
  const auto next = std::lower_bound(distances.begin() + 1, distances.end() - 1, distance);
  const double within =
      std::clamp((distance - *(next - 1)) / (*next - *(next - 1) + 1e-9), 0.0, 1.0);
  return seconds * (static_cast<double>(next - distances.begin() - 1) + within) /
         static_cast<double>(distances.size() - 1);
}

void Graphs::press(const Ride& ride, const Graph& graph, Measure measure,
                   std::optional<KeyPlace> key, Desk& desk) {
  const double at = graph.axis.underMouse();
  if (ride.course.pieces.empty()) return;
  const std::size_t index = key ? *desk.piece : pieceAt(ride.course, at);
  const Piece& piece = ride.course.pieces[index];
  const Forces* forces = piece.forces();
  const auto channel = channelOf(measure);
  if (key) {
    desk.key = key;
    grip_ = {*forces, PieceClock(ride, piece), graph};
  } else if (desk.piece == index && forces != nullptr && channel &&
             ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    Forces more = *forces;
    Keys& keys = more.*channels.at(*channel).keys;
    const double time = std::min(more.seconds, roundedTo(PieceClock(ride, piece).timeAt(at), 100));
    const Vec2 added{time, roundedTo(valueAt(keys, time), 100)};
    const auto place = keys.insert(
        std::partition_point(keys.begin(), keys.end(), [&](auto& k) { return k.x <= time; }),
        added);
    desk.key = {*channel, static_cast<std::size_t>(place - keys.begin())};
    desk.reshape(std::move(more));
  } else {
    // The graphs stay as they are, since this may be the start of a scrub.
    desk.selectNothing();
    desk.piece = index;
  }
}

void Graphs::dragKey(Desk& desk) const {
  if (!desk.key || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) return;
  const auto& [before, clock, graph] = *grip_;
  Forces forces = before;
  const Channel& channel = channels.at(desk.key->channel);
  Keys& keys = forces.*channel.keys;
  const std::size_t i = desk.key->index;
  const bool fine = ImGui::GetIO().KeyShift;
  const Vec2 moved =
      (fine ? 0.2 : 1) * fromImGui(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 2));
  // A hand that means to move it one way wobbles a little in the other.
  if (std::abs(moved.y) > 0.25 * std::abs(moved.x)) {
    const double parts = (channel.keys == &Forces::rollRate ? 0.2 : 10) * (fine ? 5 : 1);
    keys[i].y = std::clamp(roundedTo(keys[i].y - moved.y * graph.valueAPoint(), parts),
                           -channel.limit, channel.limit);
  }
  if (std::abs(moved.x) > 0.25 * std::abs(moved.y)) {
    const double time =
        clock.timeAt(clock.distanceAt(keys[i].x) + moved.x * graph.axis.metresAPoint());
    keys[i].x = std::clamp(roundedTo(time, 100), i == 0 ? 0 : keys[i - 1].x,
                           i + 1 == keys.size() ? forces.seconds : keys[i + 1].x);
  }
  desk.reshape(std::move(forces));
}

void Graphs::draw(const Ride& ride, std::span<const Plot> plots, const Findings& problems,
                  const TrackAxis& axis, Desk& desk) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room =
      toImGui(glm::max(fromImGui(ImGui::GetContentRegionAvail()), Vec2{1, 14 * plots.size() + 1}));
  ImGui::InvisibleButton("graphs", room);
  if (!ImGui::IsItemActive()) grip_.reset();
  float shares = 0;
  for (const Plot& plot : plots) shares += shareOf(plot.measure);

  float top = corner.y;
  for (const Plot& plot : plots) {
    const float pitch = room.y * shareOf(plot.measure) / shares;
    const bool held = grip_ && grip_->graph.top == top;
    const Graph graph{axis, top, pitch - 3, held ? grip_->graph.range : plot.range};
    drawGraph(graph, plot, ride, desk.cursor, static_cast<float>(axis.left) - corner.x, desk.units);
    std::optional<KeyPlace> key;
    list.PushClipRect({axis.x(axis.shown.x) - px(6), top - px(6)},
                      {axis.x(axis.shown.y), top + pitch + px(3)}, true);
    if (const auto channel = channelOf(plot.measure); channel && desk.forces(ride) != nullptr)
      key = drawKeys(graph, PieceClock(ride, ride.course.pieces[*desk.piece]), *desk.forces(ride),
                     *channel, desk);
    list.PopClipRect();
    const bool over = ImGui::GetMousePos().y >= top && ImGui::GetMousePos().y < top + pitch;
    if (over && ImGui::IsItemActivated()) press(ride, graph, plot.measure, key, desk);
    if (over && key && ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
      desk.key = key;
      deleteSelection(ride, desk);
    }
    top += pitch;
  }

  list.PushClipRect({axis.x(axis.shown.x), corner.y}, {axis.x(axis.shown.y), top}, true);
  const auto mark = [&](double distance, ImU32 colour, float width) {
    list.AddLine({axis.x(distance), corner.y}, {axis.x(distance), top}, colour, width);
  };
  for (const Piece& piece : ride.course.pieces) mark(piece.to, faintInk, 1);
  for (const Finding& problem : problems) mark(problem.at, IM_COL32(255, 70, 80, 130), 2);
  mark(desk.cursor, IM_COL32_WHITE, 1.5F);
  list.PopClipRect();

  steerAxis(axis, ride.curve.length(), desk.zoomed);
  if (grip_) return dragKey(desk);
  if (ImGui::IsItemActive()) desk.cursor = std::clamp(axis.underMouse(), 0.0, ride.curve.length());
}

}  // namespace heartline
