// Everything fixed round a ride, as meshes in parts. It needs no OpenGL, so any thread can build
// one.
#pragma once

#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "heartline/scenery/paintings.hpp"
#include "heartline/scenery/site.hpp"

namespace heartline {

/// Nothing fixed is drawn farther than this from the camera, on the map.
inline constexpr double viewRange = 500;
inline double viewRangeAt(Quality quality) {
  return presetOf(quality).viewRange;
}

enum class Layer {
  Ground,
  NearProps,
  FarProps,
  Landmark,
  NearTrack,
  FarTrack,
  DistantTrack,
  NearSupports,
  FarSupports,
  FlyThroughs,
  Station,
  Gate,
  FarFlyThroughs,
  FarStation,
  Paths
};

/// A chunk of land by column and row, or anything else by its index.
struct Part {
  Layer layer;
  int i = 0;
  int j = 0;

  bool operator==(const Part& other) const = default;
  bool operator<(const Part& other) const {
    return std::tie(layer, i, j) < std::tie(other.layer, other.i, other.j);
  }
};

class Park {
 public:
  Park(Ride ride, Theme theme, Quality quality);

  const Site& site() const { return site_; }
  /// For the same curve in other frames.
  void reframe(const Ride& ride);

  /// Adds the parts within `range` of the eye on the map, in the detail that suits their distance.
  /// The track keeps its detail `zoom` times as far, and everything does `detail` times as far.
  void partsNear(const Vec3& eye, double range, std::vector<Part>& parts, double zoom = 1,
                 double detail = 1) const;
  Mesh build(const Part& part) const;

  /// Builds the opening of the ride ahead of time, and all of a ride of usual length.
  void prepare(int threads = 1);
  std::map<Part, Mesh> takePrepared() { return std::exchange(prepared_, {}); }
  /// It is painted now, unless `prepare` has done that.
  Painting takeVista();

 private:
  /// A stretch of the coaster.
  struct Piece {
    double from;
    double to;
    Vec3 middle;
    bool buried = false;  ///< Under so much other track that it gets no supports or hoops.
  };
  std::vector<Part> partsInSight() const;
  void drawPiece(const Pen& pen, Layer layer, const Piece& piece) const;

  Site site_;
  std::vector<Piece> pieces_;
  PlanGrid pieceGrid_;
  std::map<Part, Mesh> prepared_;
  Painting vista_;
};

}  // namespace heartline
