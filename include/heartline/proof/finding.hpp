#pragma once

#include <string>
#include <vector>

namespace heartline {

/// Something wrong with a ride, said so that a designer can act on it.
struct Finding {
  std::string kind;
  double at = 0;  ///< Metres along the track.
  std::string message;
};

using Findings = std::vector<Finding>;

}  // namespace heartline
