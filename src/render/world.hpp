// The fixed things round a ride, as meshes that are built when first wanted.
#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "gl.hpp"
#include "land.hpp"

namespace heartline {

/// Nothing fixed is drawn farther than this from the camera, on the map.
inline constexpr double viewRange = 560;

struct WorldMeshes {
  std::vector<const GpuMesh*> ground;
  std::vector<const GpuMesh*> standing;  ///< Coaster and props: the things that cast shade.
};

class World {
 public:
  World(const Ride& ride, const Theme& theme);

  /// After the ride's frames have changed.
  void rebuildCoaster();

  /// Builds the opening of the ride ahead of time, and all of a ride of usual length.
  void warmUp();

  /// Fills `found` with the meshes within `range` of `eye` whose bounds pass `wanted`, nearest
  /// chunks first. They stay valid until `trim` or `rebuildCoaster`.
  void gather(const Vec3& eye, double range, const std::function<bool(const Sphere&)>& wanted,
              WorldMeshes& found);

  /// Frees far meshes when there are many, so that memory does not grow with the track's length.
  void trim(const Vec3& eye);

 private:
  enum class Layer { Ground, Props, NearTrack, FarTrack, Station, Gate };
  using Key = std::tuple<Layer, int, int>;

  /// A stretch of the coaster with its supports.
  struct Piece {
    double from;
    double to;
    Vec3 middle;
  };

  const GpuMesh& meshOf(const Key& key);
  void build(const Key& key, Mesh& mesh) const;

  const Ride& ride_;
  Theme theme_;
  Terrain terrain_;
  SightCorridor corridor_;
  std::vector<Piece> pieces_;
  PlanGrid pieceGrid_;
  std::map<Key, GpuMesh> meshes_;
  Mesh scratch_;
};

}  // namespace heartline
