// The park on show and its sound, and the next park being built out of sight.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "heartline/app/orchestra.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/render/renderer.hpp"

namespace heartline {

class Stage {
 public:
  /// A `still` picture has time to be drawn as a graphics card would draw it, on any preset but
  /// low.
  Stage(Quality quality, bool withSound, bool still = false);

  /// Rebuilds the park that is on show, and the one being prepared, if the preset is a new one.
  void setQuality(Quality quality);

  /// Takes the park that was being prepared if it is this ride's, and drops any other.
  void show(const Ride& ride);
  bool shows(const Ride& ride) const { return shown_ == ride.course; }
  /// Of the ride on show, if there is one.
  std::span<const Take> takes() const;
  /// For the ride on show, in other frames.
  void reframe(const Ride& ride);

  /// Makes a ride and its park as a job.
  void prepare(std::function<Ride()> make);
  /// A park that the player is waiting for takes several cores.
  enum class Haste { Idle, Awaited };
  /// Whether the ride's park and song can be shown without a wait, once `patience` seconds are up
  /// at the latest. Starts to prepare it if need be.
  bool readyFor(const Ride& ride, Haste haste, double patience);
  bool preparing() const { return next_.pending() || hasQueued(); }
  bool prepared() const { return hasQueued() || next_.ready(); }
  double progress() const { return next_.progress(); }
  void cancel();
  /// Waits for them if need be.
  Ride showPrepared();

  Orchestra& orchestra() { return orchestra_; }
  void play(const Cue& cue) { orchestra_.play(cue); }
  const std::vector<Cue>& hear(const Ride& ride, const Session& session, Volumes volumes,
                               bool backdrop, const Timing& timing = {}) {
    return orchestra_.hear(ride, session, volumes, backdrop, timing);
  }

  /// See Renderer::advance.
  void advance(double seconds);
  /// Until a park has been shown, only `drawOver` is drawn.
  DrawCounts draw(const Scene& scene, const glm::ivec2& size,
                  const std::function<void()>& drawOver = {});

 private:
  /// It is made when it is first needed, so at launch that is while the park is being built.
  Renderer& renderer();
  bool hasQueued() const { return renderer_ && renderer_->hasQueued(); }
  void startBuilding();
  void put(std::unique_ptr<Park> park);
  void noteShown();

  Quality quality_;
  bool still_;
  std::optional<Renderer> renderer_;
  std::optional<Course> shown_;
  /// What `next_` was asked for.
  struct Order {
    std::function<Ride()> make{};
    std::optional<Course> course{};  ///< If it is known in advance.
    Haste haste = Haste::Idle;
  };
  Order order_;
  Job<std::unique_ptr<Park>> next_;
  Orchestra orchestra_;
};

}  // namespace heartline
