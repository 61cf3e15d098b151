// Triangles made by code. Nothing here needs OpenGL.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "heartline/course/theme.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

struct Paint {
  Colour colour;
  double glow;  ///< 0 lit by the sun and sky, to 1 shining by itself.

  Paint(const Colour& base = {}, double shine = 0) : colour(base), glow(shine) {}
};

struct Vertex {
  glm::vec3 position;  ///< From the mesh's origin, so that floats hold up 100 km out.
  glm::i8vec4 normal;
  glm::u16vec4 paint;
};

struct Sphere {
  Vec3 centre{0};
  double radius = 0;
};

struct Mesh {
  Vec3 origin{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};

  /// Empties the mesh and keeps its memory.
  void reset(const Vec3& newOrigin);
  Sphere bounds() const;
};

struct Corner {
  Vec3 position;
  Paint paint;
};

/// Draws into a mesh from a place of its own. Faces are flat, and wound anticlockwise from outside.
class Pen {
 public:
  explicit Pen(Mesh& mesh, const Mat4& toWorld = Mat4{1}) : mesh_(&mesh), toWorld_(toWorld) {}

  /// In the frame's space: x right, y up, -z forward.
  Pen in(const Frame& frame) const { return Pen(*mesh_, toWorld_ * transformOf(frame)); }
  Pen moved(const Vec3& by) const;
  Pen turned(double angle, const Vec3& axis) const;
  Pen scaled(const Vec3& factors) const;
  Pen scaled(double factor) const { return scaled(Vec3{factor}); }

  /// A polygon whose first corner can see all the others.
  void face(std::span<const Vec3> corners, const Paint& paint) const;
  void face(std::initializer_list<Vec3> corners, const Paint& paint) const;
  /// The same, with the paint blending between corners.
  void blend(std::initializer_list<Corner> corners) const;

  void box(const Vec3& centre, const Vec3& size, const Paint& paint) const;
  /// The skin between two rings, each anticlockwise as seen from beyond `to`.
  void skin(std::span<const Vec3> from, std::span<const Vec3> to, const Paint& paint) const;
  /// An outline in the xy plane, given a thickness along z.
  void slab(std::span<const Vec2> outline, double thickness, const Paint& paint) const;
  /// A prism or a cone with open ends, and paint that blends along it.
  void rod(const Corner& from, const Corner& to, double fromRadius, double toRadius,
           int sides) const;
  void rod(const Vec3& from, const Vec3& to, double radius, int sides, const Paint& paint) const;
  /// A closed cylinder about the z axis.
  void drum(double radius, double thickness, int sides, const Paint& paint) const;

  /// A point of the outline that `lathe` spins.
  struct Ring {
    double radius;
    double height;
    Paint paint;
  };
  /// Spins an outline, listed from the bottom up, about the y axis.
  void lathe(std::initializer_list<Ring> outline, int sides) const;
  /// An icosahedron of radius 1, shaded from one paint at the bottom to another at the top.
  void gem(const Paint& bottom, const Paint& top) const;
  /// A smooth ball of radius 1.
  void ball(const Paint& paint) const;
  /// A smooth pipe along the frames, `offset` to their right and above them.
  void pipe(std::span<const Frame> path, const Vec2& offset, double radius, int sides,
            const Paint& paint) const;

 private:
  template <typename CornerAt>
  void polygon(std::size_t count, CornerAt cornerAt) const;
  /// A smooth surface from `rows` rings of `sides` points.
  template <typename PointAt>
  void smooth(int rows, int sides, const Paint& paint, PointAt pointAt) const;
  glm::vec3 placed(const Vec3& point) const;

  Mesh* mesh_;
  Mat4 toWorld_;
};

inline constexpr Vec3 xAxis{1, 0, 0};
inline constexpr Vec3 yAxis{0, 1, 0};
inline constexpr Vec3 zAxis{0, 0, 1};

/// The point `turns` of the way round the unit circle.
Vec2 aroundCircle(double turns);

}  // namespace heartline
