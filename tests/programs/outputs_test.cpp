// What the programs write, and how they read their options.
#include <csignal>
#include <filesystem>

#ifndef _WIN32
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "heartline/files/course_file.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

using Arguments = std::vector<std::string>;

test::Ran runTool(const Arguments& arguments) {
  return test::runProgram("heartline-tool", arguments);
}

test::Ran takePicture(Arguments arguments) {
  arguments.insert(arguments.end(), {"--size", "064x064", "--quality", "low"});
  return test::runProgram("heartline", arguments);
}

}  // namespace

TEST_CASE("An output never replaces its own input, by any name") {
  const test::Scratch scratch;
  const std::string text = courseText(test::straightCourse(100, 20));
  const std::string course = scratch.write("c.toml", text);
  test::link(course, scratch.path("link.png"));
  const std::string replay = scratch.path("run.replay");
  REQUIRE(runTool({"play", course, "--record", replay}).status == 0);
  for (const test::Ran& ran : {takePicture({course, "--screenshot", course}),
                               takePicture({course, "--screenshot", scratch.path("link.png")}),
                               takePicture({"--replay", replay, "--screenshot", replay}),
                               runTool({"play", course, "--record", course})}) {
    CHECK(ran.status == 2);
    CHECK_THAT(ran.err, mentions("would overwrite the file that was read"));
  }
  CHECK(readFile(course) == text);
  CHECK_NOTHROW(loadReplay(replay));
}

TEST_CASE("An output keeps each different file that it replaces, and no picture") {
  const test::Scratch scratch;
  const std::string track = scratch.write("x.csv", "0,30,0\n200,5,0\n");
  const std::string mine = scratch.write("mine.toml", "# Made by hand.\n");
  CHECK_THAT(runTool({"import", track, "-o", mine}).err, mentions("mine.toml.bak"));
  const std::string imported = readFile(mine);
  CHECK(runTool({"import", track, "-o", mine}).err.empty());
  for (const char* moment : {"0", "1"})
    REQUIRE(takePicture({track, "--screenshot", mine, "--at", moment}).status == 0);
  CHECK(readFile(mine + ".bak") == "# Made by hand.\n");
  CHECK(readFile(mine + "-2.bak") == imported);
  CHECK_FALSE(std::filesystem::exists(mine + "-3.bak"));
}

TEST_CASE("A file sent to standard output comes out alone") {
  const test::Scratch scratch;
  const std::string track = scratch.write("x.csv", "0,30,0\n200,5,0\n");
  for (const Arguments& command :
       {Arguments{"generate", "-o", "/dev/stdout"}, {"import", track, "-o", "/dev/stdout"}}) {
    const test::Ran ran = runTool(command);
    CHECK_NOTHROW(parseCourse(ran.out, "out"));
    CHECK_THAT(ran.err, mentions("Wrote"));
  }
  const test::Ran played = runTool({"play", track, "--record", "/dev/stdout"});
  CHECK_NOTHROW(parseSoundReplay(played.out, "out"));
  CHECK_THAT(played.err, mentions("score"));
}

TEST_CASE("Whole numbers are decimal, leading zeros or not") {
  const test::Scratch scratch;
  const std::string file = scratch.path("a.toml");
  for (const auto& [typed, meant] : {std::pair{"010", "10"},
                                     {"004217", "4217"},
                                     {"09", "9"},
                                     {"18446744073709551615", "18446744073709551615"}}) {
    REQUIRE(runTool({"generate", "--seed", typed, "--difficulty", "01", "-o", file}).status == 0);
    CHECK_THAT(readFile(file).substr(0, 60), mentions(std::string("seed ") + meant + "."));
  }
  CHECK(test::rowsOf(runTool({"frames", "first-drop", "--samples", "0100"}).out).size() == 100);
}

TEST_CASE("A number out of range or an empty name is refused in a line") {
  const Arguments command =
      GENERATE(values<Arguments>({{"play", "first-drop", "--seed", "18446744073709551616"},
                                  {"play", "first-drop", "--seed", "-1"},
                                  {"play", "first-drop", "--seed", ""},
                                  {"play", "first-drop", "--record", ""},
                                  {"generate", "-o", ""},
                                  {"check", ""},
                                  {"frames", "first-drop", "--samples", ""}}));
  CAPTURE(command);
  const test::Ran ran = runTool(command);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions("whole number from") || mentions("name is empty"));
  CHECK(ran.err.size() < 120);
}

#ifndef _WIN32
TEST_CASE("A signal stops the game while it makes a picture") {
  const test::Scratch scratch;
  const std::string picture = scratch.path("pipe.png");
  REQUIRE(mkfifo(picture.c_str(), 0600) == 0);
  const std::string game = assetFolder().parent_path() / "heartline";
  const pid_t child = fork();
  if (child == 0) {
    execl(game.c_str(), "heartline", "--quality", "low", "--screenshot", picture.c_str(), nullptr);
    _exit(1);
  }
  // The picture is more than a pipe holds, so the game is still at work once this has opened.
  std::FILE* reader = std::fopen(picture.c_str(), "rb");
  REQUIRE(reader != nullptr);
  kill(child, SIGTERM);
  while (std::fgetc(reader) != EOF) {
  }
  std::fclose(reader);
  int status = 0;
  waitpid(child, &status, 0);
  CHECK(WIFSIGNALED(status));
}
#endif

}  // namespace heartline
