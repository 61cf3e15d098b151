#include "viewport.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <imgui.h>

#include "heartline/design/edit.hpp"
#include "heartline/design/laying.hpp"

namespace heartline {
namespace {

constexpr double fieldOfView =
    glm::radians(30.0);  // Narrow, so that top and side views read as plans.
constexpr double farthest = 2400;
constexpr double pickRadius = 9;

double metresHigh(double range) {
  return 2 * range * std::tan(fieldOfView / 2);
}
Vec2 mouse() {
  return fromImGui(ImGui::GetMousePos());
}

}  // namespace

void Viewport::turnTo(Angle angle) {
  constexpr std::array<Vec2, 3> angles{{{2.2, 0.5}, {pi / 2, 1.5704}, {pi / 2, 0.01}}};
  const Vec2 wanted = angles.at(static_cast<std::size_t>(angle));
  orbit_ = {wanted.x, wanted.y, orbit_.range};
}

void Viewport::flyTo(const Vec3& target, double range) {
  goal_ = {target, std::min(range, farthest)};
}

void Viewport::frameAll(const Ride& ride, bool atOnce) {
  Vec3 low{HUGE_VAL};
  Vec3 high{-HUGE_VAL};
  for (const Vec3& point : ride.course.shape.points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  // An open track gets room for its next element.
  const double size = glm::distance(low, high) + (ride.curve.closed() ? 0 : 110);
  flyTo((low + high) / 2.0, (orbit_.pitch > 1 ? 0.9 : 0.62) * size / clearShare_ / metresHigh(1));
  if (atOnce) std::tie(target_, orbit_.range) = *goal_;
}

Camera Viewport::camera() const {
  Camera camera{orbitCamera(orbit_, target_).frame, fieldOfView};
  const Vec2 shift = (middle_ - 0.5) * window_ / window_.y * metresHigh(orbit_.range);
  camera.frame.position = camera.frame.offset(-shift.x, shift.y);
  return camera;
}

std::optional<Vec2> Viewport::onScreen(const Vec3& point) const {
  const auto place = frustum_.placeOf(point);
  return place ? std::optional(*place * window_) : std::nullopt;
}

/// In a level plane, or an upright one when seen from the side; or along the grip's axis.
std::optional<Vec3> Viewport::underMouse(const Grip& grip) const {
  const Vec3 ray = frustum_.rayThrough(mouse() / window_);
  const Vec3 facing = camera().frame.forward;
  Vec3 normal = orbit_.pitch > 0.2 ? worldUp : directionAcross(facing, worldUp).value_or(zAxis);
  if (grip.axis) normal = directionAcross(facing, *grip.axis).value_or(facing);
  const double along = glm::dot(grip.start - frustum_.eye(), normal) / glm::dot(ray, normal);
  if (!(along > 0 && along < 2 * farthest)) return std::nullopt;
  const Vec3 hit = frustum_.eye() + along * ray;
  return grip.axis ? grip.start + glm::dot(hit - grip.start, *grip.axis) * *grip.axis : hit;
}

void Viewport::moveCamera() {
  const ImGuiIO& io = ImGui::GetIO();
  if (goal_) {
    const double share = 1 - std::exp(-10.0 * io.DeltaTime);
    target_ = glm::mix(target_, goal_->first, share);
    orbit_.range = std::lerp(orbit_.range, goal_->second, share);
  }
  if (io.WantCaptureMouse || grip_) return;
  const Vec2 drag = fromImGui(io.MouseDelta);
  const bool panning = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
  if (panning || io.MouseWheel != 0) goal_.reset();
  if (panning) {
    const Frame view = camera().frame;
    target_ += metresHigh(orbit_.range) / window_.y * (drag.y * view.up - drag.x * view.right);
  }
  orbit_ = steered(orbit_, ImGui::IsMouseDragging(ImGuiMouseButton_Left) ? drag : Vec2{0},
                   io.MouseWheel, farthest);
}

void Viewport::drawLine(std::span<const Vec3> points, ImU32 colour, float width) const {
  for (std::size_t i = 1; i < points.size(); ++i) {
    const auto from = onScreen(points[i - 1]);
    const auto to = onScreen(points[i]);
    if (from && to)
      ImGui::GetBackgroundDrawList()->AddLine(toImGui(*from), toImGui(*to), colour, width);
  }
}

std::optional<std::size_t> Viewport::drawPoints(const Ride& ride, const Desk& desk) const {
  constexpr int mostDrawn = 2000;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const std::vector<Vec3>& points = ride.course.shape.points;
  std::optional<std::size_t> hovered;
  double nearest = pickRadius;
  Vec2 lastDrawn{-HUGE_VAL};
  int drawn = 0;
  // Of a ride of pieces, only a selected piece of free points has any to take hold of.
  const std::vector<Piece>& pieces = ride.course.pieces;
  const bool free = desk.piece && !pieces[*desk.piece].fault &&
                    std::holds_alternative<FreePoints>(pieces[*desk.piece].shape);
  if (!pieces.empty() && !free) return std::nullopt;
  const std::size_t end = free ? pieces[*desk.piece].lastPoint + 1 : points.size();
  for (std::size_t i = free ? end - std::get<FreePoints>(pieces[*desk.piece].shape).points.size()
                            : 0;
       i < end; ++i) {
    const auto place = onScreen(points[i]);
    if (!place || glm::clamp(*place, Vec2{0}, window_) != *place) continue;
    if (glm::distance(*place, mouse()) < nearest) {
      nearest = glm::distance(*place, mouse());
      hovered = i;
    }
    // Any point can be picked, but dots too close together would hide the track's colour.
    if (glm::distance(*place, lastDrawn) < 16 || ++drawn > mostDrawn) continue;
    lastDrawn = *place;
    list.AddNgonFilled(toImGui(*place), 2.2F, IM_COL32_WHITE, 6);
  }
  if (hovered) list.AddCircle(toImGui(*onScreen(points[*hovered])), 6, IM_COL32_WHITE, 12, 2);
  return hovered;
}

std::optional<Vec3> Viewport::drawArrows(const Vec3& point) const {
  constexpr std::array<ImU32, 3> colours{IM_COL32(255, 90, 90, 255), IM_COL32(90, 240, 110, 255),
                                         IM_COL32(100, 165, 255, 255)};
  constexpr std::array names{"x", "y", "z"};
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const auto root = onScreen(point);
  if (!root) return std::nullopt;
  drawLine(std::array{point, Vec3{point.x, 0, point.z}}, IM_COL32(255, 255, 255, 90), 1);
  std::optional<Vec3> hovered;
  for (int i = 0; i < 3; ++i) {
    const Vec3 axis = glm::dmat3{1}[i];
    const auto tip =
        onScreen(point + 62 / window_.y * metresHigh(glm::distance(point, frustum_.eye())) * axis);
    if (!tip || glm::distance(*tip, *root) < 18) continue;  // It points at the eye.
    const Vec2 way = glm::normalize(*tip - *root);
    const double along =
        std::clamp(glm::dot(mouse() - *root, way), 14.0, glm::distance(*tip, *root) + 8);
    const bool over = glm::distance(mouse(), *root + along * way) < 7;
    if (over) hovered = axis;
    const Vec2 barb = 6.0 * Vec2{-way.y, way.x};
    list.AddLine(toImGui(*root), toImGui(*tip), colours.at(i), over ? 5 : 2.5F);
    list.AddTriangleFilled(toImGui(*tip + 12.0 * way), toImGui(*tip + barb), toImGui(*tip - barb),
                           colours.at(i));
    list.AddText(toImGui(*tip + 20.0 * way - Vec2{4, 8}), colours.at(i), names.at(i));
  }
  list.AddCircleFilled(toImGui(*root), 6, IM_COL32(255, 205, 50, 255));
  return hovered;
}

void Viewport::dragPoint(Desk& desk) const {
  const auto place = underMouse(*grip_);
  if (!place || !desk.point || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) return;
  Vec3 to = *place + grip_->offset;
  for (int i = 0; i < 3; ++i) {
    if (desk.snap && std::abs(to[i] - grip_->start[i]) > 1e-6)
      to[i] = desk.snapStep * std::round(to[i] / desk.snapStep);
  }
  desk.edit = [to, point = *desk.point, reach = desk.reach](const Ride& r) {
    return movePoint(r, point, to, reach);
  };
}

void Viewport::drawPlans(const Ride& ride, const Survey& survey, const Desk& desk) const {
  drawLine(desk.preview, IM_COL32(255, 255, 255, 200), 2.5F);
  std::vector<Vec3> line;
  if (survey.closed) {
    const Curve& whole = survey.closed->curve;
    for (int i = 0; ride.curve.length() + 3 * i < whole.length(); i += 2)
      drawLine(std::array{whole.at(ride.curve.length() + 3 * i).position,
                          whole.at(ride.curve.length() + 3 * i + 3).position},
               IM_COL32(255, 255, 255, 90), 1.5F);
  }
  for (const Vec3& at : survey.sheet.par)
    line.push_back(frameAt(ride.track, at.x).offset(at.y, 0.5 + at.z));
  drawLine(line, parInk, 1.5F);
  line.clear();
  for (const Vec2& at : jumpFrom(ride, survey.sheet.chart, desk.cursor))
    line.push_back(frameAt(ride.track, at.x).offset(0, 1 + at.y));
  drawLine(line, jumpInk, 2.5F);
  for (const SetPiece& piece : ride.course.setPieces) {
    if (const auto place = onScreen(ride.curve.at(piece.at).position + 6.0 * worldUp))
      ImGui::GetBackgroundDrawList()->AddText(toImGui(*place), ImGui::GetColorU32(good),
                                              nameOf(setPieceKinds, piece.kind));
  }
}

void Viewport::pickPiece(const Ride& ride, Desk& desk) const {
  if (ride.course.pieces.empty()) return;
  if (desk.piece) {
    const Piece& piece = ride.course.pieces[*desk.piece];
    for (const double side : {-3.2, 3.2}) {
      std::array<Vec3, 81> edge{};
      for (std::size_t i = 0; i < edge.size(); ++i)
        edge.at(i) =
            frameAt(ride.track, std::lerp(piece.from, piece.to, static_cast<double>(i) / 80))
                .offset(side, 0);
      drawLine(edge, piece.fault ? IM_COL32(255, 70, 80, 255) : IM_COL32(255, 170, 60, 255), 2);
    }
  }
  // A click, and not the end of an orbit.
  const ImGuiIO& io = ImGui::GetIO();
  if (io.WantCaptureMouse || !ImGui::IsMouseReleased(ImGuiMouseButton_Left) ||
      io.MouseDownOwned[0] || io.MouseDragMaxDistanceSqr[0] > 9)
    return;
  double nearest = 2 * pickRadius;
  std::optional<std::size_t> picked;
  for (std::size_t i = 0; i < ride.track.line.size(); ++i) {
    const auto place = onScreen(ride.track.line.points[i].position);
    if (!place || glm::distance(*place, mouse()) >= nearest) continue;
    nearest = glm::distance(*place, mouse());
    picked = pieceAt(ride.course, ride.track.line.distanceOf(i));
  }
  if (picked && picked != desk.piece) desk.selectPiece(ride, *picked);
}

void Viewport::draw(const Ride& ride, const Survey& survey, Desk& desk, const Strip& clear) {
  window_ = glm::max(fromImGui(ImGui::GetIO().DisplaySize), 1.0);
  middle_ = fromImGui(clear.at(0.5, 0.5)) / window_;
  clearShare_ = std::max(0.1, std::min(clear.size.x / 1.4, clear.size.y) / window_.y);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) grip_.reset();
  moveCamera();
  frustum_ = Frustum(camera(), window_);

  drawPlans(ride, survey, desk);
  pickPiece(ride, desk);
  if (const auto cart = onScreen(ride.curve.at(desk.cursor).position)) {
    ImGui::GetBackgroundDrawList()->AddTriangleFilled(
        toImGui(*cart - Vec2{0, 14}), toImGui(*cart - Vec2{7, 28}), toImGui(*cart - Vec2{-7, 28}),
        IM_COL32(255, 140, 60, 255));
  }
  for (const Finding& problem : survey.report.problems) {
    const auto place = onScreen(ride.curve.at(problem.at).position);
    if (place)
      ImGui::GetBackgroundDrawList()->AddCircle(toImGui(*place), 16, IM_COL32(255, 70, 80, 255), 20,
                                                2.5F);
  }
  const std::vector<Vec3>& points = ride.course.shape.points;
  const auto point = drawPoints(ride, desk);
  const auto axis = desk.point ? drawArrows(points[*desk.point]) : std::nullopt;
  if (grip_) return dragPoint(desk);
  if (ImGui::GetIO().WantCaptureMouse || !ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
      !(axis || point))
    return;
  if (!axis) desk.selectPoint(ride, *point);
  goal_.reset();
  Grip grip{points[*desk.point], {}, axis};
  grip.offset = grip.start - underMouse(grip).value_or(grip.start);
  grip_ = grip;
}

}  // namespace heartline
