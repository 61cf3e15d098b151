#include "heartline/song/recording.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <sys/stat.h>

#include "heartline/course/random.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/songs.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_24;

/// The share of the true beats, but for the last, that were found within 20 ms; less any extras.
double shareFound(const std::vector<double>& found, const std::vector<double>& truth) {
  const auto hits = std::count_if(truth.begin(), truth.end() - 1, [&](double beat) {
    return std::any_of(found.begin(), found.end(),
                       [&](double one) { return std::abs(one - beat) < 0.02; });
  });
  return static_cast<double>(hits) / static_cast<double>(std::max(found.size(), truth.size()) - 1);
}

}  // namespace

TEST_CASE("The beats and the key are found at any tempo, though the off-beats are louder") {
  const test::Scratch scratch;
  Random random(GENERATE(1, 2, 3, 4));
  const double tempo = random.between(90, 165);
  const int root = 55 + random.below(12);
  CAPTURE(tempo, root);
  const std::vector<double> beats = test::beatsBetween(random.unit(), 12, tempo);
  const Recording song =
      listenTo(test::writeSong(scratch.path("a.wav"), {.beats = beats, .root = root}));
  CHECK(shareFound(song.outline.beats, beats) > 0.9);
  CHECK(song.tempo == near(tempo, 1));
  CHECK(song.steady);
  CHECK((song.key.minor && song.key.root % 12 == root % 12));
}

TEST_CASE("Beats follow a change of tempo, and a silent start has none") {
  const test::Scratch scratch;
  std::vector<double> beats = test::beatsBetween(4, 15.9, 100);
  for (const double beat : test::beatsBetween(16, 28, 137)) beats.push_back(beat);
  const Recording song = listenTo(test::writeSong(scratch.path("a.wav"), {28, beats}));
  CHECK(song.outline.beats.front() == near(4, 0.03));
  CHECK(shareFound(song.outline.beats, beats) > 0.9);
}

TEST_CASE("Each format, rate and number of channels gives the same song") {
  const test::Scratch scratch;
  const auto [name, format, rate, sides] = GENERATE(
      table<const char*, int, int, int>({{"a.MP3", mp3, 22'050, 2},
                                         {"a.ogg", vorbis, 11'025, 2},
                                         {"a.flac", flac, 8000, 6},
                                         {"a.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 192'000, 1}}));
  CAPTURE(name);
  const test::SongRecipe recipe{
      .format = format, .rate = rate, .channels = sides, .title = "100% {0}"};
  CHECK(isSongFile(name));
  const Recording song = listenTo(test::writeSong(scratch.path(name), recipe));
  CHECK(song.outline.seconds == near(12, 0.01));
  CHECK(shareFound(song.outline.beats, recipe.beats) > 0.9);
  // This encoder puts the title at the end of an MP3, which is not read.
  if (format != mp3) CHECK(song.title == "100% {0}");
  CHECK_FALSE(song.cutOff);
}

TEST_CASE("An MP3 is read to its end behind a picture, and with no header to give its length") {
  const test::Scratch scratch;
  const std::string whole = readFile(test::writeSong(
      scratch.path("a.mp3"), {.beats = test::beatsBetween(0, 5, 120), .format = mp3}));
  const std::string picture =
      std::string("ID3\3\0\0\0\4\0\12APIC\0\1\0\0\0\0", 20) + std::string(65'536, '\xff');
  CHECK(listenTo(scratch.write("b.mp3", picture + whole)).outline.seconds == near(12, 0.01));
  // It starts loud and ends in silence, so a guess from its first frames would fall far short.
  const std::size_t second = whole.find(whole.substr(0, 2), whole.find("Xing") + 150);
  const Recording bare = listenTo(scratch.write("c.mp3", whole.substr(second)));
  CHECK(bare.outline.seconds == near(12, 0.2));
  CHECK_FALSE(bare.cutOff);
}

TEST_CASE("A quiet song and a loud one are played equally loud") {
  const test::Scratch scratch;
  const auto heard = [&](double level) {
    const Recording song = listenTo(test::writeSong(scratch.path("a.wav"), {.level = level}));
    return song.gain * *std::max_element(song.samples.begin(), song.samples.end());
  };
  CHECK(heard(0.1) / heard(0.6) == near(1, 0.02));
}

TEST_CASE("A file that is cut off gives what it has, or says that this is too little") {
  const test::Scratch scratch;
  const std::string whole =
      readFile(test::writeSong(scratch.path("a"), {24, test::beatsBetween(0, 24, 120),
                                                   GENERATE(+mp3, +vorbis, +flac), 8000}));
  const Recording most = listenTo(scratch.write("b", whole.substr(0, 3 * whole.size() / 4)));
  CHECK(most.cutOff);
  CHECK(most.outline.seconds == near(16.5, 2));
  CHECK_THROWS_WITH(listenTo(scratch.write("c", whole.substr(0, whole.size() / 3))),
                    mentions("is cut off after"));
}

TEST_CASE("What cannot be ridden to is refused, with the cause") {
  const test::Scratch scratch;
  const std::string file = scratch.path("a.wav");
  CHECK_THROWS_WITH(listenTo(file), mentions("a.wav: cannot be opened"));
  CHECK_THROWS_WITH(listenTo(test::writeSong(file, {.level = 0})), mentions("it is silent"));
  CHECK_THROWS_WITH(listenTo(test::writeSong(file, {2, {0, 0.5, 1}})),
                    mentions("lasts only 2.0 s"));
  CHECK_THROWS_WITH(listenTo(test::writeSong(file, {.seconds = 1202, .rate = 4000})),
                    mentions("longer than 20 minutes"));
  CHECK_THROWS_WITH(listenTo(test::writeSong(file, {.rate = 1000})),
                    mentions("1000 samples a second"));
  std::filesystem::resize_file(file, (std::uintmax_t{512} << 20U) + 1);
  CHECK_THROWS_WITH(listenTo(file), mentions("larger than 512 MiB"));
  CHECK_THROWS_WITH(listenTo(scratch.write("b.mp3", "words")), mentions("not an MP3, Ogg"));
  std::filesystem::create_directory(scratch.path("c.ogg"));
#ifndef _WIN32
  REQUIRE(mkfifo(scratch.path("d.ogg").c_str(), 0600) == 0);
  CHECK_THROWS_WITH(listenTo(scratch.path("d.ogg")), mentions("not an ordinary file"));
#endif
  CHECK_THROWS_WITH(listenTo(scratch.path("c.ogg")), mentions("not an ordinary file"));
}

TEST_CASE("Sounds at random, as in speech, are known to have no steady beat") {
  const test::Scratch scratch;
  Random random(3);
  std::vector<double> moments{0};
  while (moments.back() < 19) moments.push_back(moments.back() + random.between(0.1, 0.9));
  CHECK_FALSE(listenTo(test::writeSong(scratch.path("a.wav"), {20, moments})).steady);
}

TEST_CASE("A beat's number and its time lead to each other, within the beats and beyond") {
  const BeatGrid beats({1.3, 1.8, 2.2, 2.8});
  CHECK(beats.secondsAt(0) == near(0.3, 1e-9));
  CHECK(beats.secondsAt(3.5) == near(2, 1e-9));
  CHECK(beats.secondsAt(7) == near(4, 1e-9));
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const double beat = random.between(-5, 12);
    CHECK(beats.beatAt(beats.secondsAt(beat)) == near(beat, 1e-9));
  }
}

}  // namespace heartline
