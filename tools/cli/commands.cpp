#include "commands.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "heartline/design/generate.hpp"
#include "heartline/design/import.hpp"
#include "heartline/files/output.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/tables.hpp"
#include "heartline/modes/play.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/proof/rideable.hpp"

namespace heartline {
namespace {

using Json = nlohmann::ordered_json;

void printJson(const Json& json, std::FILE* stream = stdout) {
  fmt::print(stream, "{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

/// The members that are not lists, a line each.
void printFields(const Json& fields, std::FILE* stream = stdout) {
  for (const auto& field : fields.items()) {
    const Json& value = field.value();
    if (value.is_array()) continue;
    fmt::print(stream, "{:<19}{}\n", field.key(),
               value.is_number_float() ? fmt::format("{:.3f}", value.get<double>()) : value.dump());
  }
}

void printFindings(std::FILE* stream, const char* label, const Findings& findings) {
  for (const Finding& found : findings) {
    fmt::print(stream, "{} at {:.1f} m ({}): {}\n", label, found.at, found.kind, found.message);
  }
}

FrameSettings overridden(FrameSettings frames, const ToolOptions& options,
                         const std::vector<Vec3>& ups) {
  if (options.trace.mode) frames.mode = *options.trace.mode;
  if (options.split) frames.split = *options.split;
  if (options.samples) frames.samples = options.samples;
  requireMode(options.ride, frames.mode, ups);
  return frames;
}

LoadedRide open(const ToolOptions& options) {
  LoadedRide loaded = loadRide(options.ride, options.trace);
  for (const std::string& warning : loaded.warnings) fmt::print(stderr, "warning: {}\n", warning);
  const Course& course = loaded.ride.course;
  const FrameSettings frames = overridden(course.frames, options, course.ups);
  if (frames != course.frames) reframe(loaded.ride, frames);
  return loaded;
}

std::vector<Frame> framesFor(const ToolOptions& options) try {
  if (!isTraceFile(options.ride)) return open(options).ride.track.frames();
  const Trace trace = parseTrace(readTraceFile(options.ride), options.ride, options.trace);
  for (const std::string& warning : trace.warnings)
    fmt::print(stderr, "warning: {}\n", located(options.ride, 0, warning));
  return framesOf(trace, overridden({modeFor(trace)}, options, trace.ups));
} catch (const Refusal& refusal) {
  throw FileError(options.ride, 0, refusal.what());
}

void save(const ToolOptions& options, const std::string& text) {
  requireApart(options.ride, options.output);
  writeOutput(options.output, text);
}

/// Where a command says what it has done: anywhere but into the file that it writes.
std::FILE* remarksOf(const ToolOptions& options) {
  return isStandardOutput(options.output) ? stderr : stdout;
}

Json jsonOf(const Findings& findings) {
  Json list = Json::array();
  for (const Finding& found : findings) {
    list.push_back({{"kind", found.kind}, {"at", found.at}, {"message", found.message}});
  }
  return list;
}

Json jsonOf(const std::optional<double>& value) {
  return value ? Json(*value) : Json();
}

Json jsonOf(const Ride& ride, const Report& report) {
  const Figures& figures = report.figures;
  return {{"ok", report.ok()},
          {"problems", jsonOf(report.problems)},
          {"warnings", jsonOf(report.warnings)},
          {"length", figures.length},
          {"duration", figures.duration},
          {"hazards", figures.hazards},
          {"coins", figures.coins},
          {"coverage", figures.coverage},
          {"first_object", jsonOf(figures.firstObject)},
          {"first_hazard_time", jsonOf(figures.firstHazardTime)},
          {"min_warning_time", jsonOf(report.minWarningTime)},
          {"min_up_y", figures.minUpY},
          {"max_level_lean", figures.maxLevelLean},
          {"max_roll_rate", figures.maxRollRate},
          {"rules", ride.course.rules},
          {"par", parOf(chartOf(ride))},
          {"gems", figures.gems},
          {"rings", figures.rings},
          {"moments", figures.moments},
          {"inversions", figures.inversions},
          {"gaps", figures.gaps},
          {"max_g", figures.maxG},
          {"min_g", figures.minG},
          {"max_lateral_g", figures.maxLateralG},
          {"top_speed", figures.topSpeed},
          {"thrill_share", figures.thrillShare},
          {"on_beat", jsonOf(onBeatShare(ride))}};
}

/// For a course that names a song, and leaves its beats to be heard.
void findBeats(LoadedRide& loaded) try {
  Music& music = loaded.ride.course.music;
  if (!music.file.empty() && music.beats.empty()) music.beats = listenTo(music.file).outline.beats;
} catch (const FileError& error) {
  fmt::print(stderr, "warning: {}\n", loaded.warnings.emplace_back(error.what()));
}

void reportWritten(const ToolOptions& options, const Ride& ride) {
  const Figures figures = figuresOf(ride);
  fmt::print(remarksOf(options),
             "Wrote {}: {}, {:.0f} m and {:.0f} s, with {} hazards and {} coins.\n", options.output,
             ride.course.name, figures.length, figures.duration, figures.hazards, figures.coins);
}

void printResult(const Result& end, const ToolOptions& options, const TourRide* onTour = nullptr) {
  Json result{{"finished", end.finished}, {"time", secondsOf(end.ticks)}, {"hits", end.hits},
              {"coins", end.coins},       {"score", end.score},           {"gems", end.gems}};
  if (onTour) result["medals"] = medalsFor(*onTour, end);
  options.json ? printJson(result, remarksOf(options)) : printFields(result, remarksOf(options));
}

}  // namespace

int listRides(const ToolOptions& options) {
  Json rides = Json::array();
  int status = 0;
  for (const std::string& id : options.all ? allShippedRideIds() : shippedRideIds()) {
    Course course;
    try {
      course = loadRide(id).ride.course;
    } catch (const FileError& error) {
      fmt::print(stderr, "heartline-tool: {}\n", error.what());
      status = 2;
      continue;
    }
    rides.push_back({{"id", id},
                     {"name", course.name},
                     {"theme", course.theme},
                     {"difficulty", course.difficulty}});
    if (options.json) continue;
    fmt::print("{:<22}{:<24}{:<10}difficulty {}\n", id, course.name, course.theme,
               course.difficulty);
  }
  if (options.json) printJson(rides);
  return status;
}

int printFrames(const ToolOptions& options) {
  fmt::print("{}", noLimitsCsv(framesFor(options)));
  return 0;
}

int printMotion(const ToolOptions& options) {
  const Ride ride = open(options).ride;
  fmt::print("{}", motionCsv(ride));
  const Findings stop = stopProblems(ride.motion);
  printFindings(stderr, "problem", stop);
  return stop.empty() ? 0 : 1;
}

int checkRide(const ToolOptions& options) {
  LoadedRide loaded = open(options);
  findBeats(loaded);
  Report report = check(loaded.ride);
  if (options.json) {
    for (const std::string& warning : loaded.warnings)
      report.warnings.push_back({"file", 0, warning});
    printJson(jsonOf(loaded.ride, report));
  } else {
    printFields(jsonOf(loaded.ride, report));
    printFindings(stdout, "problem", report.problems);
    printFindings(stdout, "warning", report.warnings);
  }
  return report.ok() ? 0 : 1;
}

int playRide(const ToolOptions& options) {
  const Ride ride = open(options).ride;
  const Chart chart = chartOf(ride);
  std::vector<Input> inputs;
  if (options.bot == "perfect") inputs = perfectInputs(chart);
  if (options.bot == "par") inputs = parInputs(chart);
  if (options.bot == "human") inputs = humanInputs(ride, chart, options.seed);
  const Replay replay = record(ride.course, chart, std::move(inputs));
  if (!options.output.empty()) save(options, replayText(replay));
  const TourRides tour = loadTour();
  printResult(replay.result, options, findRide(tour, options.ride));
  return 0;
}

int verifyReplay(const ToolOptions& options) {
  const auto [replay, intact] = parseReplay(readFile(options.ride), options.ride);
  const Result result = playOut(replay);
  printResult(result, options);
  if (intact && result == replay.wholeResult()) return 0;
  fmt::print(stderr, "{}: {}\n", options.ride,
             result == replay.wholeResult() ? "the replay has been altered since it was recorded"
                                            : "its inputs do not give the recorded result");
  return 1;
}

int generateCourse(const ToolOptions& options) {
  const Ride ride = generateRide(options.seed, options.difficulty, options.generator);
  save(options, fmt::format("# Generator {}, seed {}.\n{}", options.generator, options.seed,
                            courseText(ride.course)));
  reportWritten(options, ride);
  return 0;
}

int rideSong(const ToolOptions& options) {
  const Recording song = listenTo(options.ride);
  const std::vector<std::string> warnings = warningsAbout(song);
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
  const Json heard{{"name", nameOfSong(song)},
                   {"seconds", song.outline.seconds},
                   {"tempo", song.tempo},
                   {"warnings", warnings},
                   {"beats", song.outline.beats}};
  std::optional<Ride> ride;
  if (!options.output.empty()) {
    ride = songRide(song, options.difficulty, options.seed).ride;
    save(options, courseText(ride->course, options.output));
  }
  options.json ? printJson(heard, remarksOf(options)) : printFields(heard, remarksOf(options));
  if (ride && !options.json) reportWritten(options, *ride);
  return 0;
}

int importRide(const ToolOptions& options) {
  const LoadedRide loaded = open(options);
  const Findings problems = check(loaded.ride).problems;
  printFindings(stderr, "problem", problems);
  if (!problems.empty()) return 1;
  save(options, courseText(loaded.ride.course, options.output));
  for (const std::string& note : loaded.notes) fmt::print(remarksOf(options), "{}\n", note);
  fmt::print(remarksOf(options), "Wrote {}: {} of {:.0f} m and {:.0f} s, in {} frames.\n",
             options.output, loaded.ride.curve.closed() ? "a circuit" : "an open track",
             loaded.ride.curve.length(), loaded.ride.motion.duration(),
             nameOf(frameModes, loaded.ride.course.frames.mode));
  return 0;
}

}  // namespace heartline
