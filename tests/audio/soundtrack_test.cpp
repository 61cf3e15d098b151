#include "heartline/audio/soundtrack.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "heartline/audio/listener.hpp"
#include "heartline/audio/synth.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/music_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Soundtrack firstDropIn(const char* park, int tune) {
  static const Ride firstDrop = test::firstDrop();
  Ride ride = firstDrop;
  ride.course.theme = park;
  ride.course.music.tune = tune;
  return arranged(ride, loadRepertoire(park));
}

std::vector<float> musicBetween(const Soundtrack& track, double from, double to) {
  Synth synth;
  synth.set(Ambience{.layers = 3, .volumes = {1, 0, 0}});
  synth.set(Playback{&track, from, 1});
  std::vector<float> samples(2 * static_cast<std::size_t>((to - from) * sampleRate));
  synth.render(samples);
  return samples;
}

/// Of that many seconds from that far in.
double decibelsOf(const std::vector<float>& samples, double from, double seconds) {
  double sum = 0;
  const auto first = static_cast<std::size_t>(2 * from * sampleRate);
  for (const float sample :
       std::span(samples).subspan(first, static_cast<std::size_t>(2 * seconds * sampleRate)))
    sum += sample * sample;
  return 10 * std::log10(sum / (2 * seconds * sampleRate));
}

double firstAt(const Soundtrack& track, Instrument instrument) {
  return std::find_if(track.notes.begin(), track.notes.end() - 1,
                      [&](auto& note) { return note.instrument == instrument; })
      ->at;
}

}  // namespace

TEST_CASE(
    "The music builds up the lift, holds its breath, drops with the drop and ends at the gate") {
  const Ride ride = test::firstDrop();
  const Soundtrack track = firstDropIn(GENERATE(from_range(themeNames)), 1);
  const double drop = firstAt(track, Instrument::Boom);
  const auto slopeAt = [&](double seconds) {
    return frameAt(ride.track, cartAt(ride.motion, seconds * ticksPerSecond).distance).forward.y;
  };
  CHECK(slopeAt(drop - 0.6) > -0.2);
  CHECK(slopeAt(drop + 0.6) < -0.2);
  CHECK(std::remainder(track.beats.beatAt(drop), 1) == near(0, 1e-6));

  const std::vector<float> heard = musicBetween(track, 0, drop + 1.1);
  const double build = decibelsOf(heard, drop - 2.5, 1.3);
  CHECK(build > decibelsOf(heard, 0.5, 1.5) + 2);
  CHECK(decibelsOf(heard, drop - 0.35, 0.3) < build - 10);
  CHECK(decibelsOf(heard, drop, 1) > build + 3);

  const auto lastKick = std::find_if(track.notes.rbegin(), track.notes.rend(), [](auto& note) {
    return note.instrument == Instrument::Kick;
  });
  CHECK(lastKick->at == near(ride.motion.duration(), 0.3));
}

TEST_CASE("Each park has three tunes of its own, and all twelve are about equally loud") {
  std::vector<double> levels;
  std::set<std::vector<double>> melodies;
  for (const char* park : themeNames) {
    const Repertoire repertoire = loadRepertoire(park);
    REQUIRE(repertoire.tunes.size() == tunesInAPark);
    for (int tune = 1; tune <= tunesInAPark; ++tune) {
      const Soundtrack track = firstDropIn(park, tune);
      levels.push_back(decibelsOf(musicBetween(track, 12, 15), 0, 3));
      std::vector<double> melody;
      for (const TrackNote& note : track.notes) {
        if (note.instrument == repertoire.tunes[tune - 1].lead) melody.push_back(note.pitch);
      }
      melodies.insert(melody);
    }
  }
  CHECK(melodies.size() == 12);
  const auto [quietest, loudest] = std::minmax_element(levels.begin(), levels.end());
  CHECK(*loudest - *quietest < 3);
}

TEST_CASE("Each bar of each tune opens on a note of its chord") {
  for (const Composition& tune : loadRepertoire(GENERATE(from_range(themeNames))).tunes) {
    for (const Strain& strain : tune.strains) {
      for (std::size_t bar = 0; bar < strain.chords.size(); ++bar) {
        CAPTURE(tune.name, strain.chords, bar);
        const int degree = strain.melody[8 * bar].degree;
        const int fromRoot = (degree - strain.chords[bar] + 7) % 7;
        CHECK((degree == 0 || fromRoot == 0 || fromRoot == 2 || fromRoot == 4));
      }
    }
  }
}

TEST_CASE("A tune that is written wrongly is refused, with its line") {
  const auto [right, wrong, message] = GENERATE(table<std::string, std::string, std::string>(
      {{"5.358-5. ", "5.358-5 ", "eight steps long for each chord"},
       {"5.358-5. ", "5.-58-5. ", "dashes that follow a note"},
       {"lead = \"flute\"", "lead = \"whoop\"", "not \"whoop\""}}));
  std::string text = readFile(test::sourceFolder() / "assets/music/meadow.toml");
  text.replace(text.find(right), right.size(), wrong);
  CHECK_THROWS_WITH(parseRepertoire(text, "my.toml"), mentions("my.toml:") && mentions(message));
}

TEST_CASE("A clean run's coins, dodges and warnings are sent before the beats that they sound on") {
  const Ride ride = generateLeg(0, 3, 2);
  const BeatGrid beats = beatsOf({}, ride.course.theme);
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  session.restart(0);
  Listener listener;
  listener.follow(beats);
  std::map<CueKind, Vec2> counts;  // In time, and all.
  while (!session.over()) {
    session.advance(secondsOf(1));
    std::vector<Cue> cues;
    listener.hear(session, cues);
    for (const Cue& cue : cues) {
      const double at = cue.at.value_or(-1);
      const bool inTime = at >= secondsOf(session.moment().tick) - 0.01 &&
                          std::abs(at - beats.secondsAt(roundedTo(beats.beatAt(at), 4))) < 0.015;
      counts[cue.kind] += Vec2{inTime ? 1 : 0, 1};
    }
  }
  for (const CueKind kind : {CueKind::Coin, CueKind::Dodge, CueKind::BarrierAhead}) {
    CAPTURE(kind);
    CHECK(counts[kind].x > 0.9 * counts[kind].y);
  }
}

TEST_CASE("A coin and a dodge wait for their moment, and sound in the track's key") {
  const Key key{GENERATE(55, 61), GENERATE(false, true)};
  const Soundtrack track{.ladder = ladderOf(key), .end = 9};
  const auto [kind, octaves] =
      GENERATE(table<CueKind, int>({{CueKind::Coin, 1}, {CueKind::Dodge, 0}}));
  Synth synth;
  synth.set(Playback{&track, 1, 0.5});
  synth.set(Cue{kind, 1, 0, 1.05});
  std::vector<float> samples(2 * sampleRate / 4);
  synth.render(samples);
  CHECK(decibelsOf(samples, 0, 0.095) < -100);
  CHECK(decibelsOf(samples, 0.1, 0.01) > -30);
  const auto strengthAt = [&](int pitch) {
    Vec2 sum{0};
    const double turn = 880 * pi * std::exp2((pitch - 69) / 12.0) / sampleRate / 2;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
      const double angle = turn * static_cast<double>(i);
      sum += 1.0 * samples[i] * Vec2{std::cos(angle), std::sin(angle)};
    }
    return glm::length(sum);
  };
  const int note = key.root + 12 * octaves + (key.minor ? 3 : 2);
  CHECK(strengthAt(note) > 2 * std::max(strengthAt(note - 1), strengthAt(note + 1)));
}

}  // namespace heartline
