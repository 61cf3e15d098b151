#include "heartline/course/course.hpp"

#include <numeric>

namespace heartline {

CourseObject asKind(CourseObject object, ObjectKind kind) {
  const ObjectTraits& traits = traitsOf(kind);
  object.kind = kind;
  if (object.length == 0) object.length = size::usualHole;
  if (!traits.stretches) object.length = 0;
  if (!traits.floats) object.height = Height::Middle;
  return object;
}

double heightOf(ObjectKind kind, Height height) {
  if (height == Height::Middle) return traitsOf(kind).body.middle();
  return height == Height::Low ? size::lowHeight : size::starHeight;
}

CourseObject objectAt(const Course& course, std::size_t source) {
  if (source < course.objects.size()) return course.objects[source];
  const Section& gap = course.sections.at(source - course.objects.size());
  return {ObjectKind::Gap, gap.from, LaneSet::all(), gap.to - gap.from};
}

std::vector<std::size_t> sourcesOf(const Course& course) {
  std::vector<std::size_t> sources(course.objects.size());
  std::iota(sources.begin(), sources.end(), 0);
  for (std::size_t i = 0; i < course.sections.size(); ++i) {
    if (course.sections[i].kind == SectionKind::Gap) sources.push_back(course.objects.size() + i);
  }
  return sources;
}

}  // namespace heartline
