
#include "heartline/course/random.hpp"
#include "heartline/design/draft.hpp"
#include "heartline/files/rides.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// The same limits hold a file and an edit when both refuse it in the same words, or neither does.
bool refusedAlike(const Course& course) {
  Draft draft(test::straightCourse(50, 20));
  const auto refusal = draft.attempt([&](const Ride&) { return course; });
  if (refusal) {
    CHECK_THROWS_WITH(parseCourse(courseText(course), "a.toml"), mentions(*refusal));
  } else {
    CHECK((parseCourse(courseText(course), "a.toml").ride.course == course));
  }
  return refusal.has_value();
}

}  // namespace

TEST_CASE("An edit is refused exactly when its file would be") {
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    Course c = test::straightCourse(100, 20, {{ObjectKind::Coin, 50}});
    c.sections = {{SectionKind::Lift, 0, 30, 5},
                  {SectionKind::Launch, 30, 40, 25},
                  {SectionKind::Lift, 40, 3000, 20}};
    c.rolls = {{50, 10}};
    const std::array values{
        &c.shape.points[1].z,  &c.frames.verticalWeight, &c.frames.horizontalWeight,
        &c.physics.gravity,    &c.physics.friction,      &c.physics.drag,
        &c.physics.startSpeed, &c.sections[0].from,      &c.sections[0].to,
        &c.sections[0].speed,  &c.rolls[0].at,           &c.rolls[0].angle,
        &c.objects[0].at};
    const double value = std::array{-1.0, 0.0, 0.5, 35.0, 150.0, 2e3, 2e5}.at(random.below(7));
    const int which = random.below(values.size() + 2);
    CAPTURE(which, value);
    if (which < 2) {
      (which == 0 ? c.difficulty : c.frames.smoothing) = static_cast<int>(value);
    } else {
      *values.at(which - 2) = value;
    }
    refused += static_cast<int>(refusedAlike(c));
  }
  CHECK(refused == near(100, 50));
}

TEST_CASE("A track that passes a limit only as it is imported is refused by name") {
  const test::Scratch scratch;
  const std::string file = scratch.write("ring.csv", test::ringJustUnderTheLimit());
  CHECK_THROWS_AS(loadRide(file), FileError);
  for (const char* command : {"check", "frames"}) {
    const test::Ran ran = test::runProgram("heartline-tool", {command, file});
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, mentions("ring.csv") && mentions("longer than 50 km"));
  }
}

}  // namespace heartline
