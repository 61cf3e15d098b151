// A coaster under construction, which refuses any element that would spoil it.
#pragma once

#include <vector>

#include "heartline/design/elements.hpp"
#include "heartline/proof/rideable.hpp"

namespace heartline {

/// What an element must make the rider feel, in g and seconds.
struct Wish {
  double peak = 0;
  double airtime = 0;
  double least = leastNormal;
};

class Layout {
 public:
  static constexpr double spacing = 2;
  static constexpr double floorHeight = 3;

  /// Elements that become a course's pieces have their figures rounded, for a designer to read.
  enum class Finish { Exact, ForPieces };

  Layout(const Joint& start, double speed, Finish finish = Finish::Exact)
      : start_(start), end_(start), speed_(speed), finish_(finish) {}

  /// Keeps later elements away from the straight between two points.
  void reserve(const Vec3& from, const Vec3& to);
  void dropReservations() { reserved_.clear(); }

  /// Adds the element if the cart gets through it in comfort, clear of the ground and of the track.
  bool add(Element element, const Wish& wish = {});

  const std::vector<Element>& elements() const { return elements_; }
  const Joint& start() const { return start_; }
  const Joint& end() const { return end_; }
  double speed() const { return speed_; }
  /// A rough figure, which the generators' draws depend on.
  double seconds() const { return seconds_; }
  /// The same time, closely enough to keep with a song.
  double clock() const { return clock_; }

 private:
  bool clears(const Stretch& stretch) const;

  Joint start_;
  Joint end_;
  double speed_;
  Finish finish_;
  double seconds_ = 0;
  double clock_ = 0;
  std::vector<Element> elements_;
  std::vector<Vec3> taken_;  ///< The middle of the envelope at each point.
  std::vector<Vec3> reserved_;
};

}  // namespace heartline
