#include "heartline/design/draft.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "heartline/sim/validate.hpp"

namespace heartline {

std::optional<std::string> Draft::attempt(const Edit& edit) {
  try {
    Course course = edit(settled_);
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
