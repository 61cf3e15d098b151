#include "heartline/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

namespace heartline {
namespace {

constexpr double sampleSeconds = 1.0 / sampleRate;

/// Within 0.1% of sin(2 pi turns), at a fraction of its cost.
double sine(double turns) {
  const double x = 2 * (turns - static_cast<double>(static_cast<std::int64_t>(turns + 8.5) - 8));
  const double rough = 4 * x * (1 - std::abs(x));
  return rough * (0.775 + 0.225 * std::abs(rough));
}

void glide(double& value, double target) {
  value += (target - value) * sampleSeconds / 0.08;
}

}  // namespace

void Synth::Filter::pass(double input, double hertz, double damping) {
  const double tuning = 2 * pi * std::min(hertz, 4000.0) * sampleSeconds;
  low += tuning * band;
  band += tuning * (input - low - damping * band);
}

void Synth::strike(Note note, double volume) {
  // With no voice free the note is dropped: cutting another short would click.
  auto* const voice =
      std::find_if(voices_.begin(), voices_.end(), [](auto& v) { return v.level == 0; });
  if (voice == voices_.end()) return;
  note.loudness *= volume * volume;
  *voice = {note, -note.delay, 1, std::exp(-sampleSeconds / note.decay),
            440 * std::exp2((note.pitch - 69) / 12) * sampleSeconds};
}

Vec2 Synth::sound(Voice& voice) {
  const Note& note = voice.note;
  voice.age += sampleSeconds;
  if (voice.age < 0) return Vec2{0};
  voice.phase +=
      voice.rate * (1 + (note.bend > 0 ? note.bend : note.bend / 2) * voice.level * voice.level);
  double wave =
      sine(voice.phase + note.brightness * voice.level * sine(note.overtone * voice.phase));
  if (note.noise > 0) {
    voice.hiss += std::min(1.0, 12 * voice.rate) * (white() - voice.hiss);
    wave = std::lerp(wave, 2 * voice.hiss, note.noise);
  }
  constexpr double silent = 0.004;
  wave *= note.loudness * (voice.level - silent) * std::min(1.0, voice.age / note.attack);
  voice.level = voice.level > silent ? voice.level * voice.fall : 0;
  return wave * Vec2{1 - 0.6 * note.pan, 1 + 0.6 * note.pan};
}

Vec2 Synth::rideNoise() {
  const double volume = wanted_.volumes.ride * wanted_.volumes.ride * (1 - 0.75 * wanted_.hush);
  const double pace = std::min(wanted_.speed, 45.0) / 30;
  glide(speed_, 30 * pace);
  glide(wind_, volume * 0.3 * pace * pace * (wanted_.tunnel ? 0.4 : 1));
  glide(roar_, volume * 0.36 * std::sqrt(pace) * std::clamp(0.6 + 0.25 * wanted_.load, 0.4, 1.8) *
                   (wanted_.tunnel ? 1.7 : 1));
  glide(whine_, wanted_.launch ? 0.03 * volume : 0);

  filters_[0].pass(white(), 220 + 36 * speed_, 1.1);
  filters_[1].pass(white(), 250 + 33 * speed_, 1.1);
  filters_[2].pass(white(), 55 + 5 * speed_, 0.45);
  whinePhase_ = glm::fract(whinePhase_ + (90 + 26 * speed_) * sampleSeconds);
  const double whine = whine_ * sine(whinePhase_ + 0.15 * sine(2 * whinePhase_));
  return wind_ * Vec2{filters_[0].band, filters_[1].band} + roar_ * filters_[2].low + whine;
}

void Synth::keepTime() {
  const double before = std::exchange(beat_, beat_ + song_.tempo * 4 / 60 * sampleSeconds);
  if (static_cast<std::int64_t>(beat_) != static_cast<std::int64_t>(before))
    playStep(static_cast<int>(std::fmod(before, 4 * Song::steps)));

  links_ += wanted_.chain ? std::min(14.0, 2 + 0.7 * speed_) * sampleSeconds : 0;
  if (links_ < 1) return;
  links_ -= 1;
  strike({.pitch = 67 + white(),
          .loudness = 0.13,
          .decay = 0.014,
          .brightness = 0.5,
          .overtone = 2.76,
          .noise = 0.35,
          .attack = 0.001},
         wanted_.volumes.ride);
}

void Synth::render(std::span<float> samples) {
  for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
    keepTime();
    Vec2 notes{0};
    for (Voice& voice : voices_) {
      if (voice.level > 0) notes += sound(voice);
    }
    // An echo that crosses from side to side. The tiny offset keeps it clear of denormal numbers.
    Vec2& echo = echo_[echoAt_];
    notes += 0.2 * Vec2{echo.y, echo.x};
    echo = notes + 1e-12;
    echoAt_ = (echoAt_ + 1) % echo_.size();

    const Vec2 mixed = 1.5 * (notes + rideNoise());
    const Vec2 limited = 0.95 * mixed / glm::sqrt(1.0 + mixed * mixed);
    samples[i] = static_cast<float>(limited.x);
    samples[i + 1] = static_cast<float>(limited.y);
  }
}

}  // namespace heartline
