#include "heartline/design/draft.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "heartline/design/laying.hpp"
#include "heartline/sim/validate.hpp"

namespace heartline {
namespace {

/// An edit to the pieces lays them itself. One to the speeds has not.
bool needsLaying(const Course& edited, const Course& old) {
  return edited.shape == old.shape &&
         (edited.physics != old.physics || edited.sections != old.sections ||
          edited.start != old.start);
}

}  // namespace

std::optional<std::string> Draft::attempt(const Edit& edit) {
  try {
    Course course = edit(settled_);
    if (needsLaying(course, settled_.course)) course = relaid(std::move(course));
    if (course == ride_.course) return std::nullopt;
    ride_ = bakeValid(std::move(course));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  unsettled_ = true;
  ++revision_;
  return std::nullopt;
}

void Draft::settle() {
  constexpr std::size_t mostSteps = 1000;
  if (!std::exchange(unsettled_, false) || ride_.course == settled_.course) return;
  past_.push_back(std::exchange(settled_, ride_).course);
  if (past_.size() > mostSteps) past_.pop_front();
  future_.clear();
}

void Draft::travel(std::deque<Course>& from, std::deque<Course>& to) {
  settle();
  if (from.empty()) return;
  to.push_back(std::move(ride_.course));
  settled_ = ride_ = bake(std::move(from.back()));
  from.pop_back();
  ++revision_;
}

}  // namespace heartline
