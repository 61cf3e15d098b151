#include "heartline/files/course_file.hpp"

#include <regex>

#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

const std::string example = R"(format = 1
name = "100% %s ## ../fun"
difficulty = 2
[track]
curve = "line"
points = [[0, 20, 0],
          [200, 5.5, 0]]
[frames]
mode = "fixed-up"
samples = 50
vertical_weight = 20
horizontal_weight = 2
smoothing = 9
split = "world"
[physics]
start_speed = 7
gravity = 9.81665
friction = 0.03
drag = 0
[[sections]]
kind = "launch"
from = 0
to = 30
speed = 22
[[objects]]
kind = "barrier"
at = 110
lanes = ["left", "middle"]
)";

std::string edited(const std::string& from, const std::string& to) {
  return std::string(example).replace(example.find(from), from.size(), to);
}

Course courseFrom(const std::string& text) {
  return parseCourse(text, "my.toml").ride.course;
}

}  // namespace

TEST_CASE("Every key of a course file is read") {
  Course expected{.name = "100% %s ## ../fun", .difficulty = 2};
  expected.shape = {CurveKind::Line, false, {{0, 20, 0}, {200, 5.5, 0}}};
  expected.frames = {FrameMode::FixedUp, 50, 20, 2, 9, Split::World};
  expected.physics = {9.81665, 0.03, 0, 7};
  expected.sections = {{SectionKind::Launch, 0, 30, 22}};
  expected.objects = {{ObjectKind::Barrier, 110, LaneSet::allBut(1)}};
  CHECK(courseFrom(example) == expected);
  CHECK(parseCourse(example, "my.toml").warnings.empty());
}

TEST_CASE("Only the format and the points are required") {
  CHECK(courseFrom("format = 1\ntrack.points = [[0, 5, 0], [9, 5, 0]]") ==
        Course{.name = "my", .shape = {.points = {{0, 5, 0}, {9, 5, 0}}}});
}

TEST_CASE("A course saved on Windows or typed in other letter case is the same course") {
  const Course clean = courseFrom(example);
  CHECK(courseFrom("\xef\xbb\xbf" + std::regex_replace(example, std::regex("\n"), "\r\n\r\n")) ==
        clean);
  CHECK(courseFrom(edited("[track]\ncurve = \"line\"", "[Track]\nCURVE = \"Line\"")) == clean);
}

TEST_CASE("An unknown key draws a warning with its name and line") {
  const LoadedRide loaded = parseCourse(edited("drag =", "darg =") + "colour = 3\n", "my.toml");
  REQUIRE(loaded.warnings.size() == 2);
  CHECK_THAT(loaded.warnings[0], mentions("my.toml:19: unknown key physics.darg"));
  CHECK_THAT(loaded.warnings[1], mentions("my.toml:29: unknown key objects.colour"));
}

TEST_CASE("A bad course names the file, the line and the cause") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"format = 1", "", "format is missing"},
      {"format = 1", "format = 3", "my.toml:1: format 3 comes from a newer"},
      {"difficulty = 2", "difficulty = 2.5", "my.toml:3: difficulty must be a whole number"},
      {"difficulty = 2", "difficulty = = 2", "my.toml:3: "},
      {"\"line\"", "\"wiggle\"", "my.toml:5: track.curve must be catmull-rom, line"},
      {"[200, 5.5, 0]", "[200, 5,5, 0]",
       "my.toml:7: track.points must be three numbers each, not 4"},
      {"[200, 5.5, 0]", "[200, nan, 0]", "my.toml:7: track.points must be a finite number"},
      {"[200, 5.5, 0]", "[200, \"5\", 0]", "my.toml:7: track.points must be a number"},
      {"[200, 5.5, 0]", "[200, 100001, 0]", "my.toml:7: track.points must be from -100000 to"},
      {"[200, 5.5, 0]", "[0, 20, 0]", "my.toml:6: a track needs at least 2 different points"},
      {"[200, 5.5, 0]", "[60000, 5, 0]", "my.toml:6: the track is longer than 50 km"},
      {"samples = 50", "samples = 1", "my.toml:10: frames.samples must be from 2"},
      {"drag = 0", "drag = 0\nDrag = 1", "physics.drag is given twice"},
      {"to = 30", "to = 0", "my.toml:23: sections.to must be beyond from"},
      {"speed = 22", "", "my.toml:20: sections.speed is missing"},
      {"[[objects]]", "[[sections]]\nkind='brake'\nfrom=20\nto=40\nspeed=1\n[[objects]]",
       "my.toml:25: this section overlaps the launch from 0 to 30 m"},
      {"[[objects]]", "[objects]", "my.toml:25: objects must be a list: write [[objects]]"},
      {"at = 110", "at = 300", "my.toml:27: objects.at must be on the track, which is 200.52 m"},
      {"\"middle\"", "\"centre\"", "my.toml:28: objects.lanes must be left, middle or right"},
  }));
  CHECK_THROWS_WITH(courseFrom(edited(from, to)), mentions(message));
}

TEST_CASE("A heap of objects that the rules cannot follow is refused") {
  std::string text = example;
  for (int i = 0; i < 30; ++i)
    text += "[[objects]]\nkind='coin'\nat=50\nlanes=['left','middle','right']\n";
  CHECK_THROWS_WITH(courseFrom(text), mentions("more than 64 objects share this place"));
}

TEST_CASE("Failed reads and writes are reported") {
  const test::Scratch scratch;
  CHECK_THROWS_WITH(readFile(scratch.folder()), mentions("Is a directory"));
  CHECK_THROWS_WITH(writeFile(scratch.path("no/such/folder"), "x"), mentions("cannot be written"));
  const std::string big = scratch.write("big.toml", "");
  std::filesystem::resize_file(big, (64 << 20) + 1);
  CHECK_THROWS_WITH(readFile(big), mentions("larger than 64 MiB"));
}
