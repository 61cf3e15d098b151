// The park on show and its sound, and the next park being built out of sight.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "heartline/audio/listener.hpp"
#include "heartline/audio/speaker.hpp"
#include "heartline/render/renderer.hpp"

namespace heartline {

class Stage {
 public:
  Stage(Quality quality, bool withSound);

  /// Rebuilds the park that is on show, if the preset is a new one.
  void setQuality(Quality quality);

  /// Drops whatever was being prepared.
  void show(const Ride& ride);
  /// For the ride on show, in other frames.
  void reframe(const Ride& ride);

  /// Makes a ride and its park on another thread.
  void prepare(std::function<Ride()> make);
  bool preparing() const { return next_.valid(); }
  bool prepared() const;
  /// Waits for them if need be.
  Ride showPrepared();

  void play(const Cue& cue);
  /// The cues since the last call, which have been played unless the ride is only a backdrop.
  const std::vector<Cue>& hear(const Ride& ride, const Session& session, Volumes volumes,
                               bool backdrop);

  DrawCounts draw(const Scene& scene, const glm::ivec2& size,
                  const std::function<void()>& drawOver = {}) {
    return renderer_->draw(scene, size, drawOver);
  }

 private:
  void put(std::unique_ptr<Park> park, bool atOnce);

  Quality quality_;
  std::optional<Renderer> renderer_;
  std::optional<Course> shown_;
  std::future<std::unique_ptr<Park>> next_;
  std::optional<Speaker> speaker_;
  Listener listener_;
  std::vector<Cue> cues_;
};

}  // namespace heartline
