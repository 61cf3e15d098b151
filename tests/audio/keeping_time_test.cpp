// A game and a sound device, each with a clock of its own, are played against each other.
#include <algorithm>
#include <cmath>
#include <functional>

#include "heartline/audio/follower.hpp"
#include "heartline/audio/listener.hpp"
#include "heartline/audio/synth.hpp"
#include "heartline/files/music_file.hpp"
#include "heartline/modes/play.hpp"
#include "heartline/player/calibration.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr double bufferSeconds = 512.0 / sampleRate;

/// 20 seconds, in which `sample` gives the left and the right for each time.
Soundtrack trackOf(const std::function<Vec2(double)>& sample) {
  Recording song{.gain = 1.0 / 65'536};
  song.samples.resize(std::size_t{40} * sampleRate);
  for (std::size_t frame = 0; 2 * frame < song.samples.size(); ++frame) {
    const Vec2 sides = 32'000.0 * sample(static_cast<double>(frame) / sampleRate);
    song.samples[2 * frame] = static_cast<std::int16_t>(sides.x);
    song.samples[2 * frame + 1] = static_cast<std::int16_t>(sides.y);
  }
  return {.song = std::make_shared<Recording>(std::move(song)), .end = 20};
}

}  // namespace

TEST_CASE("Over ten minutes the sound keeps with the ride, however the device's clock errs") {
  const double pace = GENERATE(0.999, 1.0001, 1.04);
  constexpr double latency = 0.15;
  Random random(1);
  Follower follower;
  double frameAt = 0;
  double worst = 0;
  for (int buffer = 0; buffer * bufferSeconds < 600; ++buffer) {
    const double due = buffer * bufferSeconds * pace;
    // It asks for two buffers at a time, and never quite on time.
    const double asked = due + (buffer % 2 - 0.5) * -bufferSeconds + random.between(-0.003, 0.003);
    while (frameAt < asked) {
      follower.set({{nullptr, frameAt, 1}, frameAt, latency});
      frameAt += random.between(0.008, 0.1);
    }
    worst = std::max(worst, std::abs(follower.next(asked, bufferSeconds).seconds - latency - due));
  }
  CHECK(worst < 0.012);
}

TEST_CASE("A song is within 20 ms of the ride after a pause, a stall, a rewind and slowing") {
  // Its left side tells the time.
  const Soundtrack track = trackOf([](double seconds) { return Vec2{seconds / 20, 0}; });
  Play play(Mode::Trial, bake(test::jumpCourse(400)));
  restart(play, 0);
  Follower follower;
  Synth synth;
  synth.set(Ambience{.volumes = {1, 0, 0}});
  std::vector<float> samples(1024);
  double time = 0;
  double frameAt = 0;
  // Returns the worst error, once the first tenth of a second has passed.
  const auto runFor = [&](double seconds, bool stalled = false) {
    double worst = 0;
    const double start = time;
    const double step = 1.002 * bufferSeconds;
    for (int left = static_cast<int>(std::ceil(seconds / step)); left > 0; --left, time += step) {
      if (!stalled && time >= frameAt + 0.016) {
        advance(play, std::min(time - std::exchange(frameAt, time), Session::longestFrame));
        Playback playback = playbackOf(play.session, rateOf(play, 1));
        playback.track = &track;
        follower.set({playback, time});
      }
      synth.set(follower.next(time, bufferSeconds));
      synth.render(samples);
      const double ridden = secondsOf(play.session.moment().tick) +
                            rateOf(play, 1) * (time - frameAt - play.session.countdown());
      if (time > start + 0.1)
        worst = std::max(worst, std::abs(samples[0] * 20 * 65'536 / 32'000 - ridden));
    }
    return worst;
  };
  CHECK(runFor(4) < 0.02);
  play.session.pause();
  runFor(0.3);
  CHECK(std::abs(samples[0]) < 1e-4);
  play.session.resume(Session::resumeCountdown);
  CHECK(runFor(2) < 0.02);
  runFor(1, true);
  CHECK(std::abs(samples[0]) < 1e-4);
  CHECK(runFor(1) < 0.02);
  seek(play, 2);
  CHECK(runFor(1) < 0.02);
  play.excerpt.speed = 0.5;
  CHECK(runFor(2) < 0.02);
}

TEST_CASE("A song keeps its pitch when slowed, and no jump or stop clicks") {
  const Soundtrack track =
      trackOf([](double seconds) { return Vec2{std::sin(440 * pi * seconds)}; });
  Synth synth;
  synth.set(Ambience{.volumes = {1, 0, 0}});
  Random random(2);
  std::vector<float> samples(sampleRate / 2);
  float last = 0;
  for (int i = 0; i < 24; ++i) {
    const double rate = i % 4 == 3 ? 0 : random.between(0.5, 1);
    synth.set(Playback{&track, random.between(0, 19), rate});
    synth.render(samples);
    int crossings = 0;
    float steepest = 0;
    for (std::size_t at = 0; at < samples.size(); at += 2) {
      crossings += last < 0 && samples[at] >= 0 ? 1 : 0;
      steepest = std::max(steepest, std::abs(samples[at] - std::exchange(last, samples[at])));
    }
    CHECK(steepest < 0.018);  // The tone's own is 0.014.
    if (rate > 0) CHECK(crossings == near(55, 2));
  }
}

TEST_CASE("Starting, changing and leaving a soundtrack allocates nothing, and never clips") {
  const Soundtrack band = arranged(test::firstDrop(), loadRepertoire("peaks"));
  const Soundtrack song = trackOf([](double seconds) { return Vec2{std::sin(99 * seconds)}; });
  Synth synth;
  std::vector<float> samples(sampleRate / 2);
  float peak = 0;
  const int before = test::allocations();
  for (const Soundtrack* track : {&band, &song, &band}) {
    synth.set(Playback{track, 11, 0.8});
    synth.set(Ambience{45, 5, 0, true, true, true, 5, {1, 1, 1}, true, true});
    for (int kind = 0; kind <= static_cast<int>(CueKind::Dodge); ++kind)
      synth.set(Cue{static_cast<CueKind>(kind)});
    synth.render(samples);
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  }
  const int after = test::allocations();
  CHECK(after == before);
  CHECK(peak == near(0.89, 0.005));
}

TEST_CASE("Taps along with a click give its delay, and wild taps give none") {
  const double delay = GENERATE(-0.05, 0.0, 0.35);
  const auto measured = [&](double unsteadiness) {
    Random random(4);
    Calibration calibration;
    for (int click = 2; !calibration.complete(); ++click)
      calibration.tap(click * Calibration::period + delay + (click == 9 ? 0.2 : 0) +
                      random.between(-unsteadiness, unsteadiness));
    return calibration.latency();
  };
  CHECK(measured(0.025).value_or(9) == near(delay, 0.016));
  CHECK_FALSE(measured(0.3));
}

}  // namespace heartline
