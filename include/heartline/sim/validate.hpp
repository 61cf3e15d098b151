// What makes a course valid. Files, edits and imports all pass through here, so whatever can be
// made can be saved and opened again.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "heartline/course/ride.hpp"
#include "heartline/words/sentence.hpp"

namespace heartline {

/// A value in a course, by its names in the course file: table[row].key[item].
struct CoursePlace {
  std::string table{};
  std::optional<std::size_t> row{};
  std::string key{};
  std::optional<std::size_t> item{};
};

class InvalidCourse : public Refusal {
 public:
  InvalidCourse(CoursePlace where, Sentence why)
      : Refusal(std::move(why)), place(std::move(where)) {}

  CoursePlace place;
};

/// Throws InvalidCourse if the rules, the frame settings or the physics are out of bounds.
void requireSettings(const Course& course);

/// As `bake`, but it throws InvalidCourse at the first value that is out of bounds.
Ride bakeValid(Course course);

}  // namespace heartline
