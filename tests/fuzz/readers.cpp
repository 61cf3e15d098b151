// libFuzzer's way in to the file readers. HEARTLINE_READER names one by its extension.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "heartline/design/import.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/trace_file.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/proof/check.hpp"

namespace heartline {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void read(const std::string& reader, std::string_view text) {
  const std::string file = "fuzz." + reader;
  if (reader == "toml") {
    check(parseCourse(text, file).ride);
  } else if (reader == "replay") {
    const Replay replay = parseReplay(text, file).replay;
    playThrough(replay.chart, replay.inputs);
    check(bake(replay.course));
  } else if (reader == "profile" && text.find("totals") != std::string_view::npos) {
    const Logbook logbook = parseLogbook(text, file);
    require(parseLogbook(logbookText(logbook), file).totals.size() <= logbook.totals.size());
  } else if (reader == "profile" && text.find("bests") != std::string_view::npos) {
    const Profile profile = parseProfile(text, file);
    require(parseProfile(profileText(profile), file).bests.size() == profile.bests.size());
  } else if (reader == "profile") {
    const Settings settings = parseSettings(text, file);
    require(parseSettings(settingsText(settings), file) == settings);
  } else {
    const Trace trace = parseTrace(text, file);
    // One changed byte in a park often makes a track of 30 km, which would take up all the time.
    if (reader != "nl2park" || Curve(trace.shape).length() < 400) check(importTrace(trace).ride);
  }
}

}  // namespace
}  // namespace heartline

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const char* reader = std::getenv("HEARTLINE_READER");
  try {
    heartline::read(reader == nullptr ? "toml" : reader,
                    {reinterpret_cast<const char*>(bytes), size});
  } catch (const heartline::FileError&) {
    // A clear refusal is a right answer.
  }
  return 0;
}
