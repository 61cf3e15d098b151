#include "heartline/scenery/stone.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "packing.hpp"

namespace heartline {
namespace {

/// A stone is what lies behind all of its splits.
struct Split {
  Vec3 normal;
  double distance;
};

/// A corner of a face, and the face that lies across the edge from it to the next.
struct Arris {
  Vec3 point;
  int across;
};

/// A face for each split, which is empty if the others cut it all away.
using Hull = std::vector<std::vector<Arris>>;

std::vector<Arris> faceOn(std::span<const Split> splits, int own) {
  const auto& [normal, distance] = splits[own];
  const Vec3 side = 9.0 * anyDirectionAcross(normal);
  const Vec3 up = glm::cross(normal, side);
  std::vector<Arris> face;
  for (const Vec3& way : {side, up, -side, -up}) face.push_back({distance * normal + way, own});
  for (int other = 0; other < std::ssize(splits); ++other) {
    if (other == own) continue;
    const auto beyond = [&](const Arris& arris) {
      return glm::dot(arris.point, splits[other].normal) - splits[other].distance;
    };
    std::vector<Arris> left;
    for (std::size_t i = 0; i < face.size(); ++i) {
      const Arris& next = face[(i + 1) % face.size()];
      const double from = beyond(face[i]);
      const double to = beyond(next);
      if (from <= 0) left.push_back(face[i]);
      if ((from <= 0) != (to <= 0))
        left.push_back({glm::mix(face[i].point, next.point, from / (from - to)),
                        from <= 0 ? other : face[i].across});
    }
    face = std::move(left);
  }
  return face;
}

Hull hullOf(std::span<const Split> splits) {
  Hull hull;
  for (int own = 0; own < std::ssize(splits); ++own) hull.push_back(faceOn(splits, own));
  return hull;
}

struct StoneShape {
  Hull body;
  Hull cover;
};

StoneShape splitStone(Random random) {
  const auto leaning = [](double turns, double rise, double distance) {
    const Vec2 way = aroundCircle(turns);
    return Split{glm::normalize(Vec3{way.x, rise, way.y}), distance};
  };
  const double steepness = random.between(5, 12);
  const Split top = leaning(random.unit(), steepness, 0.72);
  std::vector<Split> splits{top, {-yAxis, 1.7}};
  for (int side = 0; side < 5; ++side) {
    const double reach = random.between(0.7, 0.84);
    const double tilt = random.between(-0.1, 0.14);
    splits.push_back(leaning((side + random.between(-0.22, 0.22)) / 5, tilt, reach));
  }
  for (int shoulder = 0; shoulder < 3; ++shoulder) {
    const double reach = random.between(0.72, 0.82);
    const double tilt = random.between(0.4, 0.8);
    splits.push_back(leaning(0.1 + 0.4 * shoulder + random.between(-0.05, 0.05), tilt, reach));
  }
  StoneShape shape{hullOf(splits), {}};
  for (Split& split : splits) split.distance += 0.05;
  splits[0].distance += 0.06;
  splits[1] = {-leaning(random.unit(), 9, 0).normal, -0.56};
  shape.cover = hullOf(splits);
  return shape;
}

/// Joins the faces, which stand apart, by a band along each edge and a triangle at each corner.
void joinFaces(Mesh& mesh, const Hull& hull, std::span<const std::uint32_t> firsts) {
  const auto edgeTowards = [&](int from, int to) {
    return std::ranges::find(hull[from], to, &Arris::across) - hull[from].begin();
  };
  const auto index = [&](int face, std::ptrdiff_t corner) {
    return firsts[face] + static_cast<std::uint32_t>(corner % std::ssize(hull[face]));
  };
  for (int face = 0; face < std::ssize(hull); ++face) {
    for (int i = 0; i < std::ssize(hull[face]); ++i) {
      const int across = hull[face][i].across;
      const int onward = hull[face][(i + 1) % hull[face].size()].across;
      const std::uint32_t opposite = index(across, edgeTowards(across, face));
      mesh.indices.insert(mesh.indices.end(), {index(face, i + 1), index(face, i), opposite});
      if (face < across && face < onward)
        mesh.indices.insert(mesh.indices.end(), {index(face, i + 1), opposite,
                                                 index(onward, edgeTowards(onward, face) + 1)});
    }
  }
}

/// Each face gives up that share of itself to the edges. `paintAt` takes a face and a height.
void drawHull(const Pen& pen, const Hull& hull, double wear, auto paintAt) {
  std::vector<Vertex>& vertices = pen.mesh().vertices;
  std::vector<std::uint32_t> firsts;
  std::vector<Vec3> corners;
  for (const std::vector<Arris>& face : hull) {
    firsts.push_back(static_cast<std::uint32_t>(vertices.size()));
    if (face.empty()) continue;
    Vec3 middle{0};
    for (const Arris& arris : face) middle += arris.point / static_cast<double>(face.size());
    corners.clear();
    for (const Arris& arris : face)
      corners.push_back(
          glm::mix(arris.point, middle, std::min(0.7, wear / glm::distance(arris.point, middle))));
    const int index = static_cast<int>(firsts.size()) - 1;
    pen.face(corners, paintAt(index, 0));
    for (std::size_t i = 0; i < face.size(); ++i)
      vertices[firsts.back() + i].paint = packPaint(paintAt(index, face[i].point.y));
  }
  if (wear > 0) joinFaces(pen.mesh(), hull, firsts);
}

}  // namespace

void drawStone(const Pen& pen, const StoneLook& look, Random& random) {
  static const auto shapes = [] {
    std::array<StoneShape, 24> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all.at(i) = splitStone(Random(i));
    return all;
  }();
  const StoneShape& shape = shapes.at(random.below(shapes.size()));
  drawHull(pen, shape.body, look.fine ? 0.1 : 0, [&](int face, double height) {
    if (face == 0 && look.covered) return look.cover;
    // It is damp and cold at the foot, and bleached where the weather reaches it.
    Paint paint = look.rock.dimmed(face > 6 ? 1.25 : 1 + 0.12 * std::sin(2.4 * face));
    paint.colour *= glm::mix(Colour{0.42, 0.42, 0.66}, Colour{1.1}, (height + 1.7) / 2.4);
    return paint;
  });
  if (look.fine && look.covered)
    drawHull(pen, shape.cover, 0.16,
             [&](int face, double) { return look.cover.dimmed(face == 1 ? 0.45 : 1); });
}

}  // namespace heartline
