#include "heartline/app/orchestra.hpp"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "heartline/files/music_file.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/player/calibration.hpp"

namespace heartline {
namespace {

bool fits(const Recording& song, const Music& music) {
  return music.seconds == 0 || std::abs(song.outline.seconds - music.seconds) < 0.5;
}

}  // namespace

Orchestra::Orchestra(bool withSound) {
  if (withSound) speaker_.emplace();
}

void Orchestra::keep(std::shared_ptr<const Recording> song) {
  songFile_ = song->file.string();
  song_ = std::move(song);
  loading_ = {};
  trouble_.clear();
}

bool Orchestra::readyFor(const Course& course, double patience) {
  const std::string& file = course.music.file;
  if (file.empty() || !speaker_) return true;
  if (std::exchange(songFile_, file) != file) {
    song_.reset();
    trouble_.clear();
    loading_ = Job<Recording>([file] { return listenTo(file); });
  }
  try {
    if (loading_.ready(patience)) song_ = std::make_shared<Recording>(loading_.take());
  } catch (const FileError& error) {
    std::error_code unreachable;
    trouble_ = std::filesystem::exists(file, unreachable)
                   ? error.what()
                   : fmt::format("The song is no longer at {}", file);
  }
  if (song_ && !fits(*song_, course.music))
    trouble_ = located(file, 0, "it is not the song that this ride was built to");
  return !loading_.pending();
}

void Orchestra::show(const Ride& ride, const Tune& waitingTune) {
  if (!speaker_) return;
  const Course& course = ride.course;
  if (song_ && songFile_ == course.music.file && fits(*song_, course.music)) {
    track_ = std::make_shared<Soundtrack>(soundtrackOf(ride, song_));
  } else {
    const std::string park = isTheme(course.theme) ? course.theme : themeNames[0];
    if (!repertoires_.contains(park)) repertoires_[park] = loadRepertoire(park);
    track_ = std::make_shared<Soundtrack>(arranged(ride, repertoires_[park]));
  }
  listener_.follow(track_->beats);
  speaker_->send(songOf(waitingTune));
}

std::string Orchestra::takeTrouble(const Course& course) {
  if (trouble_.empty() || songFile_ != course.music.file) return "";
  songFile_.clear();
  return std::exchange(trouble_, "") + ", so the park's band plays.";
}

void Orchestra::play(const Cue& cue) {
  if (speaker_) speaker_->send(cue);
}

const std::vector<Cue>& Orchestra::hear(const Ride& ride, const Session& session, Volumes volumes,
                                        bool backdrop, const Timing& timing) {
  cues_.clear();
  listener_.hear(session, cues_);
  Ambience ambience = ambienceOf(ride, session);
  if (backdrop) {
    cues_.clear();
    ambience.layers = session.paused() ? 1 : 3;
    volumes.ride *= 0.3;
    volumes.music *= 0.85;
  }
  ambience.volumes = volumes;
  if (!speaker_) return cues_;
  speaker_->follow(track_, playbackOf(session, timing.rate), timing.latency);
  speaker_->send(ambience);
  for (const Cue& cue : cues_) play(cue);
  return cues_;
}

void Orchestra::click(double seconds, double latency) {
  if (!speaker_) return;
  if (!clicks_)
    clicks_ =
        std::make_shared<Soundtrack>(metronome(60 / Calibration::period, Calibration::longest));
  speaker_->follow(clicks_, {nullptr, seconds, 1}, latency);
  speaker_->send(Ambience{.volumes = {0.9, 0, 0}});
}

void Orchestra::findDevice() {
  if (speaker_) speaker_->findDevice();
}

}  // namespace heartline
