#include "ride_noise.hpp"

namespace heartline {
namespace {

constexpr double inaudible = 1e-5;

}  // namespace

void RideNoise::addRustle(Rustle& rustle, double level, double hertz, double damping, Stereo& mix) {
  const double before = glide(rustle.level, level, 0.08);
  if (before < inaudible) return;
  Stereo sides{hiss_.block(), hiss_.block()};
  // The two ears hear it a little differently, which makes it wide.
  rustle.filters[0].pass(sides.left, Passes::Band, 0.96 * hertz, damping);
  rustle.filters[1].pass(sides.right, Passes::Band, 1.04 * hertz, damping);
  mix.add(sides, before, rustle.level);
}

void RideNoise::addHum(Hum& hum, double level, double hertz, float buzz, Stereo& mix) {
  const double before = glide(hum.level, level, 0.08);
  if (before < inaudible) return;
  Block samples;
  for (float& sample : samples) {
    hum.phase = glm::fract(hum.phase + static_cast<float>(hertz / sampleRate));
    sample = sine(hum.phase + buzz * sine(3 * hum.phase));
  }
  mix.add({samples, samples}, before, hum.level);
}

void RideNoise::add(const Ambience& wanted, Stereo& mix) {
  glide(speed_, std::min(wanted.speed, 50.0), 0.08);
  glide(load_, std::clamp(wanted.load, 0.0, 5.0), 0.06);
  if (hiss_.next() > 0.995F) gustAim_ = hiss_.next();
  glide(gust_, gustAim_, 0.4);
  const double heard = 1 - 0.8 * wanted.hush;
  const double pace = std::min(wanted.speed, 45.0) / 30;
  const double open = wanted.tunnel ? 0.4 : 1;
  addRustle(wind_, heard * open * 0.26 * pace * pace * (1 + 0.25 * gust_),
            (260 + 24 * speed_) * (1 + 0.15 * gust_), 1.3, mix);
  addRustle(whistle_, heard * open * 0.07 * pace * pace * pace,
            (900 + 45 * speed_) * (1 + 0.2 * gust_), 0.12, mix);

  // A hollow steel track roars as the wheels press on it, and each tie makes it flutter.
  const double rolling = heard * std::sqrt(pace) * (wanted.tunnel ? 1.6 : 1);
  ties_ = glm::fract(ties_ + static_cast<float>(speed_ / 1.5 * blockSeconds));
  Stereo track;
  addRustle(rumble_, rolling * (0.45 + 0.25 * load_), 55 + 2.5 * speed_, 0.9, track);
  addRustle(roar_, rolling * 0.24 * load_, 190 + 5 * speed_ + 25 * load_, 0.3, track);
  const double flutter = 1 + 0.3 * sine(ties_);
  mix.add(track, flutter, flutter);
  addHum(wheels_, rolling * 0.003 * load_, 17 * speed_, 0.1F, mix);

  addHum(stators_, wanted.launch ? 0.06 : 0, 70 + 24 * speed_, 0.22F, mix);
  addHum(chainMotor_, wanted.chain ? 0.035 * heard : 0, 52, 0.5F, mix);
  addRustle(brakes_, wanted.braking ? 0.15 : 0, 2400 + 90 * speed_, 0.5, mix);
}

}  // namespace heartline
