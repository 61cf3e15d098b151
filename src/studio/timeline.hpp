// The three lanes laid flat, where objects are placed and moved.
#pragma once

#include <optional>

#include "desk.hpp"

namespace heartline {

class Timeline {
 public:
  /// Takes `height` of the current window.
  static constexpr double height = 106;
  void draw(const Ride& ride, const Findings& problems, Desk& desk);

 private:
  struct Spot {
    double at;
    std::optional<int> lane;  ///< None on the ruler.
  };

  void zoom(double around, double clicks);
  void press(const Ride& ride, const Spot& spot, double tolerance, Desk& desk);
  void drag(const Ride& ride, const Spot& spot, Desk& desk) const;

  Vec2 shown_{0, 1};            ///< Shares of the track's length.
  std::optional<double> grip_;  ///< From the mouse to the object that it holds, in metres.
  bool scrubbing_ = false;
};

}  // namespace heartline
