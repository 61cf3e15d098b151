// Edits to a course's pieces. Each returns a course that is laid, or throws as those in edit.hpp
// do.
#pragma once

#include <functional>

#include "heartline/design/edit.hpp"
#include "heartline/design/forces.hpp"

namespace heartline {

/// A course of points becomes one piece of free points, banked as it is now. A circuit gets a way
/// home as well.
Course asPieces(const Ride& ride);

/// Before the piece that has that index now. A circuit's way home stays last.
Course insertPiece(const Ride& ride, std::size_t index, Piece piece);
Course changePiece(const Ride& ride, std::size_t index, PieceShape shape);
Course deletePiece(const Ride& ride, std::size_t index);
/// So that it has the index `to`.
Course movePiece(const Ride& ride, std::size_t index, std::size_t to);
/// With all that stands on it, straight after itself.
Course copyPiece(const Ride& ride, std::size_t index);
/// The piece as it lies, in free points that can be dragged.
Course freePiece(const Ride& ride, std::size_t index);

/// Left for right.
PieceShape mirrored(PieceShape shape);

/// How many pieces come before any way home.
std::size_t openPieces(const Course& course);
/// Where a piece inserted at that index would start.
double distanceBefore(const Ride& ride, std::size_t index);

/// Sized for the speed and the height at that distance.
Element elementFor(const Ride& ride, double at, ElementKind kind);

/// With the shortest way home that is sound, or else the one with the fewest problems.
Course closedByPiece(const Ride& ride);

/// Applies one of edit.hpp's changes to the point with that index, within its piece.
Course editPointOfPiece(const Ride& ride, std::size_t point,
                        const std::function<Course(const Ride&)>& edit);

Course pieceTemplate(Template kind);

}  // namespace heartline
