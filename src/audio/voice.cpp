#include "voice.hpp"

#include <numeric>
#include <utility>

namespace heartline {
namespace {

constexpr double strikeGap = 0.01;

/// Of a number that is not negative. Unlike std::floor, the compiler does four of these at once.
float fractionOf(float turns) {
  return turns - static_cast<float>(static_cast<int>(turns));
}

/// The oscillator's phase at each sample of the next block.
Block advanced(float& phase, float rate) {
  Block phases;
  for (int i = 0; i < blockSize; ++i)
    phases[i] = fractionOf(phase + rate * static_cast<float>(i + 1));
  phase = phases.back();
  return phases;
}

/// Its jump is rounded off over two samples, or its high harmonics would fold back as whistles.
float saw(float phase, float period) {
  const float ramp = 2 * phase - 1;
  const float toward = 1 - (1 - std::abs(ramp)) * period / 2;
  const float near = (toward + std::abs(toward)) / 2;
  return ramp - std::copysign(near * near, ramp);
}

float rateOf(double hertz) {
  return static_cast<float>(std::min(0.45, hertz / sampleRate));
}

}  // namespace

void Voice::strike(const Stroke& stroke, std::uint32_t seed) {
  stroke_ = stroke;
  sounds_ = true;
  age_ = -stroke.delay;
  fade_ = 1;
  gain_ = 0;
  hiss_ = Hiss(seed);
  filters_ = {};
  for (float& phase : phases_) phase = 0.5F + 0.49F * hiss_.next();
  if (stroke.patch.wave == Wave::Sine) phases_[0] = phases_[3] = 0;  // Each drum beat is alike.
  if (stroke.patch.wave != Wave::String) return;
  period_ = static_cast<float>(std::clamp(sampleRate / hertzOf(stroke.pitch + stroke.patch.pitch),
                                          4.0, static_cast<double>(string_.size() - 4)));
  stringAt_ = static_cast<std::size_t>(period_) + 3;
  // A plucked string starts as a ramp, with the scrape of the finger on it.
  for (std::size_t i = 0; i < stringAt_; ++i)
    string_.at(i) = 0.6F * (2 * static_cast<float>(i) / static_cast<float>(stringAt_) - 1) +
                    0.45F * hiss_.next();
}

void Voice::damp() {
  sounds_ = sounds_ && age_ > 0;
  stroke_.length = 0;
  stroke_.patch.envelope.release = std::min(stroke_.patch.envelope.release, 0.06);
}

void Voice::pluck(Block& samples) {
  constexpr float blur = 0.2F;  // Of each sample into the next, which dulls the string as it rings.
  const float delay = period_ - blur;
  const auto whole = static_cast<std::size_t>(delay);
  const float part = delay - static_cast<float>(whole);
  const auto back = [&](std::size_t count) {
    return string_[(stringAt_ - count) % string_.size()];
  };
  for (float& sample : samples) {
    const float near = back(whole) + part * (back(whole + 1) - back(whole));
    const float far = back(whole + 1) + part * (back(whole + 2) - back(whole + 1));
    sample = near + blur * (far - near);
    string_[stringAt_++ % string_.size()] = sample;
  }
}

void Voice::oscillate(Block& samples, double hertz) {
  const Patch& patch = stroke_.patch;
  if (patch.wave == Wave::Metal) {
    constexpr std::array ratios{1.0, 1.447, 1.617, 1.927, 2.503, 2.664};
    for (std::size_t i = 0; i < ratios.size(); ++i) {
      const Block phases = advanced(phases_[i], rateOf(hertz * ratios.at(i)));
      for (int at = 0; at < blockSize; ++at) samples[at] += std::copysign(0.4F, phases[at] - 0.5F);
    }
    return;
  }
  const auto bite = static_cast<float>(patch.bite.after(age_));
  const int count = patch.detune > 0 ? 3 : 1;
  const float share = count > 1 ? 0.58F : 1;
  for (int i = 0; i < count; ++i) {
    // Unevenly, or the beating would be a steady throb.
    const double own = hertz * (1 + 0.0595 * patch.detune * std::array{0.0, 1.0, -0.83}.at(i));
    const float rate = rateOf(own);
    const float period = 1 / rate;
    const Block phases = advanced(phases_[i], rate);
    if (patch.wave == Wave::Sine) {
      const Block second = advanced(phases_[3 + i], rateOf(own * patch.overtone));
      for (int at = 0; at < blockSize; ++at)
        samples[at] += share * sine(phases[at] + bite * sine(second[at]));
      continue;
    }
    for (int at = 0; at < blockSize; ++at) samples[at] += share * saw(phases[at], period);
    // A square is one saw less another, half a turn on.
    for (int at = 0; patch.wave == Wave::Square && at < blockSize; ++at)
      samples[at] -= share * saw(fractionOf(phases[at] + 0.5F), period);
  }
}

void Voice::shape(Block& samples) {
  const Patch& patch = stroke_.patch;
  const auto body = static_cast<float>(patch.body);
  if (const auto noise = static_cast<float>(patch.noise.after(age_)); noise > 1e-3F || body != 1) {
    for (float& sample : samples) sample = body * sample + noise * hiss_.next();
  }
  if (const auto drive = static_cast<float>(patch.drive); drive > 0) {
    for (float& sample : samples) sample *= (1 + drive) / (1 + drive * std::abs(sample));
  }
  const Tone& tone = patch.tone;
  if (tone.hertz == 0) return;
  // A sound with no wave has only its filter to give it a pitch.
  const double octaves = tone.sweep.after(age_) + (body == 0 ? stroke_.pitch / 12 : 0);
  Block second = samples;
  filters_[0].pass(samples, tone.passes, tone.hertz * std::exp2(octaves), tone.damping);
  if (tone.formant == 0) return;
  filters_[1].pass(second, Passes::Band, tone.formant * std::exp2(octaves / 2), tone.damping / 2);
  for (int i = 0; i < blockSize; ++i) samples[i] += 0.6F * second[i];
}

double Voice::envelope() const {
  const auto& [attack, decay, sustain, release] = stroke_.patch.envelope;
  const double struck = std::max(0.0, age_ - strikeGap * (stroke_.patch.strikes - 1));
  const double rising = std::min(1.0, age_ / attack);
  if (struck == 0) return rising * std::exp(-3 * std::fmod(age_, strikeGap) / strikeGap);
  return rising * std::lerp(sustain, 1, std::exp(-struck / decay));
}

bool Voice::render(Block& samples) {
  age_ += blockSeconds;
  if (age_ <= 0) return false;
  const Patch& patch = stroke_.patch;
  samples = {};
  if (patch.wave == Wave::String) {
    pluck(samples);
  } else if (patch.body > 0) {
    // A singer holds a note straight at first.
    const double waver = patch.vibrato * std::min(1.0, age_ / 0.35) *
                         sine(static_cast<float>(age_ * (5.2 + 0.01 * stroke_.pitch)));
    oscillate(samples, hertzOf(stroke_.pitch + patch.pitch + patch.bend.after(age_) -
                               patch.droop * age_ + waver));
  }
  shape(samples);

  if (age_ > stroke_.length) fade_ *= 1 - blockSeconds / patch.envelope.release;
  const double level = envelope() * fade_;
  sounds_ = level > 0.003 || (age_ < patch.envelope.attack && fade_ > 0.003);
  const double before = std::exchange(gain_, sounds_ ? level * patch.loudness * stroke_.level : 0);
  const auto step = static_cast<float>((gain_ - before) / blockSize);
  for (int i = 0; i < blockSize; ++i)
    samples[i] *= static_cast<float>(before) + step * static_cast<float>(i);
  return true;
}

}  // namespace heartline
