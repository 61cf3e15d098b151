// A coaster as another tool describes it: a line in space, with no speed, sections or objects.
#pragma once

#include <string>
#include <vector>

#include "heartline/track/curve.hpp"

namespace heartline {

struct Trace {
  std::string name{};
  CurveShape shape{};       ///< Y up. Closed only if the file says so.
  std::vector<Vec3> ups{};  ///< One for each point, or none.
  bool unitless = false;
};

}  // namespace heartline
