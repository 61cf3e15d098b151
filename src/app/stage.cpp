#include "heartline/app/stage.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "heartline/files/theme_file.hpp"

namespace heartline {
namespace {

/// For a park that the player waits for. One made during play takes a single thread.
int loadingThreads() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 4);
}

std::unique_ptr<Park> parkFor(Ride ride, Quality quality, int threads) {
  Theme theme = loadTheme(ride.course.theme);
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
  renderer_.emplace(quality);
  if (shown_) put(parkFor(bake(*shown_), quality, loadingThreads()), true);
}

void Stage::show(const Ride& ride) {
  next_ = {};
  if (shown_ != ride.course) put(parkFor(ride, quality_, loadingThreads()), true);
}

void Stage::reframe(const Ride& ride) {
  shown_ = ride.course;
  renderer_->reframe(ride);
}

void Stage::prepare(std::function<Ride()> make) {
  next_ = std::async(std::launch::async, [make = std::move(make), quality = quality_] {
    return parkFor(make(), quality, 1);
  });
}

bool Stage::prepared() const {
  return preparing() && next_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Ride Stage::showPrepared() {
  std::unique_ptr<Park> park = next_.get();
  Ride ride = park->site().ride;
  put(std::move(park), false);
  return ride;
}

void Stage::put(std::unique_ptr<Park> park, bool atOnce) {
  shown_ = park->site().ride.course;
  if (speaker_) speaker_->send(songOf(park->site().theme.tune));
  renderer_->show(std::move(park), atOnce);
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
