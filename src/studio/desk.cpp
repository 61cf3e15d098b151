#include "desk.hpp"

#include <algorithm>

#include "heartline/design/laying.hpp"
#include "heartline/design/piece_edit.hpp"

namespace heartline {

void Desk::selectPoint(const Ride& ride, std::size_t index) {
  selectNothing();
  point = index;
  cursor = ride.curve.pointDistances().at(index);
  if (!ride.course.pieces.empty()) piece = pieceAt(ride.course, cursor - 1e-6);
}

void Desk::selectPiece(const Ride& ride, std::size_t index) {
  selectNothing();
  piece = index;
  const Piece& chosen = ride.course.pieces.at(index);
  if (cursor < chosen.from || cursor > chosen.to) cursor = chosen.from;
  const double margin = 0.3 * (chosen.to - chosen.from);
  if (forces(ride) != nullptr) {
    zoomed = {std::max(0.0, chosen.from - margin), chosen.to + margin};
  } else if (zoomed && (chosen.from < zoomed->x || chosen.to > zoomed->y)) {
    zoomed.reset();
  }
}

void Desk::reshape(PieceShape shape) {
  edit = [index = *piece, shape = std::move(shape)](const Ride& ride) {
    return changePiece(ride, index, shape);
  };
}

void Desk::fitTo(const Ride& ride) {
  const Course& course = ride.course;
  if (point >= course.shape.points.size()) point.reset();
  if (object >= course.objects.size()) object.reset();
  if (piece >= course.pieces.size()) piece.reset();
  const Forces* drawn = forces(ride);
  if (key && (drawn == nullptr || key->index >= (drawn->*channels.at(key->channel).keys).size()))
    key.reset();
  cursor = std::min(cursor, ride.curve.length());
  if (zoomed && zoomed->x >= ride.curve.length()) zoomed.reset();
}

void deleteSelection(const Ride& ride, Desk& desk) {
  if (desk.object) {
    Course course = ride.course;
    course.objects.erase(course.objects.begin() + static_cast<std::ptrdiff_t>(*desk.object));
    desk.object.reset();
    desk.propose(std::move(course));
  } else if (desk.point) {
    desk.edit = [point = *desk.point](const Ride& r) { return deletePoint(r, point); };
    desk.nextPoint = std::max<std::size_t>(*desk.point, 1) - 1;
  } else if (desk.key) {
    Forces forces = *desk.forces(ride);
    Keys& keys = forces.*channels.at(desk.key->channel).keys;
    if (keys.size() > 1) keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(desk.key->index));
    desk.key.reset();
    desk.reshape(std::move(forces));
  } else if (desk.piece) {
    desk.edit = [piece = *desk.piece](const Ride& r) { return deletePiece(r, piece); };
    desk.nextPiece = std::max<std::size_t>(*desk.piece, 1) - 1;
  }
}

void insertAfterSelection(Desk& desk) {
  if (!desk.point) return;
  desk.edit = [point = *desk.point](const Ride& r) { return insertPoint(r, point); };
  desk.nextPoint = *desk.point + 1;
}

void copySelection(Desk& desk) {
  if (!desk.piece) return;
  desk.edit = [piece = *desk.piece](const Ride& r) { return copyPiece(r, piece); };
  desk.nextPiece = *desk.piece + 1;
}

}  // namespace heartline
