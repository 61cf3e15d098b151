// Lays a course's pieces end to end, and so makes its points, ups and drives.
#pragma once

#include <vector>

#include "heartline/course/course.hpp"
#include "heartline/sim/validate.hpp"

namespace heartline {

/// Each piece starts in the place, direction, bank and speed in which the last one ended. One that
/// cannot be built gets a `fault`, and a straight stands in for it. Throws InvalidCourse if the
/// track as a whole is past a limit. A course without pieces comes back as it is.
Course laid(Course course);

/// The same after an edit: objects, sections, roll keys and set pieces follow the piece that they
/// stood on, so they are copied with it and deleted with it.
Course relaid(Course course);

/// One for each piece that cannot be built, with its number and its name.
std::vector<InvalidCourse> pieceFaultsOf(const Course& course);

/// The piece that holds that distance, or the nearest. There must be one.
std::size_t pieceAt(const Course& course, double distance);

/// The frame in which a piece starts. Free points are measured in it.
Frame startOfPiece(const Course& course, std::size_t index);

}  // namespace heartline
