#include <algorithm>
#include <string>

#include "heartline/app/game.hpp"
#include "heartline/files/command_line.hpp"

namespace heartline {
namespace {

glm::ivec2 sizeFrom(const std::string& text) {
  const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
  const glm::ivec2 size{
      decimalFrom<int>(text.substr(0, cross)).value_or(0),
      decimalFrom<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
  if (std::min(size.x, size.y) >= smallestWindow && std::max(size.x, size.y) <= largestWindow)
    return size;
  throw CLI::ValidationError("--size", "write it like 1280x720, each side from 64 to 8192");
}

int runGame(int argc, char** argv) {
  CLI::App app("A rollercoaster dodging game.", "heartline");
  app.set_version_flag("--version", HEARTLINE_VERSION);
  GameOptions options;
  addName(app, "RIDE", options.ride,
          "A shipped ride's id, a ride's file, a song, or a replay to race");
  addWholeNumber(app, "--difficulty", 1, hardest, options.difficulty, "Of the ride to a song")
      ->default_str("2")
      ->needs("RIDE");
  app.add_flag("--autoplay", options.autoplay, "Let the perfect bot ride");
  app.add_flag("--film", options.film, "Watch the bot, or a replay, from cameras round the ride");
  addName(app, "--replay", options.replay, "Watch a replay")->type_name("FILE")->excludes("RIDE");
  app.add_option_function<std::string>(
         "--endless",
         [&](auto& text) {
           const Seed seed = parseSeed(text);
           options.endless = seed.number;
           options.generator = seed.generator;
         },
         "Ride Endless from that seed")
      ->type_name("SEED")
      ->excludes("RIDE", "--replay");
  addChoice(app, "--screen", screenNames, options.screen, "Start on that screen")
      ->excludes("--replay", "--endless");
  app.add_flag("--designer", options.designer, "Start with the designer's overlay open (F1)")
      ->excludes("--endless");
  addWholeNumber(app, "--players", 2, mostPlayers, options.players,
                 "Start Party for that many; with --autoplay, bots take the seats")
      ->excludes("--replay", "--endless", "--screen", "--designer", "--film");
  app.add_flag_callback(
         "--par", [&] { options.par = options.autoplay = true; }, "Let the bot that sets par ride")
      ->excludes("--replay", "--endless", "--players");
  addChoice(app, "--mode", frameModes, options.trace.mode, "Frame mode");
  addChoice(app, "--quality", qualityNames, options.quality, "Picture preset for this run");
  app.add_flag("--benchmark", options.benchmark,
               "Autoplay with no frame cap, and print frame times as JSON");
  addTraceOptions(app, options.trace);
  app.add_option_function<std::string>(
         "--size", [&](auto& text) { options.size = sizeFrom(text); }, "Window size")
      ->type_name("WxH");
  CLI::Option* screenshot =
      addName(app, "--screenshot", options.screenshot, "Save a picture and exit; needs no display")
          ->type_name("FILE.png");
  app.add_option("--at", options.at, "The picture's moment; below 0 is the countdown")
      ->type_name("SECONDS")
      ->check(numberBetween(-3, secondsOf(maxRideTicks), "must be from -3 to 21600"))
      ->needs(screenshot);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badInput;
  }
  try {
    run(options);
  } catch (const std::exception& error) {
    const auto showBox = [&] {
      SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Heartline", error.what(), nullptr);
    };
    if (!options.screenshot && !options.benchmark) tellPlayer(showBox);
    throw;
  }
  return 0;
}

}  // namespace
}  // namespace heartline

int main(int argc, char** argv) {
  return heartline::guarded("heartline", heartline::runGame, argc, argv);
}
