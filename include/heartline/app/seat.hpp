// One player on a ride: their devices, their run and their HUD.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "heartline/app/controls.hpp"
#include "heartline/audio/sounds.hpp"
#include "heartline/modes/play.hpp"

namespace heartline {

class Seat {
 public:
  /// It answers to those sources of input, or with none named to every one.
  explicit Seat(Play onRide, std::vector<int> sources = {})
      : play(std::move(onRide)), sources_(std::move(sources)) {}

  /// Takes the presses and releases that are this player's and that the rules know.
  void steer(const Meaning& meaning);
  /// Shakes this player's gamepad for the cues that call for it.
  void feel(std::span<const Cue> cues, const Controls& controls) const;
  void drawHud(const Ui& ui, const std::string& lesson) const;

  void answerTo(int source) { sources_ = {source}; }

  Play play;

 private:
  std::vector<int> sources_;
};

}  // namespace heartline
