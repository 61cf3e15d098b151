#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/gtc/matrix_transform.hpp>

#include "packing.hpp"
#include "sprite_cells.hpp"

namespace heartline {

Pen Pen::moved(const Vec3& by) const {
  return Pen(*mesh_, glm::translate(toWorld_, by));
}

Pen Pen::turned(double angle, const Vec3& axis) const {
  return Pen(*mesh_, glm::rotate(toWorld_, angle, axis));
}

Pen Pen::scaled(const Vec3& factors) const {
  return Pen(*mesh_, glm::scale(toWorld_, factors));
}

glm::vec3 Pen::placed(const Vec3& point) const {
  return Vec3(toWorld_ * glm::dvec4{point, 1}) - mesh_->origin;
}

template <typename CornerAt>
void Pen::polygon(std::size_t count, CornerAt cornerAt) const {
  std::vector<Vertex>& vertices = mesh_->vertices;
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Corner corner = cornerAt(i);
    vertices.push_back(
        {placed(corner.position), {}, packPaint(corner.paint), packTraits(corner.paint)});
  }
  glm::vec3 normal{0};
  for (std::uint32_t i = first + 2; i < vertices.size(); ++i) {
    const glm::vec3 area = glm::cross(vertices[i - 1].position - vertices[first].position,
                                      vertices[i].position - vertices[first].position);
    if (area == glm::vec3{0}) continue;  // The tip of a cone.
    normal += area;
    mesh_->indices.insert(mesh_->indices.end(), {first, i - 1, i});
  }
  const glm::i8vec4 packed = packNormal(normal, cornerAt(0).paint.gloss);
  for (std::size_t i = first; i < vertices.size(); ++i) vertices[i].normal = packed;
}

template <typename PointAt>
void Pen::smooth(int rows, int sides, const Paint& paint, PointAt pointAt) const {
  const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
  const glm::u16vec4 packed = packPaint(paint);
  for (int row = 0; row < rows; ++row) {
    for (int side = 0; side < sides; ++side) {
      const auto [position, normal] = pointAt(row, aroundCircle(0.25 + 1.0 * side / sides));
      mesh_->vertices.push_back({placed(position),
                                 packNormal(toWorld_ * glm::dvec4{normal, 0}, paint.gloss), packed,
                                 packTraits(paint)});
      if (row == 0) continue;
      const std::uint32_t here = first + row * sides + side;
      const std::uint32_t next = first + row * sides + (side + 1) % sides;
      mesh_->indices.insert(mesh_->indices.end(),
                            {here - sides, here, next, here - sides, next, next - sides});
    }
  }
}

void Pen::face(std::span<const Vec3> corners, const Paint& paint) const {
  polygon(corners.size(), [&](std::size_t i) { return Corner{corners[i], paint}; });
}

void Pen::face(std::initializer_list<Vec3> corners, const Paint& paint) const {
  face(std::span(corners.begin(), corners.size()), paint);
}

void Pen::blend(std::initializer_list<Corner> corners) const {
  polygon(corners.size(), [&](std::size_t i) { return corners.begin()[i]; });
}

void Pen::box(const Vec3& centre, const Vec3& size, const Paint& paint) const {
  const Vec2 half = Vec2(size) / 2.0;
  const std::array<Vec2, 4> outline{{-half, {half.x, -half.y}, half, {-half.x, half.y}}};
  moved(centre).slab(outline, size.z, paint);
}

void Pen::skin(std::span<const Vec3> from, std::span<const Vec3> to, const Paint& paint) const {
  for (std::size_t i = 0; i < from.size(); ++i) {
    const std::size_t next = (i + 1) % from.size();
    face({from[i], from[next], to[next], to[i]}, paint);
  }
}

void Pen::slab(std::span<const Vec2> outline, double thickness, const Paint& paint) const {
  const std::size_t count = outline.size();
  const double z = thickness / 2;
  polygon(count, [&](std::size_t i) { return Corner{{outline[i], z}, paint}; });
  polygon(count, [&](std::size_t i) {
    return Corner{{outline[i == 0 ? 0 : count - i], -z}, paint};
  });
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2& a = outline[i];
    const Vec2& b = outline[(i + 1) % count];
    face({{a, -z}, {b, -z}, {b, z}, {a, z}}, paint);
  }
}

void Pen::rod(const Corner& from, const Corner& to, double fromRadius, double toRadius,
              int sides) const {
  const double length = glm::distance(from.position, to.position);
  if (length < 1e-6) return;
  const Vec3 along = (to.position - from.position) / length;
  const Vec3 across = anyDirectionAcross(along);
  const Mat4 basis{{across, 0}, {along, 0}, {glm::cross(across, along), 0}, {from.position, 1}};
  Pen(*mesh_, toWorld_ * basis)
      .lathe({{fromRadius, 0, from.paint}, {toRadius, length, to.paint}}, sides);
}

void Pen::rod(const Vec3& from, const Vec3& to, double radius, int sides,
              const Paint& paint) const {
  rod({from, paint}, {to, paint}, radius, radius, sides);
}

void Pen::drum(double radius, double thickness, int sides, const Paint& paint) const {
  std::array<Vec2, 16> outline{};
  for (int i = 0; i < sides; ++i) outline.at(i) = radius * aroundCircle(1.0 * i / sides);
  slab(std::span(outline).first(sides), thickness, paint);
}

void Pen::lathe(std::initializer_list<Ring> outline, int sides) const {
  const auto on = [](const Ring& ring, const Vec2& way) {
    return Corner{{ring.radius * way.x, ring.height, -ring.radius * way.y}, ring.paint};
  };
  Vec2 from = aroundCircle(0.5 / sides);
  for (int side = 1; side <= sides; ++side) {
    const Vec2 to = aroundCircle((side + 0.5) / sides);
    for (const Ring* low = outline.begin(); low + 1 != outline.end(); ++low) {
      const Ring& high = low[1];
      if (high.radius == 0) {
        blend({on(*low, from), on(*low, to), on(high, to)});
      } else if (low->radius == 0) {
        blend({on(*low, from), on(high, to), on(high, from)});
      } else if (low->radius != high.radius || low->height != high.height) {
        blend({on(*low, from), on(*low, to), on(high, to), on(high, from)});
      }
    }
    from = to;
  }
}

void Pen::gem(const Paint& bottom, const Paint& top) const {
  const double rise = 1 / std::sqrt(5.0);
  const auto at = [&](const Vec3& position) {
    Corner corner{position, top};
    corner.paint.colour = glm::mix(bottom.colour, top.colour, (position.y + 1) / 2);
    return corner;
  };
  const auto belt = [&](int tenth) {
    const Vec2 way = 2 * rise * aroundCircle(tenth / 10.0);
    return at({way.x, tenth % 2 == 0 ? rise : -rise, -way.y});
  };
  for (int i = 0; i < 10; i += 2) {
    const std::array<Corner, 4> c{belt(i), belt(i + 1), belt(i + 2), belt(i + 3)};
    blend({c[0], c[2], at(yAxis)});
    blend({c[0], c[1], c[2]});
    blend({c[1], c[3], c[2]});
    blend({c[3], c[1], at(-yAxis)});
  }
}

void Pen::ball(const Paint& paint) const {
  constexpr int rows = 6;
  smooth(rows, 8, paint, [](int row, const Vec2& way) {
    const Vec2 latitude = aroundCircle(0.5 * row / (rows - 1) - 0.25);
    const Vec3 point{latitude.x * way.x, latitude.y, latitude.x * way.y};
    return std::pair{point, point};
  });
}

void Pen::pipe(std::span<const Frame> path, const Vec2& offset, double radius, int sides,
               const Paint& paint) const {
  smooth(static_cast<int>(path.size()), sides, paint, [&](int row, const Vec2& way) {
    const Frame& frame = path[row];
    const Vec3 outwards = way.x * frame.right + way.y * frame.up;
    return std::pair{frame.offset(offset.x, offset.y) + radius * outwards, outwards};
  });
}

void Pen::loft(int rows, int sides,
               const std::function<Corner(int row, int side)>& cornerAt) const {
  std::vector<Vertex>& vertices = mesh_->vertices;
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (int i = 0; i < rows * sides; ++i) {
    const auto [position, paint] = cornerAt(i / sides, i % sides);
    vertices.push_back(
        {placed(position), packNormal({}, paint.gloss), packPaint(paint), packTraits(paint)});
  }
  const auto index = [&](int row, int side) -> std::uint32_t {
    return first + std::clamp(row, 0, rows - 1) * sides + (side + sides) % sides;
  };
  const auto at = [&](int row, int side) { return vertices[index(row, side)].position; };
  const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto apart = [&](auto i, auto j) { return vertices[i].position != vertices[j].position; };
    if (apart(a, b) && apart(b, c) && apart(c, a))
      mesh_->indices.insert(mesh_->indices.end(), {a, b, c});
  };
  for (int i = 0; i < rows * sides; ++i) {
    const int row = i / sides;
    const int side = i % sides;
    // At a pole the ring has no direction, and the next one's stands in.
    const int ring = at(row, side) == at(row, side + 1) ? row + (row == 0 ? 1 : -1) : row;
    const glm::vec3 normal =
        glm::cross(at(ring, side + 1) - at(ring, side - 1), at(row + 1, side) - at(row - 1, side));
    glm::i8vec4& packed = vertices[index(row, side)].normal;
    packed = {glm::i8vec3(packNormal(normal, 0)), packed.w};
    if (row == 0) continue;
    add(index(row - 1, side), index(row - 1, side + 1), index(row, side + 1));
    add(index(row - 1, side), index(row, side + 1), index(row, side));
  }
}

void Pen::vase(std::initializer_list<Ring> outline, int sides) const {
  loft(static_cast<int>(outline.size()), sides, [&](int row, int side) {
    const Ring& ring = outline.begin()[row];
    const Vec2 way = ring.radius * aroundCircle((side + 0.5) / sides);
    return Corner{{way.x, ring.height, -way.y}, ring.paint};
  });
}

void Pen::tube(std::span<const Corner> points, double radius) const {
  const int units = std::clamp(static_cast<int>(std::lround(radius / tubeUnit)), 1, 127);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto& [position, paint] = points[i];
    const Vec3 way = points[std::min(i + 1, points.size() - 1)].position -
                     points[std::max<std::size_t>(i, 1) - 1].position;
    Vertex vertex{placed(position), packNormal(toWorld_ * glm::dvec4{way, 0}, paint.gloss),
                  packPaint(paint), packTraits(paint)};
    const auto here = static_cast<std::uint32_t>(mesh_->vertices.size());
    for (const int side : {-1, 1}) {
      vertex.traits.w = static_cast<std::int8_t>(side * units);
      mesh_->vertices.push_back(vertex);
    }
    if (i > 0)
      mesh_->tubes.insert(mesh_->tubes.end(),
                          {here - 2, here - 1, here + 1, here - 2, here + 1, here});
  }
}

void Pen::tube(const Vec3& from, const Vec3& to, double radius, const Paint& paint) const {
  tube(std::array<Corner, 2>{{{from, paint}, {to, paint}}}, radius);
}

void Pen::place(const Mesh& model, const Paint& livery) const {
  if (mesh_->instanced) {
    const Mat4 toMesh = glm::translate(Mat4{1}, -mesh_->origin) * toWorld_;
    mesh_->placements.push_back(
        {&model, glm::dmat3x4(glm::transpose(toMesh)), {livery.colour, livery.glow}});
    return;
  }
  const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
  for (Vertex vertex : model.vertices) {
    vertex.position = placed(vertex.position);
    const glm::vec3 normal = toWorld_ * glm::dvec4{Vec3(vertex.normal), 0};
    vertex.normal = {glm::i8vec3(packNormal(normal, 0)), vertex.normal.w};
    if (std::exchange(vertex.traits.z, 0) != 0) {
      const glm::dvec4 own = glm::dvec4(vertex.paint) / 65535.0;
      vertex.paint = packPaint({Colour(own) * livery.colour, std::max(own.a, livery.glow)});
    }
    mesh_->vertices.push_back(vertex);
  }
  for (const std::uint32_t index : model.indices) mesh_->indices.push_back(first + index);
}

void Pen::sprite(Sprite picture, const Vec3& middle, double height, const Paint& paint,
                 const SpriteStance& stance) const {
  const SpriteCell cell = cellOf(picture);
  const int way = stance.mirrored ? -1 : 1;
  const Vec2 unit = height * glm::length(toWorld_[1]) / cell.size.y * Vec2{stance.widening, 1};
  const double size =
      std::clamp(std::ceil(12 * std::log2(glm::length(unit * Vec2(cell.size)) / 2)), -127.0, 127.0);
  const Vec2 turn = 127 * std::exp2(-size / 12) * aroundCircle(stance.turn / (2 * pi));
  const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
  for (const glm::ivec2& corner : {glm::ivec2{0},
                                   {cell.size.x, 0},
                                   {cell.size.x - cell.taper, cell.size.y},
                                   {cell.taper, cell.size.y}}) {
    const Vec2 off = (Vec2(corner) - Vec2(cell.size) / 2.0) * unit * Vec2{way, 1};
    mesh_->vertices.push_back(
        {placed(middle),
         {glm::round(off.x * turn + off.y * Vec2{-turn.y, turn.x}), size, 127 * stance.opacity},
         packPaint(paint),
         {cell.corner.x + corner.x, 127 * paint.sunless, cell.corner.y + corner.y,
          way * (static_cast<int>(cell.accent) + (cell.upright ? 4 : 0))}});
  }
  mesh_->sprites.insert(mesh_->sprites.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Pen::lamp(const Vec3& centre, double reach, const Colour& colour) const {
  mesh_->lamps.push_back({toWorld_ * glm::dvec4{centre, 1}, reach, colour});
}

void Pen::light(const std::array<Vec3, 4>& corners, std::int8_t size, const Colour& colour) const {
  constexpr std::array<glm::ivec2, 4> across{{{-127, -127}, {127, -127}, {127, 127}, {-127, 127}}};
  const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
  for (std::size_t i = 0; i < 4; ++i)
    mesh_->vertices.push_back({placed(corners[i]), {across[i], size, 0}, packPaint(colour)});
  mesh_->lights.insert(mesh_->lights.end(),
                       {first, first + 1, first + 2, first, first + 2, first + 3});
}

void Pen::halo(const Vec3& centre, double radius, const Colour& colour) const {
  light({centre, centre, centre, centre},
        static_cast<std::int8_t>(std::clamp(12 * std::log2(radius), -127.0, 127.0)), colour);
}

void Pen::streak(const Vec3& from, const Vec3& to, const Vec3& across, const Colour& colour) const {
  light({from - across, from + across, to + across, to - across}, unswollen, colour);
}

}  // namespace heartline
