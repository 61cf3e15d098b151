// Triangles made by code. Nothing here needs OpenGL.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "heartline/course/box.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

struct Paint {
  Colour colour;
  double glow;   ///< 0 lit by the sun and sky, to 1 shining by itself.
  double gloss;  ///< 0 matt, to 1 polished; or `rippling`. Only the high preset shows it.

  Paint(const Colour& base = {}, double shine = 0, double polish = 0)
      : colour(base), glow(shine), gloss(polish) {}
};

/// The gloss of water.
inline constexpr double rippling = -1;

struct Vertex {
  glm::vec3 position;  ///< From the mesh's origin, so that floats hold up 100 km out.
  /// And gloss. A light's holds its place across the light in x and y, and its size in z.
  glm::i8vec4 normal;
  glm::u16vec4 paint;
};

struct Mesh {
  Vec3 origin{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};
  std::vector<std::uint32_t> lights{};  ///< Triangles that add to the picture and hide nothing.

  /// Empties the mesh and keeps its memory.
  void reset(const Vec3& newOrigin);
  /// Square to the axes of the world, with room for its halos.
  Box bounds() const;

  /// How much has been drawn so far.
  struct Mark {
    std::size_t vertices;
    std::size_t indices;
    std::size_t lights;
  };
  Mark mark() const { return {vertices.size(), indices.size(), lights.size()}; }
  void eraseFrom(const Mark& mark);
  /// Turns the solids drawn since the mark into light of that colour.
  void ghostFrom(const Mark& mark, const Colour& colour);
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

  /// A soft ball of light. Its radius is in metres, whatever the pen's scale.
  void halo(const Vec3& centre, double radius, const Colour& colour) const;
  /// A soft line of light, seen from the side that `across` x (`to` - `from`) points to.
  void streak(const Vec3& from, const Vec3& to, const Vec3& across, const Colour& colour) const;

  Mesh& mesh() const { return *mesh_; }

 private:
  template <typename CornerAt>
  void polygon(std::size_t count, CornerAt cornerAt) const;
  /// A smooth surface from `rows` rings of `sides` points.
  template <typename PointAt>
  void smooth(int rows, int sides, const Paint& paint, PointAt pointAt) const;
  glm::vec3 placed(const Vec3& point) const;
  void light(const std::array<Vec3, 4>& corners, std::int8_t size, const Colour& colour) const;

  Mesh* mesh_;
  Mat4 toWorld_;
};

inline constexpr Vec3 xAxis{1, 0, 0};
inline constexpr Vec3 yAxis{0, 1, 0};
inline constexpr Vec3 zAxis{0, 0, 1};

/// The point `turns` of the way round the unit circle.
Vec2 aroundCircle(double turns);

}  // namespace heartline
