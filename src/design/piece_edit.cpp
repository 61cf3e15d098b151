#include "heartline/design/piece_edit.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "heartline/design/laying.hpp"
#include "heartline/track/portable.hpp"
#include "homeward.hpp"

namespace heartline {
namespace {

Vec3 inFrame(const Frame& frame, const Vec3& way) {
  return {glm::dot(way, frame.forward), glm::dot(way, frame.up), glm::dot(way, frame.right)};
}

/// The course's points from `first` to `last`, as a piece that starts in that frame.
FreePoints freePointsOf(const Course& course, const Frame& start, std::size_t first,
                        std::size_t last) {
  FreePoints free;
  for (std::size_t i = first; i <= last && i < course.shape.points.size(); ++i) {
    free.points.push_back(
        roundedTo(inFrame(start, course.shape.points[i] - start.position), 10'000));
    free.ups.push_back(roundedTo(inFrame(start, course.ups[i]), 10'000));
  }
  return free;
}

std::size_t firstPointOf(const Course& course, std::size_t piece) {
  return piece == 0 ? 1 : course.pieces[piece - 1].lastPoint + 1;
}

auto placeIn(std::vector<Piece>& pieces, std::size_t index) {
  return pieces.begin() + static_cast<std::ptrdiff_t>(index);
}

/// What the designer has just made is kept as it was trimmed, so that its keys are where they show.
Course withTrimKept(Course course, std::size_t index) {
  Piece& piece = course.pieces[index];
  if (piece.trimmed && !piece.askew && !piece.fault)
    piece.shape = *std::exchange(piece.trimmed, std::nullopt);
  return course;
}

/// A piece's drives stay when it no longer makes them.
void keepDrives(Course& course, const Piece& piece) {
  for (Section& section : course.sections)
    section.ofPiece = section.ofPiece && (section.from < piece.from || section.from >= piece.to);
}

}  // namespace

Course asPieces(const Ride& ride) {
  Course course = ride.course;
  if (!course.pieces.empty()) return course;
  if (course.shape.kind != CurveKind::CatmullRom) throw Refusal(say(Say::NeedsCatmullRom));
  // Points and ups close together keep both its line and its banking.
  const int count = std::max(2, static_cast<int>(ride.curve.length() / 2));
  course.shape.points.clear();
  course.ups.clear();
  for (int i = 0; i <= count; ++i) {
    const double at = ride.curve.length() * i / count;
    course.shape.points.push_back(ride.curve.at(at).position);
    course.ups.push_back(frameAt(ride.track, at).up);
  }
  const CurvePoint first = ride.curve.at(0);
  course.start = {roundedTo(first.position, 1000),
                  radiansOfHeading(roundedTo(
                      glm::degrees(portable::atan2(first.forward.z, first.forward.x)), 100))};
  course.frames.mode = FrameMode::Authored;
  course.rolls.clear();
  const int last = count - (course.shape.closed ? 2 : 0);
  const double split = ride.curve.length() * last / count;
  course.pieces = {{.to = split}};
  course.pieces[0].shape = freePointsOf(course, startOfPiece(course, 0), 1, last);
  if (course.shape.closed)
    course.pieces.push_back({.shape = WayHome{}, .from = split, .to = ride.curve.length()});
  return relaid(std::move(course));
}

Course insertPiece(const Ride& ride, std::size_t index, Piece piece) {
  Course course = asPieces(ride);
  index = std::min(index, openPieces(course));
  course.pieces.insert(placeIn(course.pieces, index), std::move(piece));
  return withTrimKept(relaid(std::move(course)), index);
}

Course changePiece(const Ride& ride, std::size_t index, PieceShape shape) {
  Course course = ride.course;
  course.pieces.at(index).shape = std::move(shape);
  return withTrimKept(relaid(std::move(course)), index);
}

Course deletePiece(const Ride& ride, std::size_t index) {
  Course course = ride.course;
  course.pieces.erase(placeIn(course.pieces, index));
  if (openPieces(course) == 0) throw Refusal(say(Say::NeedsOnePiece));
  return relaid(std::move(course));
}

Course movePiece(const Ride& ride, std::size_t index, std::size_t to) {
  Course course = ride.course;
  if (std::max(index, to) >= openPieces(course)) throw Refusal(say(Say::HomeComesLast));
  Piece piece = course.pieces[index];
  course.pieces.erase(placeIn(course.pieces, index));
  course.pieces.insert(placeIn(course.pieces, to), std::move(piece));
  return relaid(std::move(course));
}

Course copyPiece(const Ride& ride, std::size_t index) {
  if (index >= openPieces(ride.course)) throw Refusal(say(Say::HomeComesLast));
  return insertPiece(ride, index + 1, ride.course.pieces[index]);
}

Course freePiece(const Ride& ride, std::size_t index) {
  Course course = ride.course;
  Piece& piece = course.pieces.at(index);
  if (piece.fault)
    throw Refusal(say(Say::PieceCannotBeBuilt, index + 1, titleOf(piece), inWords(*piece.fault)));
  const bool home = std::holds_alternative<WayHome>(piece.shape);
  piece.shape = freePointsOf(course, startOfPiece(course, index), firstPointOf(course, index),
                             piece.lastPoint - (home ? 3 : 0));
  keepDrives(course, piece);
  if (home) course.pieces.emplace_back().shape = WayHome{};
  return relaid(std::move(course));
}

PieceShape mirrored(PieceShape shape) {
  if (auto* element = std::get_if<Element>(&shape)) element->turn = 0 - element->turn;
  if (auto* forces = std::get_if<Forces>(&shape)) {
    for (Keys* keys : {&forces->lateral, &forces->rollRate}) {
      for (Vec2& key : *keys) key.y = 0 - key.y;
    }
  }
  if (auto* free = std::get_if<FreePoints>(&shape)) {
    for (std::vector<Vec3>* list : {&free->points, &free->ups}) {
      for (Vec3& point : *list) point.z = 0 - point.z;
    }
  }
  return shape;
}

std::size_t openPieces(const Course& course) {
  const bool home =
      !course.pieces.empty() && std::holds_alternative<WayHome>(course.pieces.back().shape);
  return course.pieces.size() - (home ? 1 : 0);
}

double distanceBefore(const Ride& ride, std::size_t index) {
  index = std::min(index, openPieces(ride.course));
  return index < ride.course.pieces.size() ? ride.course.pieces[index].from : ride.curve.length();
}

Course closedByPiece(const Ride& ride) {
  Course open = asPieces(ride);
  open.pieces.resize(openPieces(open));
  const double speed = speedAt(ride.motion, open.pieces.back().to);
  // Turns of about 3 g, and then wider ones; straight home first, and then over or under.
  const double tightest = std::round(std::max(20.0, speed * speed / 22));
  std::vector<Course> offers;
  for (const double radius : {0.75 * tightest, tightest, 1.4 * tightest, 2 * tightest}) {
    for (const double height : {0.0, 9.0, -7.0}) {
      for (int way = 1; way <= 3; ++way) {
        Course course = open;
        course.pieces.emplace_back().shape =
            WayHome{std::round(radius), height, WayHome{}.speed, way};
        course = relaid(std::move(course));
        if (course.shape.closed) offers.push_back(std::move(course));
      }
    }
  }
  const auto costOf = [](const Course& course) {
    return course.pieces.back().to +
           3 * std::abs(std::get<WayHome>(course.pieces.back().shape).height);
  };
  std::stable_sort(offers.begin(), offers.end(),
                   [&](auto& a, auto& b) { return costOf(a) < costOf(b); });
  return soundestOf(offers, open.pieces.back().to);
}

Course editPointOfPiece(const Ride& ride, std::size_t point,
                        const std::function<Course(const Ride&)>& edit) {
  Course course = ride.course;
  const auto piece = std::partition_point(course.pieces.begin(), course.pieces.end(),
                                          [&](auto& p) { return p.lastPoint < point; });
  const std::size_t index = piece - course.pieces.begin();
  if (point == 0 || !std::holds_alternative<FreePoints>(piece->shape))
    throw Refusal(say(Say::NotAFreePoint));
  Ride loose = ride;
  loose.course.pieces.clear();
  const Course edited = edit(loose);
  const std::size_t last =
      piece->lastPoint + edited.shape.points.size() - course.shape.points.size();
  if (last < firstPointOf(course, index)) throw Refusal(say(Say::TrackNeedsPoints));
  piece->shape =
      freePointsOf(edited, startOfPiece(course, index), firstPointOf(course, index), last);
  return relaid(std::move(course));
}

Course pieceTemplate(Template kind) {
  using enum ElementKind;
  Course course{.name = "My ride",
                .frames = {.mode = FrameMode::Authored},
                .physics = {.startSpeed = 0},
                .rules = newestRules};
  course.start.position = {0, 8, 0};
  if (kind == Template::Blank) {
    course.pieces = {{Element{Launch, 60, 0, 0, 0, 30}}};
  } else {
    course.pieces = {{Element{Launch, 16, 0, 0, 0, 16}},
                     {Element{Lift, 96, 28, 0, 0, 16}},
                     {Element{Turn, 64, 0, 90, 36}},
                     {Element{Drop, 100, -30}}};
  }
  course = laid(std::move(course));
  return kind == Template::Circuit ? closedByPiece(bake(course)) : course;
}

}  // namespace heartline
