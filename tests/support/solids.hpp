// Scenery is placed by the sight corridor, so these know nothing of it: they cast rays.
#pragma once

#include <array>
#include <map>
#include <unordered_map>
#include <vector>

#include "heartline/scenery/park.hpp"

namespace heartline::test {

using Triangle = std::array<Vec3, 3>;

inline bool pierces(const Vec3& from, const Vec3& to, const Triangle& t) {
  const auto side = [](const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    return glm::dot(glm::cross(b - a, c - a), d - a) > 0;
  };
  const bool first = side(from, to, t[0], t[1]);
  return side(t[0], t[1], t[2], from) != side(t[0], t[1], t[2], to) &&
         side(from, to, t[1], t[2]) == first && side(from, to, t[2], t[0]) == first;
}

/// Every solid, tube and sprite near a ride but the track's own, sorted into cubes.
class Solids {
 public:
  Solids(const std::map<Part, Mesh>& meshes, const Curve& curve) {
    for (int at = 0; at < curve.length(); at += 10) {
      const Vec3 point = curve.at(at).position;
      forCubes(point - 24.0, point + 24.0, [&](int cube) { cubes_[cube]; });
    }
    for (const auto& [part, mesh] : meshes) {
      if (part.layer >= Layer::NearTrack && part.layer <= Layer::DistantTrack) continue;
      const auto at = [&, &mesh = mesh](std::uint32_t i) {
        return mesh.origin + Vec3(mesh.vertices[i].position);
      };
      for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        add({at(mesh.indices[i]), at(mesh.indices[i + 1]), at(mesh.indices[i + 2])});
      // A sprite turns, so it is tried facing four ways.
      for (std::size_t i = 0; i < 4 * mesh.sprites.size(); i += 3) {
        const std::size_t turn = i / mesh.sprites.size();
        const Vec2 way = aroundCircle(static_cast<double>(turn) / 8);
        const auto corner = [&, &mesh = mesh](std::size_t k) {
          const std::uint32_t index = mesh.sprites[i % mesh.sprites.size() + k];
          const Vec2 off = radiusOf(mesh.vertices[index]) / 127 * Vec2(mesh.vertices[index].normal);
          return at(index) + Vec3{off.x * way.x, off.y, off.x * way.y};
        };
        add({corner(0), corner(1), corner(2)});
      }
      // Two crossed strips stand in for each length of tube.
      for (std::size_t i = 0; i < mesh.tubes.size(); i += 6) {
        const Vec3 from = at(mesh.tubes[i + 1]);
        const Vec3 to = at(mesh.tubes[i + 2]);
        const Vec3 way = glm::normalize(to - from + 1e-9);
        const Vec3 across =
            tubeUnit * mesh.vertices[mesh.tubes[i + 1]].traits.w * anyDirectionAcross(way);
        for (const Vec3& half : {across, glm::cross(way, across)}) {
          add({from - half, from + half, to + half});
          add({from - half, to + half, to - half});
        }
      }
    }
  }

  bool block(const Vec3& from, const Vec3& to) {
    bool blocked = false;
    forCubes(glm::min(from, to), glm::max(from, to), [&](int cube) {
      for (const Triangle& t : cubes_[cube]) blocked = blocked || pierces(from, to, t);
    });
    return blocked;
  }

 private:
  void add(const Triangle& t) {
    forCubes(glm::min(t[0], glm::min(t[1], t[2])), glm::max(t[0], glm::max(t[1], t[2])),
             [&](int cube) {
               if (const auto near = cubes_.find(cube); near != cubes_.end())
                 near->second.push_back(t);
             });
  }

  template <typename Visit>
  static void forCubes(const Vec3& low, const Vec3& high, Visit visit) {
    const glm::ivec3 first = glm::floor(low / 12.0);
    const glm::ivec3 last = glm::floor(high / 12.0);
    for (int x = first.x; x <= last.x; ++x) {
      for (int y = first.y; y <= last.y; ++y) {
        for (int z = first.z; z <= last.z; ++z) visit((x * 1000 + y) * 1000 + z);
      }
    }
  }

  std::unordered_map<int, std::vector<Triangle>> cubes_;
};

}  // namespace heartline::test
