#include "heartline/design/song_ride.hpp"

#include <algorithm>

#include "heartline/course/random.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/songs.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// Each part is its end and its loudness.
SongOutline outlineOf(double tempo, const std::vector<Vec2>& parts) {
  SongOutline song{parts.back().x, test::beatsBetween(0, parts.back().x, tempo)};
  for (const Vec2& part : parts)
    song.loudness.resize(static_cast<std::size_t>(part.x / SongOutline::step), part.y);
  return song;
}

Frame frameAtTime(const Ride& ride, double seconds) {
  return frameAt(ride.track, cartAt(ride.motion, seconds * ticksPerSecond).distance);
}

}  // namespace

TEST_CASE("A song's ride climbs where it is quiet, and drops furthest where it is biggest") {
  const SongOutline song = outlineOf(120, {{14, 0.3}, {36, 0.75}, {52, 0.3}, {76, 1}});
  const Ride ride = rideToSong(song, 3, GENERATE(1, 2));
  const auto heightAt = [&](double seconds) { return frameAtTime(ride, seconds).position.y; };
  for (const double burst : {14.0, 52.0}) {
    CAPTURE(burst);
    CHECK(heightAt(burst - 1) > heightAt(burst - 11) + 8);
    CHECK(frameAtTime(ride, burst - 1).forward.y > -0.03);
    CHECK(frameAtTime(ride, burst + 0.7).forward.y < -0.2);
  }
  CHECK(heightAt(51) > heightAt(13) + 12);
  const std::vector<Piece>& pieces = ride.course.pieces;
  const auto heightOfPiece = [](const Piece& piece) {
    const auto& element = std::get<Element>(piece.shape);
    return element.kind >= ElementKind::Hill ? element.height : 0;
  };
  const Piece& tallest = *std::max_element(pieces.begin(), pieces.end(), [&](auto& a, auto& b) {
    return heightOfPiece(a) < heightOfPiece(b);
  });
  CHECK(std::get<Element>(tallest.shape).kind == ElementKind::Loop);
  CHECK(secondsOf(tickAt(ride.motion, tallest.from)) == near(56, 3));
}

TEST_CASE("Any song gives a fair ride of its length, on its beats, that its file holds whole") {
  const int seed = GENERATE(1, 2, 3, 4, 5);
  Random random(seed);
  std::vector<Vec2> parts{{shortestSong, random.unit()}};
  while (parts.back().x < 14 * (seed - 1))
    parts.emplace_back(parts.back().x + random.between(2, 20), random.unit());
  const SongOutline song = outlineOf(random.between(67, 210), parts);
  CAPTURE(seed, song.seconds, song.beats[1]);
  const Ride ride = rideToSong(song, seed, seed);
  CHECK(ride.motion.duration() == near(song.seconds, 0.1));
  CHECK(check(ride).ok());
  CHECK(onBeatShare(ride) >= 0.9);
  CHECK((rideToSong(song, seed, seed).course == ride.course));
  CHECK((chartOf(parseCourse(courseText(ride.course), "a.toml").ride) == chartOf(ride)));
}

TEST_CASE("Generated rides put their hazards and coins in time with their parks' music") {
  const Ride ride = generateLeg(0, GENERATE(0, 1, 2, 7), 2);
  CHECK(onBeatShare(ride) >= 0.9);
  Ride coins = ride;
  std::erase_if(coins.course.objects, [](auto& object) { return object.kind != ObjectKind::Coin; });
  for (CourseObject& object : coins.course.objects) object.kind = ObjectKind::Barrier;
  CHECK(onBeatShare(coins, 2 * tempoOfPark(ride.course.theme)) >= 0.9);
}

TEST_CASE("A course's song is found beside it, and is named so only while it lies there") {
  const test::Scratch scratch;
  const std::string song = scratch.write("a b.ogg", "");
  const std::string text = courseText(test::jumpCourse(100));
  const auto read = [&](const std::string& music) {
    return parseCourse(text + "[music]\n" + music, scratch.path("ride.toml")).ride.course;
  };
  const Course course = read("file = 'a b.ogg'\nbeats = [0.5, 1]\ntune = 2");
  CHECK((course.music == Music{song, {0.5, 1}, 0, 2}));
  CHECK_THAT(courseText(course, scratch.path("copy.toml")), mentions("file = \"a b.ogg\""));
  CHECK((parseCourse(courseText(course, "/elsewhere/a.toml"), "/elsewhere/a.toml").ride.course ==
         course));
  CHECK_THROWS_WITH(read("beats = [1, 0.5]"), mentions("0.1 to 3 s after the last"));
  CHECK_THROWS_WITH(read("tune = 4"), mentions("music.tune"));
}

}  // namespace heartline
