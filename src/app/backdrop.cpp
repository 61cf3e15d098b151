#include "backdrop.hpp"

#include <utility>

namespace heartline {

void Backdrop::takeOver(const Ride& ride) {
  play_ = Play(Mode::Scored, ride);
  play_.session.pause();
  slowMotion_.stop();
  settled_ = false;
  other_.reset();
  finding_ = {};
  found_.reset();
}

void Backdrop::changeTo(const Ride& ride) {
  if (ride.course == wanted().course) return;
  settled_ = false;
  other_ = ride;
  finding_ = {};
  found_.reset();
}

void Backdrop::settle(Stage& stage, double patience) {
  if (settled_) return;
  // The player is kept waiting only for a backdrop that would otherwise stand still.
  const bool still = play_.mode != Mode::Backdrop;
  if (!still) patience = 0;
  if (!found_ && !finding_.pending()) {
    finding_ = Job<Play>([ride = wanted(), share = still ? 0 : 0.15] {
      Play play(Mode::Backdrop, ride);
      seek(play, share * ride.motion.duration());
      return play;
    });
  }
  const bool parkIsReady =
      stage.readyFor(wanted(), still ? Stage::Haste::Awaited : Stage::Haste::Idle, patience);
  if (finding_.ready(patience)) found_ = finding_.take();
  if (!found_ || !parkIsReady) return;
  if (still || stage.shows(wanted())) {
    stage.show(wanted());
  } else {
    stage.showPrepared();
  }
  play_ = *std::exchange(found_, std::nullopt);
  slowMotion_.stop();
  settled_ = true;
  other_.reset();
}

void Backdrop::advance(double seconds, bool running, std::span<const Take> takes) {
  if (play_.mode != Mode::Backdrop) return;
  running ? play_.session.resume(0) : play_.session.pause();
  heartline::advance(play_, seconds);
  if (takes.empty()) return slowMotion_.stop();
  slowMotion_.follow(play_.ride, play_.session, takeAt(takes, play_.session.moment().tick),
                     seconds);
}

void Backdrop::jumpTo(double seconds) {
  restart(play_, 0);
  advance(std::max(0.0, seconds), true);
}

}  // namespace heartline
