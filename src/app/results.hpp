// The end of a scored run: its records, its photo, and what is offered next.
#pragma once

#include <optional>

#include "commons.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

class Results {
 public:
  /// Seconds from the end of a run to its results: time for confetti, and to stop pressing buttons.
  static double delayAfter(const Play& play) {
    return play.session.state().outcome == Outcome::OutOfLives ? 1.9 : 1.3;
  }

  /// Saves the run's records, unless it does not `count`.
  Results(Commons& commons, const Play& play, bool counts, const Date& begun);

  /// Adds par to the verdict, if its search ends within that many seconds.
  void awaitPar(double patience);
  const Verdict& verdict() const { return verdict_; }
  /// The run at its best moment, seen from ahead.
  Scene photo(const Commons& commons, const Play& play, bool offCentre) const;

  static void saveReplay(Commons& commons, const Play& play);
  /// Of a Daily.
  static void copyLine(Commons& commons, const Play& play);

 private:
  Verdict verdict_;
  Session photo_;
  Job<Points> par_;
};

/// Between two frames. A `framed` one has the ride's name and the score.
void savePhoto(Commons& commons, const Play& play, const Scene& scene, bool framed);

void copyDailyLine(Commons& commons, const Date& date, const Best& run, bool noFail);

}  // namespace heartline
