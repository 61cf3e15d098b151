#include "heartline/course/width.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"

namespace heartline {

Width::Width(const Curve& curve, std::span<const Section> sections) {
  for (const Section& section : sections) {
    if (section.kind != SectionKind::Narrow) continue;
    if (!curve.closed()) {
      // An open track is drawn on past its ends, as wide as it is there.
      narrows_.push_back({section.kind, section.from > 0 ? section.from : -HUGE_VAL,
                          section.to < curve.length() ? section.to : HUGE_VAL});
      continue;
    }
    for (const double lap : {-curve.length(), 0.0, curve.length()}) {
      narrows_.push_back(
          {section.kind, section.from + lap, std::min(section.to, curve.length()) + lap});
    }
  }
  std::sort(narrows_.begin(), narrows_.end(), [](auto& a, auto& b) { return a.from < b.from; });
}

double Width::opennessAt(double distance) const {
  const auto next = std::partition_point(narrows_.begin(), narrows_.end(),
                                         [&](auto& narrow) { return narrow.from <= distance; });
  double away = size::taperLength;
  if (next != narrows_.end()) away = std::min(away, next->from - distance);
  if (next != narrows_.begin()) away = std::min(away, distance - (next - 1)->to);
  return glm::smoothstep(0.0, size::taperLength, away);
}

}  // namespace heartline
