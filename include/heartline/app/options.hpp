#pragma once

#include <optional>
#include <string>

#include "heartline/course/quality.hpp"
#include "heartline/files/rides.hpp"

namespace heartline {

struct GameOptions {
  std::string ride = firstRideId;
  TraceOptions trace{};
  bool autoplay = false;
  bool designer = false;
  bool benchmark = false;
  std::optional<Quality> quality{};
  std::optional<std::string> replay{};
  glm::ivec2 size{1280, 720};
  std::optional<std::string> screenshot{};
  double at = 0;  ///< Seconds into the ride, for the screenshot.
};

}  // namespace heartline
