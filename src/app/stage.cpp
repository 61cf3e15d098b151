#include "heartline/app/stage.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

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

Stage::Stage(Quality quality, bool withSound) : quality_(quality), renderer_(quality) {
  if (withSound) speaker_.emplace();
}

void Stage::setQuality(Quality quality) {
  if (std::exchange(quality_, quality) == quality) return;
  const bool wasPreparing = preparing();
  renderer_.emplace(quality);
  if (shown_) put(parkFor(bake(*shown_), quality, threadsFor(Haste::Awaited)));
  if (wasPreparing) startBuilding();
}

void Stage::show(const Ride& ride) {
  if (!shows(ride) && readyFor(ride, Haste::Awaited, forEver)) put(next_.take());
  cancel();
}

std::span<const Take> Stage::takes() const {
  if (!shown_) return {};
  return renderer_->site().takes;
}

void Stage::reframe(const Ride& ride) {
  shown_ = ride.course;
  renderer_->reframe(ride);
}

void Stage::prepare(std::function<Ride()> make) {
  order_ = {std::move(make)};
  startBuilding();
}

bool Stage::readyFor(const Ride& ride, Haste haste, double patience) {
  if (shows(ride)) return true;
  if (!preparing() || order_.course != ride.course) {
    order_ = {[ride] { return ride; }, ride.course, haste};
    startBuilding();
  }
  return next_.ready(patience);
}

void Stage::startBuilding() {
  renderer_->queue(nullptr);
  next_ = Job<std::unique_ptr<Park>>(
      [make = order_.make, quality = quality_, threads = threadsFor(order_.haste)] {
        return parkFor(make(), quality, threads);
      });
}

void Stage::cancel() {
  renderer_->queue(nullptr);
  next_ = {};
  order_ = {};
}

DrawCounts Stage::draw(const Scene& scene, const glm::ivec2& size,
                       const std::function<void()>& drawOver) {
  // A park that `prepare` ordered is sure to be shown.
  if (!order_.course && next_.pending() && next_.ready()) renderer_->queue(next_.take());
  if (shown_) return renderer_->draw(scene, size, drawOver);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0.05F, 0.06F, 0.11F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  if (drawOver) drawOver();
  return {};
}

Ride Stage::showPrepared() {
  if (!renderer_->hasQueued()) renderer_->queue(next_.take());
  order_ = {};
  renderer_->showQueued();
  noteShown();
  return renderer_->site().ride;
}

void Stage::put(std::unique_ptr<Park> park) {
  renderer_->show(std::move(park), true);
  noteShown();
}

void Stage::noteShown() {
  const Site& site = renderer_->site();
  shown_ = site.ride.course;
  if (speaker_) speaker_->send(songOf(site.theme.tune));
}

void Stage::play(const Cue& cue) {
  if (speaker_) speaker_->send(cue);
}

const std::vector<Cue>& Stage::hear(const Ride& ride, const Session& session, Volumes volumes,
                                    bool backdrop) {
  cues_.clear();
  listener_.hear(session, cues_);
  Ambience ambience = ambienceOf(ride, session);
  if (backdrop) {
    cues_.clear();
    ambience.layers = 3;
    volumes.ride *= 0.3;
  }
  ambience.volumes = volumes;
  if (speaker_) speaker_->send(ambience);
  for (const Cue& cue : cues_) play(cue);
  return cues_;
}

}  // namespace heartline
