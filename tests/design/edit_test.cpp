#include "heartline/design/edit.hpp"

#include "heartline/course/random.hpp"
#include "heartline/design/draft.hpp"
#include "heartline/design/lessons.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Edit randomEdit(Random& random) {
  return [seed = random.next()](const Ride& ride) {
    Random dice(seed);
    const std::size_t point = dice.below(static_cast<int>(ride.course.shape.points.size()));
    const double at = dice.between(0, ride.curve.length());
    const Vec3 by{dice.between(-9, 9), dice.between(-3, 3), dice.between(-9, 9)};
    switch (dice.below(10)) {
      case 0: return insertPoint(ride, point);
      case 1: return deletePoint(ride, dice.chance(0.5) ? point : 0);
      case 2: return addSection(ride, sectionKinds.at(dice.below(sectionKinds.size())).value, at);
      case 3: return addRollKey(ride, at);
      case 4: return fillStretch(ride, at, at + 150, seed);
      case 5: return ride.curve.closed() ? openCircuit(ride) : closeCircuit(ride);
      case 6:
      case 7:
        return appendElement(
            ride, suggestedElement(ride, elementKinds.at(dice.below(elementKinds.size())).value));
      default:
        return movePoint(ride, point, ride.course.shape.points[point] + by, dice.between(0, 60));
    }
  };
}

}  // namespace

TEST_CASE("Any edits save and load equal, undo to the first course, and redo to the last") {
  const int seed = GENERATE(range(0, 9));
  const Course first = templateCourse(templateNames.at(seed % 3).value);
  Draft draft(first);
  Random random(seed);
  for (int i = 0; i < 25; ++i) {
    const Course before = draft.ride().course;
    if (draft.attempt(randomEdit(random))) REQUIRE((draft.ride().course == before));
    if (random.chance(0.8)) draft.settle();
    if (random.chance(0.1)) draft.undo();
    REQUIRE((parseCourse(courseText(draft.ride().course), "").ride.course == draft.ride().course));
  }
  draft.attempt([](const Ride& ride) { return addRollKey(ride, 1); });
  draft.settle();
  const Course last = draft.ride().course;
  while (draft.canUndo()) draft.undo();
  CHECK((draft.ride().course == first));
  while (draft.canRedo()) draft.redo();
  CHECK((draft.ride().course == last));
}

TEST_CASE("A drag is one step, and later objects stay where they were") {
  const Ride original = test::firstDrop();
  Draft draft(original.course);
  for (const double rise : {2.0, 5.0, 9.0})
    draft.attempt([=](const Ride& ride) {
      return movePoint(ride, 3, ride.course.shape.points[3] + rise * worldUp, 0);
    });
  CHECK(draft.ride().curve.length() > original.curve.length() + 1);
  const auto lastPlace = [](const Ride& ride) {
    return ride.curve.at(ride.course.objects.back().at).position;
  };
  CHECK(glm::distance(lastPlace(draft.ride()), lastPlace(original)) < 0.01);
  for (const Course& course : {insertPoint(original, 2), deletePoint(original, 2)})
    CHECK(glm::distance(lastPlace(bake(course)), lastPlace(original)) < 0.01);
  Course dressed = original.course;
  dressed.setPieces = {{SetPieceKind::Barn, dressed.objects.back().at}};
  dressed = deletePoint(bake(dressed), 2);
  CHECK(dressed.setPieces.at(0).at == dressed.objects.back().at);
  draft.undo();
  CHECK((draft.ride().course == original.course));
  CHECK_FALSE(draft.canUndo());
}

TEST_CASE("An edit that leaves no course is refused with its cause") {
  Draft draft(test::straightCourse(100, 10));
  CHECK_THAT(draft.attempt([](const Ride& ride) { return deletePoint(ride, 0); }).value(),
             mentions("points"));
  CHECK(
      draft.attempt([](const Ride& ride) { return movePoint(ride, 0, Vec3{NAN}, 0); }).has_value());
  CHECK(draft.ride().curve.length() == near(100, 1e-6));
}

TEST_CASE("Each element, as suggested, closes into a fair ride") {
  const ElementKind kind = elementKinds.at(GENERATE(range(0, 12))).value;
  CAPTURE(nameOf(elementKinds, kind));
  Ride ride = bake(templateCourse(Template::Blank));
  ride = bake(appendElement(ride, suggestedElement(ride, kind)));
  ride = bake(closeCircuit(ride));
  ride = bake(fillStretch(ride, 0, ride.curve.length(), 1));
  CHECK(ride.curve.closed());
  CHECK(test::kindsOf(check(ride).problems).empty());
  CHECK(figuresOf(ride).hazards > 8);
}

TEST_CASE("In the lessons a cart obeys the slope, loses to friction, and rolls back to restart") {
  Lesson lesson = lessonOn(Topic::Losses);
  lesson.shape.points = {{0, 30, 0}, {40, 0, 0}};
  lesson.physics.gravity = 5;
  advance(lesson, 2.001);
  CHECK(lesson.runners[0].cart.acceleration == near(3, 1e-6));
  CHECK(lesson.runners[0].cart.velocity == near(10, 1e-6));
  CHECK(lesson.runners[1].cart.velocity < 9.2);

  std::swap(lesson.shape.points[0], lesson.shape.points[1]);
  restart(lesson);
  advance(lesson, 2);
  CHECK(lesson.runners[0].cart.velocity == near(-2, 0.03));
  advance(lesson, 0.7);
  CHECK(lesson.runners[0].cart.velocity == near(4, 0.2));
}

}  // namespace heartline
