#include "heartline/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cue_notes.hpp"
#include "deck.hpp"
#include "mixer.hpp"

namespace heartline {
namespace {

Stroke strokeOf(const Note& note, Bus bus, double delay = 0) {
  // Plain hiss takes its colour from the pitch, and a bend colours it too.
  const Fading bend{12 * std::log2(std::max(0.25, 1 + (note.bend > 0 ? note.bend : note.bend / 2))),
                    note.decay / 2};
  const double colour = note.noise > 0 ? std::min(16e3, 2.5 * hertzOf(note.pitch)) : 0;
  return {{.loudness = 0.75 * note.loudness,
           .envelope = {note.attack, note.decay},
           .tone = {Passes::Low, colour, {bend.amount / 12, bend.seconds}},
           .bend = bend,
           .overtone = note.overtone,
           .bite = {note.brightness, note.decay},
           .body = std::max(0.01, 1 - note.noise),
           .noise = {note.noise * std::sqrt(2e4 / (colour + 500)), 1e3},
           .room = 0.2,
           .echo = note.noise > 0 ? 0 : 0.12},
          bus,
          note.pitch,
          1,
          note.pan,
          1e9,
          note.delay + delay};
}

}  // namespace

class Synth::Parts {
 public:
  void play(const Cue& cue) {
    const double wait = cue.at && running() ? (*cue.at - now_.seconds) / now_.rate : 0;
    const CueNotes notes = notesOf(cue, now_.track ? now_.track->ladder : song.ladder);
    for (const Note& note : notes.all())
      mixer_.strike(strokeOf(note, Bus::Cues, std::clamp(wait, 0.0, 2.0)));
    if (cue.kind == CueKind::Hit) mixer_.stun();
  }

  void follow(Playback playback) {
    const bool ended = playback.track == nullptr || playback.seconds > playback.track->end;
    if (ended) playback.rate = 0;
    // What has been made and not yet handed over comes first.
    playback.seconds += playback.rate * (2 * blockSize - handed_) / sampleRate;
    const bool wasRunning = running();
    const Playback before = std::exchange(now_, playback);
    if (before.track != now_.track) deck_.load(now_.track ? now_.track->song.get() : nullptr);
    const bool carriesOn = wasRunning && running() && before.track == now_.track &&
                           std::abs(before.seconds - now_.seconds) < 0.08;
    if (carriesOn || (!wasRunning && !running())) return;
    if (!ended) mixer_.damp();
    running() ? seek() : deck_.stop();
    waiting_ = ended ? 0 : -4;
  }

  void render(std::span<float> samples) {
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2, ++handed_) {
      if (handed_ == blockSize) makeBlock();
      samples[i] = made_.left[handed_];
      samples[i + 1] = made_.right[handed_];
    }
  }

  Ambience ambience;
  Song song;

 private:
  bool running() const { return now_.track != nullptr && now_.rate > 0; }

  void strike(const TrackNote& note) {
    if (note.layer > (ambience.surge ? surgeLayer : ambience.layers)) return;
    mixer_.strike(note, (note.at + note.length - now_.seconds) / now_.rate);
    if (note.instrument == Instrument::Kick) mixer_.duck(now_.track->pump);
  }

  /// What is being held at the new place starts at once, so there is no hole.
  void seek() {
    const std::vector<TrackNote>& notes = now_.track->notes;
    const auto firstFrom = [&](double seconds) {
      return std::partition_point(notes.begin(), notes.end(),
                                  [&](const TrackNote& note) { return note.at < seconds; });
    };
    const auto next = firstFrom(now_.seconds - 0.02);
    nextNote_ = next - notes.begin();
    for (auto note = firstFrom(now_.seconds - 4); note != next; ++note) {
      if (patchOf(note->instrument).envelope.sustain > 0 &&
          note->at + note->length > now_.seconds + 0.1)
        strike(*note);
    }
  }

  /// Returns the semiquaver that it has reached.
  double playTrack(Stereo& fromDeck) {
    const Soundtrack& track = *now_.track;
    deck_.follow(now_.seconds, now_.rate);
    deck_.add(fromDeck);
    now_.seconds += now_.rate * blockSeconds;
    for (; nextNote_ < track.notes.size() && track.notes[nextNote_].at < now_.seconds; ++nextNote_)
      strike(track.notes[nextNote_]);
    const double beat = track.beats.beatAt(now_.seconds);
    beatSeconds_ = track.beats.lengthAt(beat) / now_.rate;
    return 4 * beat;
  }

  double playWaitingTune(Stereo& fromDeck) {
    deck_.add(fromDeck);  // It may still be fading.
    beatSeconds_ = song.tempo > 0 ? 60 / song.tempo : 0.5;
    const double before = std::exchange(waiting_, waiting_ + 4 * blockSeconds / beatSeconds_);
    if (song.tempo > 0 && waiting_ > 0 && std::ceil(before) < waiting_)
      playStep(static_cast<int>(std::fmod(waiting_, 2 * Song::steps)));
    return waiting_;
  }

  /// `step` counts semiquavers through the waiting tune.
  void playStep(int step) {
    const auto layer = [&](int number, Instrument instrument, int pitch, double level,
                           double beats = 0.45, double pan = 0) {
      if (ambience.layers >= number && (pitch > 0 || instrument < Instrument::FingerBass))
        mixer_.strike({0, 0, instrument, 1.0 * pitch, level, pan}, beats * beatSeconds_);
    };
    const int quaver = step / 2;
    const std::array<int, 3>& chord = song.chords.at(quaver / Song::stepsPerBar);
    for (int i = 0; step % 16 == 0 && i < 3; ++i)
      layer(1, Instrument::Strings, chord.at(i), 0.7, 3.9, 0.5 * (i - 1));
    if (step % 2 == 0) layer(1, Instrument::UprightBass, song.bass.at(quaver), 0.5);
    if (step % 4 == 2) layer(1, Instrument::Harp, chord.at(step / 4 % 3) + 12, 0.45, 1, -0.3);
    if (step % 4 == 0) layer(2, Instrument::Kick, 0, 0.7);
    if (const int lead = song.melody.at(quaver); step % 2 == 0 && lead > 0 && ambience.layers >= 3)
      mixer_.strike(strokeOf({1.0 * lead, 0.2, 0.22, 0.2, song.overtone}, Bus::Band));
    if (step % 8 == 4) layer(4, Instrument::Snare, 0, 0.7);
    layer(5, Instrument::Marimba, 24 + chord.at(step % 3), 0.5, 0.2, step % 2 - 0.5);
  }

  /// The chain's dogs drop in time with the music.
  void clack(double semiquaver) {
    const double link = std::floor(semiquaver);
    if (std::exchange(link_, link) == link || !ambience.chain) return;
    const bool heavy = std::fmod(link, 2) == 0;
    mixer_.strike(strokeOf({.pitch = heavy ? 62.0 : 69.0,
                            .loudness = heavy ? 0.5 : 0.26,
                            .decay = 0.014,
                            .brightness = 0.6,
                            .overtone = 2.76,
                            .noise = 0.3,
                            .attack = 0.001,
                            .pan = heavy ? -0.2 : 0.2},
                           Bus::Ride));
  }

  void makeBlock() {
    Stereo fromDeck;
    clack(running() ? playTrack(fromDeck) : playWaitingTune(fromDeck));
    made_ = mixer_.mix(ambience, fromDeck, beatSeconds_);
    handed_ = 0;
  }

  Mixer mixer_;
  Deck deck_;
  Playback now_;
  std::size_t nextNote_ = 0;
  double waiting_ = 0;  ///< Semiquavers into the waiting tune, which holds back at first.
  double beatSeconds_ = 0.5;
  double link_ = 0;
  Stereo made_;
  int handed_ = blockSize;
};

Synth::Synth() : parts_(std::make_unique<Parts>()) {}
Synth::Synth(const Synth& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Synth::~Synth() = default;

Synth& Synth::operator=(const Synth& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}

void Synth::set(const Ambience& ambience) {
  parts_->ambience = ambience;
}

void Synth::set(const Song& song) {
  parts_->song = song;
}

void Synth::set(const Cue& cue) {
  parts_->play(cue);
}

void Synth::set(const Playback& playback) {
  parts_->follow(playback);
}

void Synth::render(std::span<float> samples) {
  parts_->render(samples);
}

}  // namespace heartline
