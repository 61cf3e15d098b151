#include <cstdio>

#include "commands.hpp"
#include "heartline/files/command_line.hpp"
#include "heartline/track/banking.hpp"

namespace heartline {
namespace {

void addFrameOptions(CLI::App& command, ToolOptions& options) {
  addChoice(command, "--mode", frameModes, options.trace.mode, "Frame mode");
  addWholeNumber(command, "--samples", minSamples, maxSamples, options.samples, "Number of frames");
  addChoice(command, "--split", splits, options.split, "How force mode splits curvature");
}

int runTool(int argc, char** argv) {
  CLI::App app("Measures, checks and plays Heartline rides, with no window.", "heartline-tool");
  app.set_version_flag("--version", HEARTLINE_VERSION);
  app.require_subcommand(1);

  ToolOptions options;
  int status = 0;
  const auto command = [&](const char* name, const char* help, int (*run)(const ToolOptions&)) {
    return app.add_subcommand(name, help)->callback([&, run] { status = run(options); });
  };
  const auto onRide = [&](CLI::App* sub) {
    addName(*sub, "RIDE", options.ride, "A shipped ride's id, or a file")->required();
    addFrameOptions(*sub, options);
    addTraceOptions(*sub, options.trace);
    return sub;
  };
  const auto withJson = [&](CLI::App* sub) {
    sub->add_flag("--json", options.json, "Print JSON");
    return sub;
  };

  withJson(command("list", "List the shipped rides", listRides))
      ->add_flag("--all", options.all, "With their Encores");
  onRide(command("frames", "Print the frames as NoLimits 2 CSV", printFrames));
  onRide(command("motion", "Print speed and felt force as CSV, a row a tick", printMotion));
  withJson(onRide(command("check", "Measure a ride and check that it is fair", checkRide)));
  const auto withSeed = [&](CLI::App* sub) {
    addWholeNumber(*sub, "--seed", std::uint64_t{0}, UINT64_MAX, options.seed,
                   "Any whole number from 0")
        ->default_str("1");
    return sub;
  };
  CLI::App* play = withSeed(withJson(onRide(command("play", "Let a bot ride", playRide))));
  play->add_option("--bot", options.bot, "Who rides")
      ->capture_default_str()
      ->transform(CLI::IsMember({"perfect", "par", "human", "idle"}, CLI::ignore_case));
  addName(*play, "--record", options.output, "The replay file to write");
  CLI::App* verify =
      withJson(command("verify", "Play a replay again and compare the result", verifyReplay));
  addName(*verify, "REPLAY", options.ride, "A replay file")->required();
  CLI::App* generate = withSeed(command("generate", "Make a fair course", generateCourse));
  CLI::App* song =
      withSeed(withJson(command("song", "Find a song's beats, and make a ride to it", rideSong)));
  addName(*song, "FILE", options.ride, "An MP3, Ogg, FLAC or WAV file")->required();
  addName(*song, "-o,--output", options.output, "The course file to write");
  for (CLI::App* sub : {generate, song})
    addWholeNumber(*sub, "--difficulty", 1, hardest, options.difficulty, "From 1 to 5")
        ->default_str("2");
  addWholeNumber(*generate, "--generator", 1, newestGenerator, options.generator,
                 "Its version; each makes rides for its own rules")
      ->default_str(std::to_string(newestGenerator));
  for (CLI::App* sub :
       {generate, onRide(command("import", "Make a course of another tool's track", importRide))})
    addName(*sub, "-o,--output", options.output, "The course file to write")->required();

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badInput;
  }
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
  return status;
}

}  // namespace
}  // namespace heartline

int main(int argc, char** argv) {
  return heartline::guarded("heartline-tool", heartline::runTool, argc, argv);
}
