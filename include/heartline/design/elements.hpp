// The parts that coasters are built from. Each starts and ends level and unbanked, so any may
// follow any other, and each carries its own banking.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "heartline/course/course.hpp"

namespace heartline {

/// The section that comes with a lift, a launch or a brake.
std::optional<SectionKind> driveOf(ElementKind kind);

/// Evenly spaced points, from just after the start to the end.
struct Stretch {
  std::vector<Vec3> points;
  std::vector<Vec3> ups;
  double length = 0;
  Joint end;
};

Stretch shapeOf(const Element& element, const Joint& start, double spacing);

/// The straight that ends `ahead` metres on, on the map, and `rise` higher.
Element rampOf(double ahead, double rise);

/// A turn of that radius, banked for that speed but by no more than `steepestBank` degrees.
Element turnOf(double degrees, double radius, double speed, double steepestBank);

/// Each way of joining two joints by a turn, a straight and a turn, the shortest first.
std::vector<std::vector<Element>> waysBetween(const Joint& from, const Joint& to, double radius,
                                              double speed, double steepestBank);

/// Adds the element to the end of an open course, with its section if it drives. In `authored`
/// frames it adds ups; in the others, roll keys for a banked turn. `distance` is where it starts.
void append(Course& course, const Element& element, const Stretch& stretch, double distance);

/// The elements in a row. A circuit's last element ends at its start.
Course courseOf(std::span<const Element> elements, const Joint& start, FrameMode mode, bool closed,
                double spacing);

}  // namespace heartline
