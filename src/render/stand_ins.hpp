// Spares a software renderer the triangles of the cast that nobody could see.
#pragma once

#include <map>

#include "heartline/scenery/mesh.hpp"
#include "horizon.hpp"

namespace heartline {

struct Thrift {
  double leastDetail;  ///< Metres across the most that may be lost, for each metre from the eye.
  bool hurried;        ///< Another frame is due, so there is time to make only one stand-in.
  double shadowRange;  ///< Metres within which what is out of view may cast a shadow into it.
};

class StandIns {
 public:
  /// Gives each of the mesh's placements the plainest model that will do, and drops those that are
  /// out of view.
  void fit(Mesh& mesh, const Horizon& view, const Thrift& thrift);

 private:
  struct Understudies {
    Vec3 middle;
    double radius;
    std::map<int, Mesh> byLevel{};  ///< Each is made when it is first needed.
  };

  std::map<const Mesh*, Understudies> models_;
};

}  // namespace heartline
