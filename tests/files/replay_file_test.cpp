#include "heartline/files/replay_file.hpp"

#include <string>

#include "heartline/design/generate.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Replay humanRun(const Ride& ride) {
  return record(ride.course, chartOf(ride), humanInputs(ride, chartOf(ride), 1));
}

}  // namespace

TEST_CASE("A replay reads back equal, whatever its ride is called") {
  Ride ride = test::firstDrop();
  ride.course.name = "''' \"%s\" ../##\nchecksum = ";
  const Replay replay = humanRun(ride);
  const LoadedReplay loaded = parseReplay(replayText(replay), "a.replay");
  CHECK(loaded.intact);
  CHECK(loaded.replay == replay);
}

TEST_CASE("A cut or altered replay is refused") {
  const std::string text = replayText(humanRun(test::firstDrop()));
  const test::Scratch scratch;
  for (std::size_t size = 0; size < text.size() - 1; size += 397) {
    CHECK_THROWS_AS(loadReplay(scratch.write("cut.replay", text.substr(0, size))), FileError);
  }
  for (std::size_t at = text.find_first_of("345"); at < text.size();
       at = text.find_first_of("345", at + 211)) {
    std::string altered = text;
    ++altered[at];
    CHECK_THROWS_AS(loadReplay(scratch.write("altered.replay", altered)), FileError);
  }
}

// The checksum covers the course, the chart, the inputs and the result. If one changes on purpose,
// raise generatorVersion or rules::version.
TEST_CASE("A seed gives the same ride and the same run with every compiler") {
  CHECK_THAT(replayText(humanRun(generateRide(7, 1))), mentions("checksum = \"1c2f86179bc7282b\""));
  CHECK_THAT(replayText(humanRun(generateRide(7, 5))), mentions("checksum = \"bb1824e223ddfa55\""));
}

}  // namespace heartline
