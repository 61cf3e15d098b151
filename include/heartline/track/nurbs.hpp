// Rational B-splines with corners, addressed by the index of their vertices, as NoLimits 2 has
// them.
#pragma once

#include <vector>

#include "heartline/track/geometry.hpp"

namespace heartline {

struct NurbsVertex {
  Vec3 position;
  double weight = 1;    ///< Above 0.
  bool strict = false;  ///< The curve passes through it, and starts afresh.
};

class Nurbs {
 public:
  /// Of two vertices or more.
  Nurbs(std::vector<NurbsVertex> vertices, bool closed);

  /// The last vertex's; on a circuit, that at which the first comes round again.
  int lastIndex() const { return static_cast<int>(vertices_.size()) - (closed_ ? 0 : 1); }
  /// Any index will do on a circuit.
  const NurbsVertex& vertex(int index) const;
  Vec3 at(double index) const;

 private:
  std::vector<NurbsVertex> vertices_;
  bool closed_;
  std::vector<int> corners_;  ///< Rising. A circuit repeats one beyond each end.
};

}  // namespace heartline
