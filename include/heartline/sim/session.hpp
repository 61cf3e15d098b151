// A run in real time: turns seconds into ticks, and ticks into smooth values for the picture.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "heartline/sim/boons.hpp"
#include "heartline/sim/explain.hpp"
#include "heartline/sim/input_latch.hpp"
#include "heartline/sim/pose.hpp"

namespace heartline {

/// The run at one instant, usually between two ticks.
struct Moment {
  double tick = 0;
  double overFor = 0;  ///< Seconds since the run ended.
  double clock = 0;    ///< Seconds, for whatever spins or sways. Stops in a pause.
  Pose pose;
  std::optional<int> hurtAt;  ///< The tick of the last lost life.
  /// For each chart object, the tick at which it was collected, struck or shattered.
  std::span<const std::optional<int>> touchedAt;
  RunState state{};                ///< At the later of the two ticks.
  std::optional<int> perfectAt{};  ///< The tick of the last Perfect.
  double shift = 0;                ///< Metres by which its train holds the car ahead of that tick.

  double secondsSince(int pastTick) const { return secondsOf(tick - pastTick) + overFor; }
};

/// A tick in which something happened.
struct Happening {
  int tick;
  Events events;
  int multiplier;
  int chain;
  int rings = 0;  ///< Taken of the set at hand, before this tick.
};

class Session {
 public:
  static constexpr double firstCountdown = 3;
  static constexpr double resumeCountdown = 1.2;
  /// After a longer stall the ride waits for the player, rather than running on unseen.
  static constexpr double longestFrame = 0.25;

  explicit Session(Chart chart);

  const Chart& chart() const { return chart_; }
  const RunState& state() const { return state_; }
  const RunState& startState() const { return startState_; }
  /// Of this run so far, one a tick.
  const std::vector<Input>& inputs() const { return inputs_; }
  /// Those that cost a life.
  const std::vector<Hit>& hits() const { return hits_; }
  /// Every tick in which something happened, in order.
  const std::vector<Happening>& log() const { return log_; }
  /// The score so far, by what earned it.
  const Points& earned() const { return earned_; }
  Moment moment() const;
  /// As it was at that tick, or two seconds ago if that is later.
  Pose poseAt(double tick) const;
  bool paused() const { return paused_; }
  bool over() const { return state_.outcome != Outcome::Riding; }
  /// Seconds until the cart moves; 0 while it does.
  double countdown() const { return countdown_; }
  /// The countdown as it is called out: 3, 2, 1, then 0. `beats` keeps the fraction.
  double beats() const { return state_.tick == 0 ? countdown_ : 3 * countdown_ / resumeCountdown; }
  int beatsLeft() const { return static_cast<int>(std::ceil(beats())); }

  void press(Button button);
  void release(Button button) { latch_.release(button); }
  void releaseAll() { latch_.releaseAll(); }

  /// From now on these inputs, one a tick from tick 0, stand in for the buttons.
  void setPilot(std::optional<std::vector<Input>> inputs) { pilot_ = std::move(inputs); }
  bool piloted() const { return pilot_.has_value(); }
  /// Hits are counted but cost no life.
  void setForgiving(bool forgiving) { forgiving_ = forgiving; }
  /// Before a run.
  void setNoFail(bool noFail) { chart_.noFail = noFail; }

  /// Lets time pass. The same presses give the same run however the seconds are cut up.
  void advance(double seconds);

  void restart(double countdown);
  /// After a finish, rides straight on into another chart with the same score, lives and lane.
  /// From then on, that is the start to which it goes back.
  void carryOn(Chart next, Boon boon = Boon::None);
  /// A new run on another chart, with the same pilot and the same buttons down.
  void startOn(Chart next);
  void pause() { paused_ = true; }
  void resume(double countdown);
  /// One tick, paused or not.
  void stepOnce();
  /// Rides again from the start to that tick, with the given inputs.
  void seek(int tick, std::span<const Input> inputs);

 private:
  void apply(Input input);
  void forgetTheRun();

  Chart chart_;
  RunState state_;
  RunState startState_;
  Points startEarned_;
  InputLatch latch_;
  std::optional<std::vector<Input>> pilot_;
  Pose pose_;
  Pose previousPose_;
  std::vector<Pose> latePoses_;  ///< A ring, by tick.
  std::vector<std::optional<int>> touchedAt_;
  std::vector<Input> inputs_;
  std::vector<Hit> hits_;
  std::vector<Happening> log_;
  Points earned_;
  std::optional<int> perfectAt_;
  double share_ = 1;  ///< How far the picture is from the previous tick to the current one.
  double countdown_ = 0;
  double overFor_ = 0;
  double clock_ = 0;
  bool paused_ = false;
  bool forgiving_ = false;
};

/// How far past the finish a cart may roll, and so how far an open track is drawn past its end.
inline constexpr double runOut = 14;

/// The cart at that moment. When the run is over it glides to a stop.
CartState cartAt(const Motion& motion, const Moment& moment);

}  // namespace heartline
