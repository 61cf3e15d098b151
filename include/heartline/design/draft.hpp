// A course being edited: always one that bakes and saves, with undo and redo.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "heartline/course/ride.hpp"

namespace heartline {

using Edit = std::function<Course(const Ride&)>;

class Draft {
 public:
  explicit Draft(Course course) : ride_(bake(std::move(course))), settled_(ride_) {}

  const Ride& ride() const { return ride_; }
  /// Goes up with every change to `ride`.
  int revision() const { return revision_; }

  /// Applies the edit to the ride as it was last settled, in place of any tried since. Returns why,
  /// and changes nothing, if the result is no course.
  std::optional<std::string> attempt(const Edit& edit);
  /// Makes one undo step of what has been tried, so that a whole drag is one.
  void settle();

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  void travel(std::deque<Course>& from, std::deque<Course>& to);

  Ride ride_;
  Ride settled_;
  bool unsettled_ = false;
  int revision_ = 0;
  std::deque<Course> past_;
  std::deque<Course> future_;
};

}  // namespace heartline
