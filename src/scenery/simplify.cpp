// Corners slide onto their neighbours, as in Garland and Heckbert's method of quadrics.
#include "heartline/scenery/simplify.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace heartline {
namespace {

using Triangle = std::array<std::uint32_t, 3>;

/// A point of the surface. It has a vertex for each paint and each side of a crease that meet
/// there.
struct Joint {
  Vec3 position;
  Mat4 planes{0};  ///< Gives the sum of the squared distances from those that it stands for.
  std::vector<std::size_t> triangles{};
};

class Simplifier {
 public:
  explicit Simplifier(const Mesh& model) : vertices_(model.vertices) {
    std::map<std::array<float, 3>, std::uint32_t> known;
    for (const Vertex& vertex : vertices_) {
      const glm::vec3& at = vertex.position;
      const auto [joint, fresh] = known.try_emplace({at.x, at.y, at.z}, joints_.size());
      if (fresh) joints_.push_back({at});
      jointOf_.push_back(joint->second);
    }
    for (std::size_t i = 0; i < model.indices.size(); i += 3) {
      const Triangle triangle{model.indices[i], model.indices[i + 1], model.indices[i + 2]};
      if (glm::length(normalOf(triangle)) == 0) continue;
      for (const std::uint32_t corner : triangle)
        joints_[jointOf_[corner]].triangles.push_back(triangles_.size());
      triangles_.emplace_back(triangle);
    }
    for (const auto& triangle : triangles_) addPlanesOf(*triangle);
  }

  void slideAllWithin(double tolerance) {
    for (std::uint32_t joint = 0; joint < joints_.size(); ++joint) {
      std::optional<std::uint32_t> best;
      double least = tolerance * tolerance;
      for (const std::size_t triangle : joints_[joint].triangles) {
        const Triangle& corners = *triangles_[triangle];
        const int own = cornerAt(corners, joint);
        const double cost = costOf(corners.at(own), corners.at((own + 1) % 3));
        const std::uint32_t next = jointOf_[corners.at((own + 1) % 3)];
        if (cost >= least || !canSlide(joint, next)) continue;
        least = cost;
        best = next;
      }
      if (best) slide(joint, *best);
    }
  }

  Mesh mesh() const {
    Mesh mesh{.vertices = vertices_};
    for (const auto& triangle : triangles_) {
      if (triangle) mesh.indices.insert(mesh.indices.end(), triangle->begin(), triangle->end());
    }
    mesh.weld();
    return mesh;
  }

 private:
  Vec3 positionOf(std::uint32_t vertex) const { return vertices_[vertex].position; }

  Vec3 normalOf(const Triangle& corners) const {
    return glm::cross(positionOf(corners[1]) - positionOf(corners[0]),
                      positionOf(corners[2]) - positionOf(corners[0]));
  }

  /// 3 if it has none there.
  int cornerAt(const Triangle& corners, std::uint32_t joint) const {
    return static_cast<int>(
        std::ranges::find(corners, joint, [&](std::uint32_t vertex) { return jointOf_[vertex]; }) -
        corners.begin());
  }

  /// Its own, and one that stands on each edge where its paint ends.
  void addPlanesOf(const Triangle& corners) {
    const Vec3 normal = glm::normalize(normalOf(corners));
    const auto add = [&](std::uint32_t vertex, const Vec3& facing) {
      const glm::dvec4 plane{facing, -glm::dot(facing, positionOf(vertex))};
      joints_[jointOf_[vertex]].planes += glm::outerProduct(plane, plane);
    };
    for (int i = 0; i < 3; ++i) {
      const std::uint32_t from = corners.at(i);
      const std::uint32_t to = corners.at((i + 1) % 3);
      add(from, normal);
      const auto sharing = std::ranges::count_if(joints_[jointOf_[from]].triangles, [&](auto each) {
        return std::ranges::count(*triangles_[each], from) +
                   std::ranges::count(*triangles_[each], to) ==
               2;
      });
      if (sharing > 1) continue;
      const Vec3 across = glm::normalize(glm::cross(normal, positionOf(to) - positionOf(from)));
      add(from, across);
      add(to, across);
    }
  }

  /// As a squared distance. A change of colour or of facing counts by how far it is carried.
  double costOf(std::uint32_t from, std::uint32_t to) const {
    const glm::dvec4 there{positionOf(to), 1};
    const Vertex& was = vertices_[from];
    const Vertex& becomes = vertices_[to];
    const double change =
        0.25 * glm::distance(glm::dvec4(was.paint), glm::dvec4(becomes.paint)) / UINT16_MAX +
        0.05 * glm::distance(Vec3(was.normal), Vec3(becomes.normal)) / 127;
    const double carried = change * glm::distance(positionOf(from), positionOf(to));
    constexpr double usualPlanes = 6;
    return glm::dot(there, joints_[jointOf_[from]].planes * there) / usualPlanes +
           carried * carried;
  }

  /// The vertex at that joint which shares a triangle, and so a paint, with this one.
  std::optional<std::uint32_t> partnerOf(std::uint32_t vertex, std::uint32_t joint) const {
    for (const std::size_t triangle : joints_[jointOf_[vertex]].triangles) {
      const Triangle& corners = *triangles_[triangle];
      const int there = cornerAt(corners, joint);
      if (there < 3 && std::ranges::count(corners, vertex) > 0) return corners.at(there);
    }
    return std::nullopt;
  }

  /// No triangle that is left may lose its paint, or turn over.
  bool canSlide(std::uint32_t from, std::uint32_t to) const {
    return std::ranges::all_of(joints_[from].triangles, [&](std::size_t triangle) {
      Triangle corners = *triangles_[triangle];
      if (cornerAt(corners, to) < 3) return true;
      const Vec3 before = normalOf(corners);
      std::uint32_t& moved = corners.at(cornerAt(corners, from));
      const auto partner = partnerOf(moved, to);
      moved = partner.value_or(moved);
      const Vec3 after = normalOf(corners);
      return partner && glm::dot(before, after) > 0.4 * glm::length(before) * glm::length(after);
    });
  }

  void slide(std::uint32_t from, std::uint32_t to) {
    std::vector<std::pair<std::size_t, Triangle>> kept;
    for (const std::size_t triangle : joints_[from].triangles) {
      Triangle corners = *triangles_[triangle];
      if (cornerAt(corners, to) < 3) continue;
      std::uint32_t& moved = corners.at(cornerAt(corners, from));
      moved = partnerOf(moved, to).value_or(moved);
      kept.emplace_back(triangle, corners);
    }
    for (const std::size_t triangle : std::exchange(joints_[from].triangles, {})) {
      if (cornerAt(*triangles_[triangle], to) == 3) continue;
      for (const std::uint32_t corner : *triangles_[triangle])
        std::erase(joints_[jointOf_[corner]].triangles, triangle);
      triangles_[triangle].reset();
    }
    for (const auto& [triangle, corners] : kept) {
      triangles_[triangle] = corners;
      joints_[to].triangles.push_back(triangle);
    }
    joints_[to].planes += joints_[from].planes;
  }

  const std::vector<Vertex>& vertices_;
  std::vector<std::uint32_t> jointOf_;  ///< Each vertex.
  std::vector<Joint> joints_;
  std::vector<std::optional<Triangle>> triangles_;
};

}  // namespace

Mesh simplified(const Mesh& model, double tolerance) {
  Simplifier simplifier(model);
  // What matters least goes first.
  for (const double share : {0.25, 0.5, 1.0, 1.0}) simplifier.slideAllWithin(share * tolerance);
  return simplifier.mesh();
}

}  // namespace heartline
