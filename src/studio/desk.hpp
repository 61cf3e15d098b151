// What the studio's panels share: the selection and the tools' settings. None of it is the course.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "heartline/design/draft.hpp"
#include "heartline/design/elements.hpp"
#include "heartline/studio/ribbon.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

/// A key of the selected force piece.
struct KeyPlace {
  std::size_t channel;
  std::size_t index;

  bool operator==(const KeyPlace&) const = default;
};

struct Desk {
  double cursor = 0;  ///< Metres along the track.
  std::optional<std::size_t> point{};
  std::optional<std::size_t> object{};
  std::optional<std::size_t> piece{};
  std::optional<KeyPlace> key{};
  std::optional<Vec2> stretch{};  ///< Unset: the whole ride.
  /// The metres that the timeline and the graphs show. Unset: all.
  std::optional<Vec2> zoomed{};

  Units units{};
  double reach = 30;
  bool snap = true;
  double snapStep = 1;
  Element element{};            ///< The next, on a track of points.
  std::vector<Vec3> preview{};  ///< Track that the button under the mouse would add.

  std::optional<ObjectKind> brush{};  ///< What a click on the timeline places.
  int fills = 0;
  SetPieceKind setPiece = SetPieceKind::Barn;
  bool beatGrid = false;
  bool parLine = false;

  Measure measure = Measure::Speed;
  std::vector<Measure> graphs{Measure::Normal, Measure::Lateral, Measure::RollSpeed};
  std::optional<FrameMode> compared{};

  /// The edit that has been asked for in this frame. The studio applies it once all is drawn.
  Edit edit{};
  bool editIsSlow = false;  ///< It runs the check, so it gets a job.
  /// What to select if the edit is made. Until then the selection stays within the course as it is.
  std::optional<std::size_t> nextPoint{};
  std::optional<std::size_t> nextObject{};
  std::optional<std::size_t> nextPiece{};
  std::optional<Vec2> nextStretch{};
  std::string remark{};  ///< And what to say.

  void proposeSlowly(Edit slow) {
    edit = std::move(slow);
    editIsSlow = true;
  }
  void propose(Course course) {
    edit = [course = std::move(course)](const Ride&) { return course; };
  }
  void selectNothing() {
    point.reset();
    object.reset();
    piece.reset();
    key.reset();
  }
  void selectPoint(const Ride& ride, std::size_t index);
  void selectObject(std::size_t index) {
    selectNothing();
    object = index;
  }
  /// The graphs close in on a force piece, for its keys to be dragged.
  void selectPiece(const Ride& ride, std::size_t index);

  /// The selected piece, if it is one of forces.
  const Forces* forces(const Ride& ride) const {
    return piece ? ride.course.pieces[*piece].forces() : nullptr;
  }
  /// Of the selected piece.
  void reshape(PieceShape shape);
  /// Drops whatever is no longer in the course.
  void fitTo(const Ride& ride);
};

void deleteSelection(const Ride& ride, Desk& desk);
void insertAfterSelection(Desk& desk);
void copySelection(Desk& desk);

}  // namespace heartline
