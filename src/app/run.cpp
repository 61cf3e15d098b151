#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/app/benchmark.hpp"
#include "heartline/app/game.hpp"
#include "heartline/app/shelves.hpp"
#include "heartline/files/output.hpp"
#include "heartline/files/png.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/ui/screens.hpp"
#include "route.hpp"

namespace heartline {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

Store playerStore() {
  const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "heartline"), SDL_free);
  return folder ? Store(folder.get()) : Store::unavailable(SDL_GetError());
}

Play namedRide(const GameOptions& options) {
  const std::string name = options.ride.value_or(firstRideId);
  if (isReplayFile(name)) return {Mode::Scored, loadReplay(name)};
  LoadedRide loaded = isSongFile(name) ? songRide(listenTo(name), options.difficulty)
                                       : loadRide(name, options.trace);
  auto& [ride, warnings, notes] = loaded;
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
  for (const std::string& note : notes) fmt::print(stderr, "note: {}\n", note);
  if (options.trace.mode) {
    requireMode(name, *options.trace.mode, ride.course.ups);
    FrameSettings frames = ride.course.frames;
    frames.mode = *options.trace.mode;
    reframe(ride, frames);
  }
  Play play(options.firstScreen() == Screen::Ride ? Mode::Scored : Mode::Backdrop, std::move(ride));
  const std::vector<std::string> shipped = allShippedRideIds();
  const bool asShipped =
      !options.trace.mode && std::binary_search(shipped.begin(), shipped.end(), name);
  play.recordKey = asShipped ? tourKeyOf(name) : keyOf(play.session.chart());
  play.source = name;
  play.notes = accountOf(loaded, name);
  return play;
}

void saveScreenshot(Window& window, Game& game, const GameOptions& options) {
  game.jumpTo(options.at);
  // ImGui's windows spend their first two frames finding their sizes.
  for (int frame = 0; frame < (options.designer || options.screen == Screen::Studio ? 3 : 1);
       ++frame)
    game.draw();
  if (window.fonts().lacksLetters()) game.draw();
  const glm::ivec2 size = window.drawableSize();
  writeOutput(*options.screenshot, pngOf(size.x, size.y, readPixels(size)));
}

/// A driver may take seconds to compile the shaders at a first launch, and the window would be
/// blank.
void showSplash(Window& window) {
  window.beginFrame();
  drawSplash(Canvas(window.fonts()));
  Window::endFrame();
  window.present();
}

void play(Window& window, Game& game) {
  Clock::time_point previous = Clock::now();
  while (!game.wantsToQuit()) {
    // A little above the display's rate: it holds the loop back only when vsync does not.
    std::this_thread::sleep_until(previous + Seconds(0.9 / window.refreshRate()));
    if (window.isOutOfSight()) SDL_WaitEventTimeout(nullptr, 100);
    const Clock::time_point now = Clock::now();
    while (const auto event = Window::poll()) game.handle(*event);
    game.advance(std::min(Seconds(now - previous).count(), Session::longestFrame));
    previous = now;
    if (window.isOutOfSight()) continue;
    game.draw();
    window.present();
  }
}

/// The whole ride in real time, as fast as frames can be drawn.
void benchmark(Window& window, Game& game) {
  SDL_GL_SetSwapInterval(0);
  FrameLog log;
  game.draw();  // The driver compiles its shaders here, before the ride starts.
  window.present();
  Clock::time_point previous = Clock::now();
  do {
    while (const auto event = Window::poll()) game.handle(*event);
    const DrawCounts counts = game.draw();
    window.present();
    const Clock::time_point now = Clock::now();
    const double seconds = Seconds(now - std::exchange(previous, now)).count();
    log.add(seconds, counts);
    game.advance(seconds);
  } while (!game.wantsToQuit() && !game.play().session.over());
  fmt::print("{}\n", log.json(rendererName()));
}

}  // namespace

Play firstPlay(const GameOptions& options) {
  if (options.listensInWindow()) return {Mode::Backdrop, loadRide(firstRideId).ride};
  if (options.firstScreen() == Screen::Party) return {Mode::Backdrop, loadRide(firstRideId).ride};
  if (options.replay) return {Mode::Watch, loadReplay(*options.replay)};
  Play play =
      options.endless ? endlessPlay({options.generator, *options.endless}) : namedRide(options);
  route::handOverIfAsked(play, options);
  return play;
}

void run(const GameOptions& options) {
  if (options.screenshot && !options.endless)
    requireApart(options.replay.value_or(options.ride.value_or(firstRideId)), *options.screenshot);
  std::optional<Play> first = firstPlay(options);

  // Pictures and figures must not depend on who takes them.
  Store store = options.screenshot || options.benchmark ? Store() : playerStore();
  const Settings settings = store.loadSettings();
  // SDL turns a signal to stop into an event, and nothing reads those while a picture is made.
  if (options.screenshot) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  Window window(options.size.value_or(settings.size),
                options.screenshot ? Window::Kind::Offscreen : Window::Kind::Visible);
  GameOptions paced = options;
  if (!options.screenshot && !options.benchmark) {
    paced.patience = std::min(options.patience, 0.03);
    showSplash(window);
  }
  Game game(window, std::move(store), settings, *first, paced);
  first.reset();
  // At launch, a ride that cannot be shown is an error rather than a notice on the title.
  if (options.firstScreen() == Screen::Ride && game.screen() == Screen::Title)
    throw std::runtime_error(game.notice().text);
  if (options.screenshot) return saveScreenshot(window, game, options);
  options.benchmark ? benchmark(window, game) : play(window, game);
  game.close();
}

}  // namespace heartline
