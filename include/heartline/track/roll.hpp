// Up vectors as angles about the track: the form in which they are blended, added to and limited.
#pragma once

#include <span>
#include <vector>

#include "heartline/track/track.hpp"

namespace heartline {

/// An up vector wanted at a distance along the track.
struct UpKey {
  double at;
  Vec3 up;
};

/// A bank added to whatever the frame mode gives.
struct RollKey {
  double at = 0;
  double angle = 0;  ///< Degrees, to the right.

  bool operator==(const RollKey&) const = default;
};

/// `first`, then each up turned as little as possible from the one before.
std::vector<Vec3> transportedUps(const Centreline& line, const Vec3& first);

/// The roll from the up of the sample before `sample`, carried forward, to its own.
double rollInto(const Centreline& line, const std::vector<Vec3>& ups, std::size_t sample);

/// Ups that roll smoothly from key to key, the shorter way round. The keys are in order, and one
/// that lies along the track is skipped.
std::vector<Vec3> upsThrough(const Curve& curve, const Centreline& line,
                             std::span<const UpKey> keys);

/// The same by a cubic spline, which may overshoot. It comes to rest at an open track's first and
/// last keys, and at any whose distance is among the `rests`, which rise.
std::vector<Vec3> upsSplined(const Curve& curve, const Centreline& line,
                             std::span<const UpKey> keys, std::span<const double> rests);

/// Eases from each key to the next. A circuit eases from its last key to its first, the shorter way
/// round; an open track holds them. The keys may be in any order.
void addRoll(const Centreline& line, std::vector<RollKey> keys, std::vector<Vec3>& ups);

/// Spreads any faster roll over the track that follows it.
void limitRoll(const Centreline& line, double radiansPerMetre, std::vector<Vec3>& ups);

}  // namespace heartline
