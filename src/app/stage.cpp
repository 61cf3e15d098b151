#include "heartline/app/stage.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <SDL.h>
#include <glad/gl.h>

#include "heartline/files/theme_file.hpp"

namespace heartline {
namespace {

int threadsFor(Stage::Haste haste) {
  return haste == Stage::Haste::Awaited ? std::min(coreCount(), 4) : 1;
}

std::unique_ptr<Park> parkFor(Ride ride, Quality quality, int threads) {
  Theme theme = themeOf(ride.course);
  auto park = std::make_unique<Park>(std::move(ride), std::move(theme), quality);
  park->prepare(threads);
  return park;
}

}  // namespace

Stage::Stage(Quality quality, bool withSound, bool still)
    : quality_(quality), still_(still), orchestra_(withSound) {}

Renderer& Stage::renderer() {
  if (renderer_) return *renderer_;
  return still_ && quality_ != Quality::Low ? renderer_.emplace(quality_, false)
                                            : renderer_.emplace(quality_);
}

void Stage::setQuality(Quality quality) {
  if (std::exchange(quality_, quality) == quality) return;
  const bool wasPreparing = preparing();
  renderer_.reset();
  if (shown_) put(parkFor(bake(*shown_), quality, threadsFor(Haste::Awaited)));
  if (wasPreparing) startBuilding();
}

void Stage::show(const Ride& ride) {
  readyFor(ride, Haste::Awaited, forEver);
  if (!shows(ride)) {
    put(next_.take());
  } else if (!ride.course.music.file.empty()) {
    noteShown();  // Its song may have come back.
  }
  cancel();
}

std::span<const Take> Stage::takes() const {
  if (!shown_ || !renderer_) return {};
  return renderer_->site().takes;
}

void Stage::reframe(const Ride& ride) {
  shown_ = ride.course;
  renderer().reframe(ride);
}

void Stage::prepare(std::function<Ride()> make) {
  order_ = {[make = std::move(make)] {
    // It has a whole leg in which to finish, and must not take a core from the picture.
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    return make();
  }};
  startBuilding();
}

bool Stage::readyFor(const Ride& ride, Haste haste, double patience) {
  if (!shows(ride) && (!preparing() || order_.course != ride.course)) {
    order_ = {[ride] { return ride; }, ride.course, haste};
    startBuilding();
  }
  renderer();  // While the job runs.
  const bool hasSong = orchestra_.readyFor(ride.course, patience);
  return (shows(ride) || next_.ready(patience)) && hasSong;
}

void Stage::startBuilding() {
  if (renderer_) renderer_->queue(nullptr);
  next_ = Job<std::unique_ptr<Park>>(
      [make = order_.make, quality = quality_, threads = threadsFor(order_.haste)] {
        return parkFor(make(), quality, threads);
      });
}

void Stage::cancel() {
  if (renderer_) renderer_->queue(nullptr);
  next_ = {};
  order_ = {};
}

void Stage::advance(double seconds) {
  if (renderer_) renderer_->advance(seconds);
}

DrawCounts Stage::draw(const Scene& scene, const glm::ivec2& size,
                       const std::function<void()>& drawOver) {
  // A park that `prepare` ordered is sure to be shown.
  if (!order_.course && next_.pending() && next_.ready()) renderer().queue(next_.take());
  if (shown_) return renderer().draw(scene, size, drawOver);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0.05F, 0.06F, 0.11F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  if (drawOver) drawOver();
  return {};
}

Ride Stage::showPrepared() {
  if (!hasQueued()) renderer().queue(next_.take());
  order_ = {};
  renderer().showQueued();
  noteShown();
  return renderer().site().ride;
}

void Stage::put(std::unique_ptr<Park> park) {
  renderer().show(std::move(park), true);
  noteShown();
}

void Stage::noteShown() {
  const Site& site = renderer().site();
  shown_ = site.ride.course;
  orchestra_.show(site.ride, site.theme.tune);
}

}  // namespace heartline
