#include "heartline/design/generate.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/tables.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/par.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

std::string format2Course(const std::string& from = "#", const std::string& to = "#") {
  std::string text = readFile(test::sourceFolder() / "tests/fuzz/seeds/toml/rules2.toml");
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("A format 2 course plays by rules 2, and reads back as it was written") {
  const LoadedRide loaded = parseCourse(format2Course(), "");
  const Course& course = loaded.ride.course;
  CHECK(loaded.warnings.empty());
  CHECK((course.rules == 2 && course.author == "Somebody"));
  CHECK(course.objects.at(0) == CourseObject{ObjectKind::Hole, 60, LaneSet::of(-1), 12});
  CHECK(course.objects.at(3).height == Height::High);
  CHECK((parseCourse(courseText(course), "").ride.course == course));
  CHECK(test::rowsOf(motionCsv(loaded.ride)).at(9).at(7) == 0.55);
}

TEST_CASE("What rules 2 adds is refused in a rules 1 course, or out of bounds, with its line") {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {"format = 2", "format = 1", "my.toml:5: a gap needs rules 2"},
           {"format = 2", "format = 2\nrules = 1", "my.toml:6: a gap needs rules 2"},
           {"format = 2", "format = 2\nrules = 3", "my.toml:3: rules 3 comes from a newer"},
           {"length = 12", "length = 0.5", "my.toml:7: objects.length must be from 2 to 200"},
           {"to = 128", "to = 121", "my.toml:5: sections.to must be from 122"},
           {"high", "tall", "my.toml:10: objects.height must be middle, low or high"}})
    CHECK_THROWS_WITH(parseCourse(format2Course(from, to), "my.toml"), mentions(message));
}

TEST_CASE("Set pieces and the time of day read back, under either rules, or are refused by line") {
  Course course = test::straightCourse(100, 20);
  course.afterHours = GENERATE(false, true);
  if (!course.afterHours) course.setPieces = {{SetPieceKind::IceCave, 30}};
  CHECK((parseCourse(courseText(course), "").ride.course == course));
  for (const auto& [piece, message] : std::vector<std::array<std::string, 2>>{
           {R"(kind = "shed", at = 5)", "my.toml:3: set_pieces.kind must be barn, cave"},
           {R"(kind = "Barn", at = 9999)", "my.toml:3: set_pieces.at"}}) {
    const std::string text =
        format2Course("format = 2", "format = 2\nset_pieces = [{ " + piece + " }]");
    CHECK_THROWS_WITH(parseCourse(text, "my.toml"), mentions(message));
  }
}

// The checksum covers the course, the chart, the inputs and the result.
TEST_CASE("Generator 2 and par give the same replay with every compiler, and it reads back") {
  const Ride ride = generateRide(7, 3, 2);
  const Chart chart = chartOf(ride);
  const Replay run = record(ride.course, chart, parInputs(chart));
  const std::string text = replayText(run);
  CHECK(text.substr(text.rfind("checksum")) == "checksum = \"ce22dd1c045e937b\"\n");
  CHECK((parseSoundReplay(text, "") == run));
}

TEST_CASE("Bindings from before the Heartbeat keep every key, and it gets a free one") {
  const auto read = [](const std::string& tables) {
    return parseSettings("format = 1\n" + tables, "").bindings;
  };
  CHECK(read("[keys]\nhands = [82, 26]\n[buttons]\nview = [2]") == Bindings{});
  const Bindings taken = read("[keys]\nhands = [44, 225]\n[buttons]\nduck = [1]");
  CHECK(actionOf(taken.keys, 44) == Action::Raise);
  CHECK(actionOf(taken.keys, 229) == Action::Heartbeat);
  CHECK(actionOf(taken.buttons, 0) == Action::Heartbeat);
}

TEST_CASE("A seed names its generator, and records under the two never meet") {
  CHECK(parseSeed("1-004217") == Seed{1, 4217});
  CHECK(parseSeed("4217") == Seed{2, 4217});
  CHECK(seedText({2, 42}) == "2-000042");
  CHECK_THROWS_WITH(parseSeed("3-000042"), mentions("generator 3"));
  CHECK(std::array{endlessKeyOf(1), endlessKeyOf(2)} ==
        std::array<std::string, 2>{"endless", "endless2"});
  Course course = test::jumpCourse(100);
  const std::string key = keyOf(chartOf(bake(course)));
  course.rules = 1;
  CHECK(keyOf(chartOf(bake(course))) != key);
}

}  // namespace heartline
