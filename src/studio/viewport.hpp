// The studio's 3D view: its camera, and the handles on the track's points.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include "desk.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/studio/orbit.hpp"
#include "survey.hpp"
#include "widgets.hpp"

namespace heartline {

class Viewport {
 public:
  enum class Angle { Free, Top, Side };
  void turnTo(Angle angle);
  /// The camera glides there.
  void flyTo(const Vec3& target, double range);
  void frameAll(const Ride& ride, bool atOnce = false);

  /// `clear` is the part of the window that no panel covers.
  void draw(const Ride& ride, const Survey& survey, Desk& desk, const Strip& clear);
  Camera camera() const;

 private:
  struct Grip {
    Vec3 start;   ///< Of the point.
    Vec3 offset;  ///< From the place under the mouse to the point.
    std::optional<Vec3> axis;
  };

  std::optional<Vec2> onScreen(const Vec3& point) const;
  std::optional<Vec3> underMouse(const Grip& grip) const;
  void moveCamera();
  void drawLine(std::span<const Vec3> points, ImU32 colour, float width) const;
  void drawPlans(const Ride& ride, const Survey& survey, const Desk& desk) const;
  /// Outlines the selected piece, and selects the one that is clicked.
  void pickPiece(const Ride& ride, Desk& desk) const;
  /// Each returns the handle that the mouse is over.
  std::optional<std::size_t> drawPoints(const Ride& ride, const Desk& desk) const;
  std::optional<Vec3> drawArrows(const Vec3& point) const;
  void dragPoint(Desk& desk) const;

  Orbit orbit_{2.2, 0.5, 200};
  Vec3 target_{0};
  std::optional<std::pair<Vec3, double>> goal_;
  Vec2 window_{1280, 720};
  Vec2 middle_{0.5};         ///< Of the clear part, as shares of the window.
  double clearShare_ = 0.6;  ///< Its height, likewise.
  std::optional<Grip> grip_;
  Frustum frustum_{camera(), window_};
};

}  // namespace heartline
