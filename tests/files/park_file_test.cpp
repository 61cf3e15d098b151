#include "heartline/course/random.hpp"
#include "heartline/design/import.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/parks.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

namespace park = test::park;

Trace traceOfTrack(const std::string& track, int spline = 0, double offset = 0) {
  return parseTrace(park::of(park::coaster(u"One", track, spline, offset)), "a.nl2park");
}

Frame frameNear(const Trace& trace, double x) {
  const std::vector<Frame> frames = framesOf(trace, {FrameMode::Authored});
  return *std::min_element(frames.begin(), frames.end(), [&](auto& a, auto& b) {
    return std::abs(a.position.x - x) < std::abs(b.position.x - x);
  });
}

std::string twoCoasters() {
  return park::of(
      park::coaster(u"Scenery", "") +
      park::coaster(u"Ωmega %s 🎢",
                    park::track(park::straight(100), park::roll(5, 30) + park::lift(1, 5))) +
      park::coaster(u"Long", park::track(park::straight(20)) + park::track(park::straight(300))));
}

}  // namespace

TEST_CASE("A park's coasters come with their names, and each is its longest track") {
  CHECK(coastersIn(twoCoasters(), "a.nl2park") == std::vector<std::string>{"Ωmega %s 🎢", "Long"});
  const Trace longest = parseTrace(twoCoasters(), "a.NL2PARK");
  CHECK(longest.name == "Long");
  CHECK(Curve(longest.shape).length() == near(300, 1e-6));
  CHECK_THAT(longest.warnings.at(0), mentions("Ωmega") && mentions("--coaster"));
  CHECK(parseTrace(twoCoasters(), "a.nl2park", {.coaster = "ΩMEGA %S 🎢"}).machines.size() == 1);
  CHECK_THROWS_WITH(parseTrace(twoCoasters(), "a.nl2park", {.coaster = "Short"}),
                    mentions("no coaster named \"Short\", only Ωmega %s 🎢 and Long"));
  const std::string twin = park::coaster(u"Twin", park::track(park::straight(20)));
  CHECK(coastersIn(park::of(twin + twin), "a.nl2park").back() == "Twin (2)");
}

TEST_CASE("A park's rolls lean left, flow through each other, and rest where they are strict") {
  const auto rolledBy = [](bool strict, int spline = 0) {
    const std::string rolls =
        park::roll(10, 60, false, strict) + park::roll(15, 120) + park::roll(5, 0, false, true);
    return traceOfTrack(park::track(park::straight(300), rolls), spline, 2);
  };
  const Trace flowing = rolledBy(false);
  CHECK(bankOf(frameNear(flowing, 40)) == near(0, 0.01));
  CHECK(bankOf(frameNear(flowing, 100)) == near(-60, 0.5));
  CHECK(bankOf(frameNear(flowing, 103)) < -64);
  CHECK(bankOf(frameNear(rolledBy(true), 103)) > -62);
  for (const auto& [spline, height] : {std::pair{0, 0.0}, {1, 1.1}, {2, 2.0}}) {
    const Vec3 heart = frameNear(rolledBy(false, spline), 125).offset(0, height);
    CHECK(glm::distance(Vec2{heart.y, heart.z}, Vec2{10, 0}) < 0.01);
  }
}

TEST_CASE("On vertical track a roll counts from z") {
  std::vector<NurbsVertex> tower = park::straight(200);
  for (NurbsVertex& vertex : tower) vertex.position = {0, vertex.position.x, 0};
  const Trace trace = traceOfTrack(park::track(tower, park::roll(10, 0, true)));
  CHECK(test::degreesBetween(trace.ups[trace.ups.size() / 2], {0, 0, 1}) < 0.1);
}

TEST_CASE("A park's launches and brakes give the speeds that its designer set") {
  const std::string machines = park::station(0, 2) + park::launch(3, 30, 20) + park::plainTrack(7) +
                               park::brake(20, 18, 30) + park::plainTrack(23) +
                               park::launch(30, 60, 4) + park::plainTrack(35) +
                               park::brake(40, 2, 1) + park::plainTrack(42);
  const Imported imported = importTrace(traceOfTrack(park::track(park::straight(600), machines)));
  REQUIRE(imported.problems.empty());
  const auto speed = [&](double at) { return speedAt(imported.ride.motion, at); };
  CHECK(speed(70) == near(30, 0.3));
  CHECK(speed(230) == near(18, 0.3));
  // These two are too weak to get there.
  CHECK(speed(350) == near(std::sqrt(speed(300) * speed(300) + 2 * 4 * 50), 1));
  CHECK(speed(420) == near(speed(400) - 1.3, 0.6));
}

TEST_CASE("A circuit starts in its station, hurries up its lift, and tops it at the lift's speed") {
  std::vector<NurbsVertex> ring;
  for (int i = 0; i < 60; ++i) {
    const double hill = i < 40 ? std::max(0, 30 - 5 * std::abs(i - 33)) : 0;
    ring.push_back({{100 * std::cos(pi * i / 30), 5 + hill, 100 * std::sin(pi * i / 30)}});
  }
  const std::string machines = park::station(22, 2) + park::lift(25, 5) + park::plainTrack(33.3);
  const Trace trace = traceOfTrack(park::track(ring, machines + park::roll(50, -30), true));
  const Imported imported = importTrace(trace);
  const Ride& ride = imported.ride;
  REQUIRE(imported.problems.empty());
  CHECK(ride.curve.closed());
  CHECK(glm::distance(ride.curve.at(0).position, ring[22].position) < 1);
  const auto top =
      std::max_element(ride.motion.ticks.begin(), ride.motion.ticks.end(), [&](auto& a, auto& b) {
        return ride.curve.at(a.distance).position.y < ride.curve.at(b.distance).position.y;
      });
  CHECK(top->velocity == near(5, 0.3));
  CHECK(secondsOf(static_cast<double>(top - ride.motion.ticks.begin())) < top->distance / 8);
}

TEST_CASE("A park that is cut off anywhere is refused, with the chunk and the offset") {
  const std::string whole = twoCoasters();
  for (std::size_t size = 0; size < whole.size(); ++size)
    REQUIRE_THROWS_WITH(parseTrace(whole.substr(0, size), "a.nl2park"),
                        mentions("a.nl2park: chunk ") && mentions(" at offset "));
}

TEST_CASE("No size, count or number in a park is trusted") {
  const std::string whole =
      park::of(park::coaster(u"A", park::track(park::straight(100), park::roll(5, 30))));
  const auto with = [&](std::size_t at, const std::string& bytes) {
    return parseTrace(std::string(whole).replace(at, bytes.size(), bytes), "a.nl2park");
  };
  const std::size_t track = whole.find("CUTK");
  const std::string place = "chunk CUTK at offset " + std::to_string(track);
  CHECK_THROWS_WITH(with(track + 4, "\xff\xff\xff\xff"), mentions(place) && mentions("4294967295"));
  CHECK_THROWS_WITH(with(track + 80, "\x7f\xff\xff\xff"), mentions(place) && mentions("vertices"));
  CHECK_THROWS_WITH(with(track + 84, "\x7f\xf8"), mentions(place) && mentions("nan"));
  CHECK_THROWS_WITH(with(whole.find("ROLL") + 8, "\x7e"),
                    mentions("chunk ROLL") && mentions("a place"));
  CHECK_THROWS_WITH(with(8, "\x03"), mentions("chunk NL2P") && mentions("newer"));
  CHECK_THROWS_WITH(with(0, "PK"), mentions("no NoLimits 2 park"));

  Random random(5);
  int refused = 0;
  for (int trial = 0; trial < 400; ++trial) {
    try {
      const Trace trace = with(random.below(static_cast<int>(whole.size())),
                               {static_cast<char>(random.below(256))});
      REQUIRE(std::isfinite(Curve(trace.shape).length() + trace.ups.back().y));
    } catch (const FileError&) {
      ++refused;
    }
  }
  CHECK(refused > 10);
}

TEST_CASE("Venom's park gives what NoLimits itself exported") {
  const auto file = test::sampleTrack("nl2park/venom.nl2park");
  const auto table = test::sampleTrack("nl2csv/venom.csv");
  if (!file || !table) return;
  const std::vector<Frame> read =
      framesOf(parseTrace(readTraceFile(*file), *file), {FrameMode::Authored, 300});
  const Trace exported = parseTrace(readTraceFile(*table), *table);
  const std::vector<Vec3>& points = exported.shape.points;
  std::vector<double> misses;
  double turned = 0;
  for (const Frame& frame : read) {
    const auto about = points.begin() + std::ssize(points) * std::ssize(misses) / std::ssize(read);
    const auto nearest = std::min_element(
        about - std::min<std::ptrdiff_t>(100, about - points.begin()),
        about + std::min<std::ptrdiff_t>(100, points.end() - about), [&](auto& a, auto& b) {
          return glm::distance(a, frame.position) < glm::distance(b, frame.position);
        });
    misses.push_back(glm::distance(*nearest, frame.position));
    turned += test::degreesBetween(frame.up, exported.ups[nearest - points.begin()]) / 300;
  }
  std::sort(misses.begin(), misses.end());
  CHECK(misses[150] < 0.05);
  CHECK(turned < 1);
}

TEST_CASE("Real coasters become fair rides that are full, and invert where they were meant to") {
  const auto [name, inversions] =
      GENERATE(table<const char*, int>({{"nl2park/venom.nl2park", 3},
                                        {"nl2park/hybris.nl2park", 0},
                                        {"nl2park/hydra.nl2park", 7},
                                        {"nl2csv/two_arrows.csv", 7},
                                        {"obj/roller_coaster_1.obj", 1}}));
  const auto file = test::sampleTrack(name);
  if (!file) return;
  const Report report = check(loadRide(*file).ride);
  CAPTURE(name);
  CHECK(report.ok());
  CHECK(report.figures.coverage >= 0.67);
  CHECK(report.figures.inversions == inversions);
  CHECK(report.figures.rings >= 15);
}

}  // namespace heartline
