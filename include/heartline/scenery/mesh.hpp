// Triangles made by code. Nothing here needs OpenGL.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

#include <glm/gtc/type_precision.hpp>

#include "heartline/course/box.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

/// The fine pattern of a surface. Only the high preset shows it.
enum class Grain { None, Soil, Rock, Wood, Chrome, Masonry, Tiles, Ice, Chequer };

struct Paint {
  Colour colour;
  double glow;   ///< 0 lit by the sun and sky, to 1 shining by itself.
  double gloss;  ///< 0 matt, to 1 polished; or `rippling`.
  Grain grain = Grain::None;
  double sunless = 0;     ///< The share of the sun that never reaches it. Indoors it is 1.
  bool liveried = false;  ///< In a model, its colour is a share of the one that `Pen::place` gives.

  Paint(const Colour& base = {}, double shine = 0, double polish = 0)
      : colour(base), glow(shine), gloss(polish) {}
  Paint(const Colour& base, Grain pattern) : colour(base), glow(0), gloss(0), grain(pattern) {}

  static Paint livery(double tone = 1, double polish = 0) {
    Paint paint{Colour{tone}, 0, polish};
    paint.liveried = true;
    return paint;
  }
  /// The same, darkened where little light gets in.
  Paint dimmed(double share) const {
    Paint paint = *this;
    paint.colour *= share;
    return paint;
  }
};

/// The gloss of water, and of a tube that is a trail of light.
inline constexpr double rippling = -1;

/// A picture that turns to face the eye. See paintings.hpp.
enum class Sprite {
  Oak,
  Lime,
  Pine,
  SnowPine,
  Poplar,
  Cactus,
  Leaves,
  Grass,
  Flowers,
  Splash,
  Puff,
  Flame,
  Balloons,
  Cloud,
  Tower,
  Bank,
  Shoal,  // These four are clouds.
  Glow,
  Guest  ///< The first of `guestKinds`.
};

inline constexpr int guestKinds = 10;
inline constexpr int spriteKinds = static_cast<int>(Sprite::Guest) + guestKinds;

struct SpriteStance {
  bool mirrored = false;
  double turn = 0;  ///< Radians.
  double opacity = 1;
  double widening = 1;
};

struct Vertex {
  glm::vec3 position;  ///< From the mesh's origin, so that floats hold up 100 km out.
  /// And gloss. A light's holds its place across the light in x and y, and its size in z. A
  /// tube's holds its direction. A sprite's is as a light's, with its opacity.
  glm::i8vec4 normal;
  glm::u16vec4 paint;
  /// Grain, lack of sun, livery, and a tube's radius in `tubeUnit`s, negative on one side. A
  /// sprite's: see sprite.vert.
  glm::i8vec4 traits{0};
};

/// The lack of sun, in a vertex's traits, of what stands under a roof. As in air.vert.
inline constexpr std::int8_t sunlessIndoors = 127;

/// Metres from the middle of a light or a sprite to its corners.
inline double radiusOf(const Vertex& vertex) {
  return std::exp2(vertex.normal.z / 12.0);
}

inline constexpr double tubeUnit = 0.005;  ///< Metres.

struct Mesh;

/// A model where it stands in one frame.
struct Placement {
  const Mesh* model;
  glm::mat3x4 toMesh;  ///< The rows of its transform.
  glm::vec4 livery;    ///< Colour and glow.
};

/// It colours what is near it.
struct Lamp {
  Vec3 position;
  double reach;
  Colour colour;
};

struct Mesh {
  Vec3 origin{0};
  std::vector<Vertex> vertices{};
  std::vector<std::uint32_t> indices{};
  std::vector<std::uint32_t> lights{};  ///< Triangles that add to the picture and hide nothing.
  /// Triangles with no width, which the renderer swells into round tubes with smooth edges.
  std::vector<std::uint32_t> tubes{};
  std::vector<Lamp> lamps{};
  bool instanced = false;  ///< Models go into `placements`, and are not copied in.
  std::vector<Placement> placements{};
  std::vector<std::uint32_t> sprites{};  ///< Triangles whose corners all lie at a sprite's middle.
  bool layered =
      false;  ///< A model of thin layers, which would sink into each other if simplified.

  /// Empties the mesh and keeps its memory.
  void reset(const Vec3& newOrigin);
  /// Square to the axes of the world, with room for its halos.
  Box bounds() const;

  /// How much has been drawn so far.
  struct Mark {
    std::size_t vertices;
    std::size_t indices;
    std::size_t lights;
    std::size_t tubes = 0;
    std::size_t lamps = 0;
    std::size_t sprites = 0;
  };
  Mark mark() const {
    return {vertices.size(), indices.size(), lights.size(),
            tubes.size(),    lamps.size(),   sprites.size()};
  }
  /// Makes one of each set of vertices that are the same.
  void weld();
  void eraseFrom(const Mark& mark);
  /// Turns the solids drawn since the mark into light of that colour.
  void ghostFrom(const Mark& mark, const Colour& colour);
};

class Pen;

/// The model that `draw` makes for that variety, of solids alone. It is made once, and kept.
const Mesh& madeOnce(void (*draw)(const Pen& pen, int variety), int variety = 0);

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
  Pen within(const Mat4& transform) const { return Pen(*mesh_, toWorld_ * transform); }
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

  /// A smooth skin over rings of corners, each ring as `skin` wants it.
  void loft(int rows, int sides, const std::function<Corner(int row, int side)>& cornerAt) const;
  /// As `lathe`, but smooth. A ring that is given twice makes a crease.
  void vase(std::initializer_list<Ring> outline, int sides) const;

  /// A round tube through the points, of two triangles a length. Its radius is in metres, whatever
  /// the pen's scale, and 0.6 at the most.
  void tube(std::span<const Corner> points, double radius) const;
  void tube(const Vec3& from, const Vec3& to, double radius, const Paint& paint) const;

  /// A model from `madeOnce`. Its liveried parts take that colour, and at least that glow.
  void place(const Mesh& model, const Paint& livery = Colour{1}) const;

  /// It stays upright in the world, whatever the pen's turn.
  void sprite(Sprite picture, const Vec3& middle, double height, const Paint& paint,
              const SpriteStance& stance = {}) const;

  /// Lights what lies within `reach` metres.
  void lamp(const Vec3& centre, double reach, const Colour& colour) const;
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

/// The frame's right, on the level. Any level way will do for track that stands on its side.
inline Vec3 levelRightOf(const Frame& frame) {
  return directionAcross(frame.right, worldUp).value_or(xAxis);
}

}  // namespace heartline
