// Meshes on the graphics card, and the models that they place.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "gl.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

/// The triangles of a mesh that one program draws.
enum class Batch { Solids, Water, Tubes, Lights, Sprites };

/// Some of a mesh's triangles, as glMultiDrawElements takes them.
struct Stretches {
  std::vector<GLsizei> lengths;
  std::vector<const void*> starts;
  int triangles = 0;
};

class GpuMesh {
 public:
  GpuMesh();
  explicit GpuMesh(const Mesh& mesh) : GpuMesh() { upload(mesh, GL_STATIC_DRAW); }

  void upload(const Mesh& mesh, GLenum usage);
  void draw(Batch batch) const;
  /// Fills `found` with the triangles, a few dozen at a time, whose bounds pass `wanted`.
  void select(Batch batch, const std::function<bool(const Box&)>& wanted, Stretches& found) const;
  void draw(const Stretches& stretches) const;
  /// Makes it a model, whose placements are in that buffer.
  void placeFrom(const GlName& placements) const;
  /// The solids, once for each of the first `count` placements.
  void drawPlaced(int count) const;

  const Vec3& origin() const { return origin_; }
  const Box& bounds() const { return bounds_; }
  /// Whether it has any rock or masonry, or a wall of ice.
  bool banded() const { return banded_; }
  bool icy() const { return icy_; }

  const std::vector<Lamp>& lamps() const { return lamps_; }
  int triangles(Batch batch) const { return rangeOf(batch).count / 3; }
  bool empty() const {
    return triangles(Batch::Solids) + triangles(Batch::Water) + triangles(Batch::Tubes) +
               triangles(Batch::Sprites) ==
           0;
  }

 private:
  /// The bounds of triangles that follow one another, from the origin.
  struct Cluster {
    glm::vec3 low;
    glm::vec3 high;
  };
  struct Range {
    int first = 0;
    int count = 0;
    std::vector<Cluster> clusters;
  };
  const Range& rangeOf(Batch batch) const { return ranges_.at(static_cast<std::size_t>(batch)); }

  const void* indexPointer(int index) const;

  GlName layout_{GlName::Kind::VertexArray};
  GlName vertices_{GlName::Kind::Buffer};
  GlName indices_{GlName::Kind::Buffer};
  GLenum indexType_ = GL_UNSIGNED_INT;
  Vec3 origin_{0};
  Box bounds_{};
  std::array<Range, 5> ranges_;
  std::vector<Lamp> lamps_;

  bool banded_ = false;
  bool icy_ = false;
};

/// Gives a mesh that is not placed the transform and the livery that change nothing.
void placeNothing();

/// What moves: a mesh that is sent afresh each frame, and models that are sent once.
class GpuCast {
 public:
  /// Sorts the mesh's placements by model, and then from the eye outwards. They must stay so until
  /// the frame is drawn.
  void upload(Mesh& mesh, const Vec3& eye);
  const GpuMesh& own() const { return own_; }
  /// In one call for each model. The program in use has the origin of `own`. With an `inkRange`,
  /// only those that have a line: they are that near the eye, and do not shine.
  void drawModels(DrawCounts& counts, std::optional<double> inkRange = {}) const;
  /// Or only the models that have a placement whose bounds pass `wanted`.
  void drawModels(DrawCounts& counts, const std::function<bool(const Box&)>& wanted) const;

 private:
  /// Each has a buffer of its own. Mesa compiles a program afresh, in mid-ride, for a layout that
  /// keeps changing.
  struct Model {
    explicit Model(const Mesh& shape);
    GpuMesh mesh;
    GlName placements{GlName::Kind::Buffer};
    bool shines;  ///< All over, as a flame does.
  };
  struct Run {
    const Model* model;
    int first;
    int count;
  };

  GpuMesh own_;
  std::unordered_map<const Mesh*, Model> models_;
  std::vector<Run> runs_;
  std::span<const Placement> placements_;
  std::vector<float> ranges_;  ///< Of each of those.
};

}  // namespace heartline
