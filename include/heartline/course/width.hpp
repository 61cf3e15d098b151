// Where the three lanes merge into one.
#pragma once

#include <span>
#include <vector>

#include "heartline/track/motion.hpp"

namespace heartline {

class Width {
 public:
  Width() = default;
  Width(const Curve& curve, std::span<const Section> sections);

  /// 1 where the track has its three lanes, easing to 0 in a narrow section.
  double opennessAt(double distance) const;

  /// One of two sizes, or between them in a taper.
  double blend(double distance, double narrow, double wide) const {
    return std::lerp(narrow, wide, opennessAt(distance));
  }

 private:
  std::vector<Section> narrows_;  ///< In order. A circuit's repeat a lap earlier and a lap later.
};

}  // namespace heartline
