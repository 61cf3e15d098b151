#include "heartline/design/stretch_edit.hpp"

#include <algorithm>
#include <vector>

#include "heartline/files/course_file.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("A stretch is cleared, mirrored, shifted and copied, and the rest is left alone") {
  using Objects = std::vector<CourseObject>;
  const CourseObject before{ObjectKind::Coin, 20};
  const CourseObject gate{ObjectKind::Barrier, 110, LaneSet::allBut(1)};
  const CourseObject after{ObjectKind::Coin, 305};
  const Ride ride = bake(test::straightCourse(500, 20, {before, gate, after}));
  const Vec2 stretch{100, 150};
  CHECK(clearStretch(ride, stretch).objects == Objects{before, after});
  CHECK(mirrorStretch(ride, stretch).objects ==
        Objects{before, {gate.kind, 110, LaneSet::allBut(-1)}, after});
  CHECK(shiftStretch(ride, stretch, 15).objects ==
        Objects{before, {gate.kind, 125, gate.lanes}, after});
  CHECK(copyStretch(ride, stretch, 300).objects ==
        Objects{before, gate, {gate.kind, 310, gate.lanes}});
}

TEST_CASE("A fill keeps what was placed by hand, stays fair, and is replaced by the next") {
  const int seed = GENERATE(1, 2, 3);
  const std::vector<CourseObject> own{{ObjectKind::Barrier, 200, LaneSet::allBut(1)},
                                      {ObjectKind::Beam, 420, LaneSet::all()}};
  Course course = test::straightCourse(700, 20, own);
  course.rules = 1 + seed % 2;
  const Ride once =
      parseCourse(courseText(refillStretch(bake(course), {0, 700}, seed)), "x.toml").ride;
  CHECK(once.course.objects.size() > 20);
  CHECK(check(once).ok());
  Course twice = refillStretch(once, {0, 700}, seed + 10);
  CHECK(twice.objects == refillStretch(bake(course), {0, 700}, seed + 10).objects);
  std::erase_if(twice.objects, [](const CourseObject& object) { return object.filled; });
  CHECK(twice.objects == own);
}

}  // namespace heartline
