#include "heartline/app/game.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/ranges.h>

#include "heartline/files/player_files.hpp"
#include "preferences.hpp"
#include "trail.hpp"

namespace heartline {
namespace {

/// A launch that is done within this many seconds shows no loading screen.
constexpr double patienceAtLaunch = 1.5;

Commons commonsFor(Window& window, Store store, const Settings& settings, const Ride& ride,
                   const GameOptions& options) {
  Profile profile = store.loadProfile();
  const Quality quality =
      options.quality.value_or(options.screenshot ? Quality::High : qualityOf(settings));
  return {window,         std::move(store),
          loadTour(),     std::move(profile),
          settings,       Stage(quality, !options.screenshot, options.screenshot.has_value()),
          Backdrop(ride), options.patience};
}

Route firstRoute(const Play& play, const GameOptions& options) {
  const Screen screen = options.firstScreen();
  if (options.listensInWindow()) return route::toSong(options);
  if (options.botsParty()) return route::toBotsParty(play.ride, play.source, options.players);
  if (options.choosesCoaster() && !coastersToChooseFrom(*options.ride).empty())
    return route::Visit{Screen::Coasters, *options.ride};
  if (screen != Screen::Ride) {
    const bool opensFile = screen == Screen::Studio || screen > Screen::Loading;
    return route::Visit{.screen = screen,
                        .file = opensFile ? options.ride.value_or("") : "",
                        .players = options.players};
  }
  return route::Load{play.ride.course.name, [play, options] {
                       return route::Board{
                           .play = play, .designing = options.designer, .filmed = options.film};
                     }};
}

/// The menus take one input a frame, and of the pointer's moves only the last matters.
void queue(std::deque<MenuInput>& inputs, const MenuInput& input) {
  const auto onlyPoints = [](const MenuInput& i) { return i.pointer && !i.click && !i.back; };
  if (!inputs.empty() && onlyPoints(inputs.back()) && onlyPoints(input)) inputs.pop_back();
  inputs.push_back(input);
}

}  // namespace

struct Game::Parts {
  Parts(Window& window, Store store, const Settings& settings, const Ride& ride,
        const GameOptions& options)
      : commons(commonsFor(window, std::move(store), settings, ride, options)),
        preferences(commons, options.size.has_value(),
                    !options.quality && !options.benchmark && !options.screenshot),
        trail(commons) {}

  Commons commons;
  Preferences preferences;
  Trail trail;
  std::deque<MenuInput> menuInputs;
};

Game::Game(Window& window, Store store, const Settings& settings, const Play& play,
           const GameOptions& options)
    : parts_(std::make_unique<Parts>(window, std::move(store), settings, play.ride, options)) {
  styleTools();
  const double patience = options.listensInWindow() ? 0.3 : patienceAtLaunch;
  parts_->trail.follow(firstRoute(play, options), std::max(options.patience, patience));
}

Game::Game(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::handle(const SDL_Event& event) {
  auto& [commons, preferences, trail, menuInputs] = *parts_;
  if (preferences.handle(event)) return;
  if (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED)
    return commons.stage.orchestra().findDevice();
  if (event.type == SDL_QUIT) return trail.follow(trail.host().closeWindow());
  if (event.type == SDL_DROPFILE) {
    const std::unique_ptr<char, void (*)(void*)> file(event.drop.file, SDL_free);
    commons.notice = {};
    return trail.follow(trail.host().drop(file.get()));
  }
  const Meaning meaning = commons.controls.read(event, commons.settings.bindings);
  if (trail.top().swallows(event, meaning)) return;
  const bool inMenu = trail.top().showsMenu();
  trail.follow(trail.top().handle(event, meaning));
  if (meaning.menu && inMenu && trail.top().showsMenu()) queue(menuInputs, *meaning.menu);
}

void Game::advance(double seconds) {
  auto& [commons, preferences, trail, menuInputs] = *parts_;
  commons.meter.addFrame(seconds);
  commons.notice.secondsLeft -= seconds;
  commons.stage.advance(seconds);
  preferences.advance(seconds, trail.top().isRiding());
  trail.follow(trail.top().advance(seconds));
  const bool backdrop = trail.rider() == nullptr;
  if (backdrop && trail.place() != Screen::Loading) commons.backdrop.settle(commons.stage, 0);
  if (backdrop) commons.backdrop.advance(seconds, trail.place() != Screen::Studio, trail.takes());
  if (!trail.top().makesItsOwnSound())
    commons.stage.hear(play().ride, play().session, commons.settings.volumes, backdrop,
                       {1, commons.settings.latency});
  const std::vector<std::string> messages = commons.store.takeMessages();
  if (!messages.empty()) commons.notice = {fmt::format("{}", fmt::join(messages, "  "))};
}

DrawCounts Game::draw() {
  auto& [commons, preferences, trail, menuInputs] = *parts_;
  ScreenBase& screen = trail.top();
  commons.window.beginFrame();
  Canvas canvas(commons.window.fonts());
  canvas.units = commons.settings.units;
  if (!screen.showsMenu()) menuInputs.clear();
  screen.menu.begin(canvas, menuInputs.empty() ? MenuInput{} : menuInputs.front());
  if (!menuInputs.empty()) menuInputs.pop_front();
  Route next =
      screen.draw({canvas, screen.menu, commons.controls.names(commons.settings.bindings)});
  const Menu::Feedback feedback = screen.menu.end();
  if (feedback != Menu::Feedback::None)
    commons.stage.play({feedback == Menu::Feedback::Moved ? CueKind::Move : CueKind::Select});
  Window::expect(screen.isRiding(), screen.takesText());
  drawNotice(canvas, commons.notice, screen.noticePlace());
  Scene scene = trail.scene();
  scene.covered = canvas.shaded();
  scene.underMenu = screen.showsMenu();
  commons.meter.counts = commons.stage.draw(scene, commons.window.drawableSize(), Window::endFrame);
  trail.follow(std::move(next));
  return commons.meter.counts;
}

void Game::close() {
  parts_->preferences.saveNow();
  parts_->commons.store.saveIfOwed(parts_->commons.profile);
}

void Game::jumpTo(double seconds) {
  ScreenBase* rider = parts_->trail.rider();
  rider ? rider->jumpTo(seconds) : parts_->commons.backdrop.jumpTo(seconds);
}

bool Game::wantsToQuit() const {
  return parts_->trail.wantsToQuit();
}

Screen Game::screen() const {
  return parts_->trail.place();
}

const Play& Game::play() const {
  const ScreenBase* rider = parts_->trail.rider();
  const Play* ridden = rider ? rider->play() : nullptr;
  return ridden ? *ridden : parts_->commons.backdrop.play();
}

const Profile& Game::profile() const {
  return parts_->commons.profile;
}

const Logbook& Game::logbook() const {
  return parts_->commons.logbook;
}

const Settings& Game::settings() const {
  return parts_->commons.settings;
}

const Notice& Game::notice() const {
  return parts_->commons.notice;
}

}  // namespace heartline
