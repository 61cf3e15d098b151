#include "stand_ins.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "heartline/scenery/simplify.hpp"

namespace heartline {

void StandIns::fit(Mesh& mesh, const Horizon& view, const Thrift& thrift) {
  constexpr double finest = 1.0 / 1024;  // Of a model's radius.
  constexpr int levels = 7;              // Each has twice the tolerance of the last.
  bool mayMake = true;
  for (Placement& placement : mesh.placements) {
    const Mesh& model = *placement.model;
    if (!models_.contains(&model)) {
      const Box box = model.bounds();
      models_.emplace(&model, Understudies{box.centre, glm::length(box.half)});
    }
    auto& [middle, radius, byLevel] = models_.at(&model);
    const glm::dmat3 axes = glm::transpose(glm::mat3(placement.toMesh));
    const double size =
        radius * std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    const Vec3 place = mesh.origin + Vec3(glm::vec4{middle, 1} * placement.toMesh);
    const double range = glm::distance(place, view.eye());
    if (range >= thrift.shadowRange && !view.sees(uprightBox(place, Vec3{1.1 * size}))) {
      placement.model = nullptr;
      continue;
    }
    const double steps = thrift.leastDetail * (range - 0.5 * size) / (finest * size);
    if (model.layered || size == 0 || steps < 1) continue;
    const int level = std::min(std::ilogb(steps), levels - 1);
    if (!byLevel.contains(level) && std::exchange(mayMake, !thrift.hurried))
      byLevel.emplace(level, simplified(model, std::ldexp(finest * radius, level)));
    if (const auto coarser = byLevel.upper_bound(level); coarser != byLevel.begin())
      placement.model = &std::prev(coarser)->second;
  }
  std::erase_if(mesh.placements, [](const Placement& each) { return each.model == nullptr; });
}

}  // namespace heartline
