#include <nlohmann/json.hpp>

#include "heartline/platform/desktop.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;
using Reply = nlohmann::json;

namespace {

test::Ran tool(const std::vector<std::string>& arguments) {
  return test::runProgram("heartline-tool", arguments);
}

}  // namespace

TEST_CASE("The tool lists, checks and plays the shipped ride") {
  const Reply rides = Reply::parse(tool({"list", "--json"}).out);
  const Reply first{
      {"id", "first-drop"}, {"name", "First Drop"}, {"theme", "meadow"}, {"difficulty", 1}};
  CHECK(std::count(rides.begin(), rides.end(), first) == 1);

  const test::Ran checked = tool({"check", "first-drop", "--json"});
  CHECK(checked.status == 0);
  const Reply report = Reply::parse(checked.out);
  for (const char* field : {"length", "duration", "hazards", "coins", "coverage", "first_object",
                            "first_hazard_time", "min_up_y", "max_level_lean", "max_roll_rate"}) {
    CHECK(report.at(field).is_number());
  }

  const Reply perfect =
      Reply::parse(tool({"play", "first-drop", "--bot", "perfect", "--json"}).out);
  CHECK(perfect["finished"] == true);
  CHECK(perfect["coins"] == report["coins"]);
  const test::Ran idle = tool({"play", "first-drop", "--bot", "idle", "--json"});
  CHECK(idle.status == 0);
  CHECK(Reply::parse(idle.out)["hits"] == 3);
}

TEST_CASE("A ride that fails its check exits with 1 and says where") {
  const test::Ran ran = tool({"check", "first-drop", "--split", "world", "--json"});
  CHECK(ran.status == 1);
  const Reply problem = Reply::parse(ran.out)["problems"].at(0);
  CHECK(problem["kind"] == "flip");
  CHECK(problem["at"].get<double>() == near(345, 10));
}

TEST_CASE("Frames come out as NoLimits 2 CSV and motion as a row a tick") {
  const std::string frames =
      tool({"frames", "first-drop", "--samples", "40", "--mode", "Transport"}).out;
  CHECK(frames.starts_with("\"No.\"\t\"PosX\"\t\"PosY\"\t\"PosZ\"\t\"FrontX\""));
  const auto rows = test::rowsOf(frames);
  REQUIRE(rows.size() == 40);
  CHECK(rows[39][0] == 40);
  const auto column = [&](int at) { return Vec3{rows[9][at], rows[9][at + 1], rows[9][at + 2]}; };
  CHECK(glm::distance(glm::cross(column(4), column(10)), -column(7)) < 1e-5);

  const std::string motion = tool({"motion", "first-drop"}).out;
  CHECK(motion.starts_with("time,distance,speed,acceleration,height,normal_g,lateral_g,hang\n0.0"));
  CHECK(test::rowsOf(motion).size() == test::firstDrop().motion.ticks.size());
}

TEST_CASE("Bad input and bad usage exit with 2") {
  const test::Scratch scratch;
  const std::string bad = scratch.write("bad.toml", "format = 1\n[track]\npoints = 7\n");
  for (const test::Ran& ran : {tool({"check", bad}), test::runProgram("heartline", {bad})}) {
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, mentions(bad + ":3: track.points must be a list"));
  }
  CHECK(tool({"check", "no-such-ride"}).status == 2);
  CHECK(tool({"frames", "first-drop", "--mode", "upside"}).status == 2);
  CHECK(tool({}).status == 2);
  CHECK(test::runProgram("heartline", {"--size", "wide"}).status == 2);
}

TEST_CASE("A missing display or OpenGL gets a message") {
  const test::Ran blind = test::runProgram(
      "heartline", {},
      onWindows ? std::vector<std::string>{"SDL_VIDEODRIVER=none"} : std::vector<std::string>{});
  CHECK(blind.status == 2);
  CHECK_THAT(blind.err, mentions("no display"));
  const test::Ran flat = test::runProgram("heartline", {}, {"SDL_VIDEODRIVER=dummy"});
  CHECK(flat.status == 2);
  CHECK_THAT(flat.err, mentions("OpenGL 3.3 is not available"));
}

TEST_CASE("A screenshot needs no display, and works through a symlink from any folder") {
  const test::Scratch scratch;
  if (!onWindows) test::link(assetFolder().parent_path() / "heartline", scratch.path("game"));
  const test::Ran ran = test::runProgram(
      onWindows ? "heartline" : scratch.path("game"),
      {"--designer", "--size", "322x200", "--screenshot", scratch.path("a.png"), "--at", "5"});
  REQUIRE(ran.status == 0);
  const std::string png = readFile(scratch.path("a.png"));
  CHECK(png.substr(1, 3) == "PNG");
  CHECK(png.substr(16, 8) == std::string("\0\0\1\x42\0\0\0\xc8", 8));
}

TEST_CASE("A generated ride is played, recorded and verified") {
  const test::Scratch scratch;
  const std::string course = scratch.path("ride.toml");
  const std::string replay = scratch.path("run.replay");
  REQUIRE(tool({"generate", "--seed", "3", "--difficulty", "4", "-o", course}).status == 0);
  CHECK(tool({"check", course}).status == 0);
  const test::Ran played = tool({"play", course, "--bot", "human", "--record", replay, "--json"});
  const test::Ran verified = tool({"verify", replay, "--json"});
  CHECK(verified.status == 0);
  CHECK(Reply::parse(verified.out) == Reply::parse(played.out));
  std::string text = readFile(replay);
  text.insert(text.find("score = ") + 8, "1");
  CHECK(tool({"verify", scratch.write("run.replay", text)}).status == 1);
  CHECK(test::runProgram("heartline", {"--replay", replay}).status == 2);
}

TEST_CASE("The tool reports what rules 2 adds, and plays par") {
  const std::string course = test::sourceFile("tests/fuzz/seeds/toml/rules2.toml");
  const Reply report = Reply::parse(tool({"check", course, "--json"}).out);
  const Reply expected{{"ok", true}, {"rules", 2},         {"gems", 1},       {"rings", 2},
                       {"gaps", 1},  {"moments", 0},       {"inversions", 0}, {"max_g", 1},
                       {"min_g", 1}, {"max_lateral_g", 0}, {"top_speed", 20}, {"thrill_share", 0}};
  for (const auto& field : expected.items()) CHECK(report.at(field.key()) == field.value());
  const Reply par = Reply::parse(tool({"play", course, "--bot", "par", "--json"}).out);
  CHECK(par.at("score") == report.at("par"));
  CHECK(par.at("gems") == 1);
  CHECK(Reply::parse(tool({"play", "first-drop", "--bot", "par", "--json"}).out).at("medals") == 4);
}
