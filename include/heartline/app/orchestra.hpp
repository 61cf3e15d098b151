// The sound of the ride on show: its park's band, or the song that it was built to.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "heartline/audio/listener.hpp"
#include "heartline/audio/speaker.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {

struct Timing {
  double rate = 1;     ///< Of the ride, while it runs.
  double latency = 0;  ///< As in Settings.
};

class Orchestra {
 public:
  explicit Orchestra(bool withSound);

  /// A song that has been listened to already, and may soon be wanted.
  void keep(std::shared_ptr<const Recording> song);
  /// Whether the course's song is at hand, or known not to be, once `patience` seconds are up at
  /// the latest. Starts to load it if need be.
  bool readyFor(const Course& course, double patience);
  /// Without its song at hand, the band plays.
  void show(const Ride& ride, const Tune& waitingTune);
  /// Why that course's song could not be played, if it could not. It is tried again next time.
  std::string takeTrouble(const Course& course);

  void play(const Cue& cue);
  /// The cues since the last call, which have been played unless the ride is only a backdrop.
  const std::vector<Cue>& hear(const Ride& ride, const Session& session, Volumes volumes,
                               bool backdrop, const Timing& timing);
  /// In place of `hear`: the calibration's clicks, that many seconds in.
  void click(double seconds, double latency);

  /// After a sound device has come or gone.
  void findDevice();

 private:
  std::optional<Speaker> speaker_;
  Listener listener_;
  std::vector<Cue> cues_;
  std::map<std::string, Repertoire> repertoires_;
  std::shared_ptr<const Soundtrack> track_;
  std::shared_ptr<const Soundtrack> clicks_;

  std::string songFile_;  ///< What the three below are about.
  Job<Recording> loading_;
  std::shared_ptr<const Recording> song_;
  std::string trouble_;
};

}  // namespace heartline
