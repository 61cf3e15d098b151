// What the studio's panels share: the selection and the tools' settings. None of it is the course.
#pragma once

#include <optional>
#include <utility>

#include "heartline/design/draft.hpp"
#include "heartline/design/elements.hpp"
#include "heartline/studio/ribbon.hpp"

namespace heartline {

struct Desk {
  double cursor = 0;  ///< Metres along the track.
  std::optional<std::size_t> point{};
  std::optional<std::size_t> object{};

  double reach = 30;
  bool snap = true;
  double snapStep = 1;
  Element element{};
  bool buildingTrack = true;  ///< The next element is shown at the end of the track.

  std::optional<ObjectKind> brush{};  ///< What a click on the timeline places.
  Vec2 stretch{0, maxTrackLength};
  int fills = 0;

  Measure measure = Measure::Speed;
  std::optional<FrameMode> compared{};

  /// The edit that has been asked for in this frame. The studio applies it once all is drawn.
  Edit edit{};
  bool editIsSlow = false;  ///< It runs the check, so it gets a job.
  /// What to select if the edit is made. Until then the selection stays within the course as it is.
  std::optional<std::size_t> nextPoint{};
  std::optional<std::size_t> nextObject{};

  void proposeSlowly(Edit slow) {
    edit = std::move(slow);
    editIsSlow = true;
  }
  void propose(Course course) {
    edit = [course = std::move(course)](const Ride&) { return course; };
  }
  void selectPoint(const Ride& ride, std::size_t index) {
    point = index;
    object.reset();
    cursor = ride.curve.pointDistances().at(index);
  }
  void selectObject(std::size_t index) {
    object = index;
    point.reset();
  }
};

/// The left panel's tabs: track, drives, objects and the ride's own settings.
void drawInspector(const Ride& ride, Desk& desk);

void deleteSelection(const Ride& ride, Desk& desk);
void insertAfterSelection(Desk& desk);

}  // namespace heartline
