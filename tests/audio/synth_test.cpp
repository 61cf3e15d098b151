#include "heartline/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "heartline/audio/listener.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

std::vector<float> rendered(Synth& synth, double seconds) {
  std::vector<float> samples(2 * static_cast<std::size_t>(seconds * sampleRate));
  synth.render(samples);
  return samples;
}

double loudnessOf(const std::vector<float>& samples) {
  double sum = 0;
  for (const float sample : samples) sum += sample * sample;
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

double loudnessWith(const Ambience& ambience, const char* theme = "meadow") {
  Synth synth;
  synth.set(songOf(loadTheme(theme).tune));
  synth.set(ambience);
  return loudnessOf(rendered(synth, 2));
}

}  // namespace

TEST_CASE("Wind and wheels follow speed and g, and hush on a crest") {
  const auto ride = [](double speed, double load, double hush) {
    return loudnessWith({.speed = speed, .load = load, .hush = hush, .volumes = {0, 1, 0}});
  };
  CHECK(ride(0, 1, 0) < 1e-6);
  CHECK(ride(30, 1, 0) > 2 * ride(10, 1, 0));
  CHECK(ride(20, 4, 0) > 1.2 * ride(20, 1, 0));
  CHECK(ride(20, 1, 1) < 0.4 * ride(20, 1, 0));
}

TEST_CASE("Each layer adds to each theme's music") {
  const char* theme = GENERATE(from_range(themeNames));
  for (int layers = 2; layers <= 5; ++layers)
    CHECK(loudnessWith({.layers = layers}, theme) > loudnessWith({.layers = layers - 1}, theme));
}

TEST_CASE("Every cue at once, at top speed, allocates nothing") {
  Synth synth;
  const Song song = songOf(loadTheme("neon").tune);
  std::vector<float> samples(sampleRate);
  const int before = test::allocations();
  synth.set(song);
  synth.set(Ambience{200, 9, 0, true, true, true, 5, {1, 1, 1}});
  for (int kind = 0; kind <= static_cast<int>(CueKind::Select); ++kind)
    synth.set(Cue{static_cast<CueKind>(kind)});
  synth.render(samples);
  const int after = test::allocations();
  CHECK(before > 0);
  CHECK(after == before);
}

// The limiter can never pass 0.95, so what counts is how hard it is driven. At 0.8 it takes off
// 5 dB, which is heard as distortion.
TEST_CASE("A whole ride at full volume seldom drives the limiter hard") {
  const Ride ride = test::firstDrop();
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  session.restart(0);
  Synth synth;
  synth.set(songOf(loadTheme("neon").tune));
  Listener listener;
  double squashed = 0;
  double total = 0;
  float peak = 0;
  for (; !session.over(); session.advance(0.05)) {
    std::vector<Cue> cues;
    listener.hear(session, cues);
    Ambience ambience = ambienceOf(ride, session);
    ambience.volumes = {1, 1, 1};
    synth.set(ambience);
    for (const Cue& cue : cues) synth.set(cue);
    for (const float sample : rendered(synth, 0.05)) {
      squashed += std::abs(sample) > 0.8F ? 1 : 0;
      peak = std::max(peak, std::abs(sample));
      ++total;
    }
  }
  CHECK(squashed / total < 1e-3);
  CHECK(peak > 0.4F);
}

TEST_CASE("A cue starts within 5 ms, and with no click") {
  Synth synth;
  synth.set(songOf(loadTheme("meadow").tune));
  synth.set(Ambience{.volumes = {0, 0, 1}});
  synth.set(Cue{GENERATE(CueKind::Coin, CueKind::Hit, CueKind::BeamAhead)});
  const std::vector<float> start = rendered(synth, 0.005);
  CHECK(std::abs(start[0]) < 0.01);
  CHECK(loudnessOf(start) > 0.05);
}

TEST_CASE("Each coin and each hazard gives one cue, in its frame, at any frame rate") {
  const int ticksPerFrame = GENERATE(1, 6);
  Session session(chartOf(test::firstDrop()));
  session.setPilot(perfectInputs(session.chart()));
  session.restart(0);
  Listener listener;
  int beams = 0;
  for (int coins = 0; !session.over();) {
    session.advance(secondsOf(ticksPerFrame));
    std::vector<Cue> cues;
    listener.hear(session, cues);
    for (const Cue& cue : cues) {
      coins += static_cast<int>(cue.kind == CueKind::Coin);
      beams += static_cast<int>(cue.kind == CueKind::BeamAhead);
    }
    REQUIRE(coins == session.state().coins);
  }
  CHECK(beams == countOf(session.chart(), ObjectKind::Beam));
}

}  // namespace heartline
