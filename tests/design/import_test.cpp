#include "heartline/design/import.hpp"

#include "heartline/files/rides.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/rideable.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

Trace traceAlong(const std::function<Vec3(double)>& shape, int points) {
  return {"trace", test::courseAlong(shape, points, 0).shape};
}

bool has(const Imported& imported, SectionKind kind) {
  const std::vector<Section>& sections = imported.ride.course.sections;
  return std::any_of(sections.begin(), sections.end(), [&](auto& s) { return s.kind == kind; });
}

/// Its two passes cross `clearance` apart.
Trace figureEight(double clearance) {
  return traceAlong(
      [=](double t) {
        return Vec3{80 * std::cos(2 * pi * t), 9 + clearance / 2 * std::sin(2 * pi * t),
                    35 * std::sin(4 * pi * t)};
      },
      201);
}

double meanError(const std::vector<Frame>& a, const std::vector<Frame>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += test::degreesBetween(a[i].up, b[i].up);
  return sum / static_cast<double>(a.size());
}

}  // namespace

TEST_CASE("An import bridges its gap, gets a lift and a brake, and stands above the ground") {
  const Imported imported = importTrace(traceAlong(
      [](double t) {
        const double turn = 2 * pi * 0.97 * t;
        return Vec3{90 * std::cos(turn), -20 + 30 * std::exp(-30 * (t - 0.4) * (t - 0.4)),
                    90 * std::sin(turn)};
      },
      300));
  CHECK(imported.problems.empty());
  CHECK(imported.ride.curve.closed());
  CHECK(has(imported, SectionKind::Lift));
  CHECK(has(imported, SectionKind::Brake));
  CHECK_THAT(imported.notes.at(0), mentions("Bridged the gap of 1"));
  CHECK_THAT(imported.notes.at(1), mentions("Raised"));
  CHECK(parseCourse(courseText(imported.ride.course), "a.toml").ride.course ==
        imported.ride.course);
}

TEST_CASE("A loop after a level run gets a launch") {
  const Imported imported = importTrace({"loop", test::loopCourse(14, 8).shape});
  CHECK(imported.problems.empty());
  CHECK(has(imported, SectionKind::Launch));
  CHECK(frameAt(imported.ride.track, imported.ride.curve.length() / 2).up.y < -0.9);
}

TEST_CASE("Track that passes close to itself is narrowed or eased apart, not scaled") {
  for (const Trace& trace : {Trace{"loop", test::loopCourse(14, 2.5).shape}, figureEight(0)}) {
    const Imported imported = importTrace(trace);
    CHECK(imported.problems.empty());
    CHECK(imported.ride.curve.length() == Approx(Curve(trace.shape).length()).epsilon(0.005));
  }
  CHECK(has(importTrace({"loop", test::loopCourse(14, 2.5).shape}), SectionKind::Narrow));
  CHECK_FALSE(has(importTrace(figureEight(7)), SectionKind::Narrow));
}

TEST_CASE("A sharp corner is rounded off, and the track keeps its size") {
  const Trace corner = traceAlong(
      [](double t) {
        return Vec3{200 * std::min(t, 0.5), 5, 200 * std::max(t - 0.5, 0.0)};
      },
      201);
  const Imported imported = importTrace(corner);
  CHECK(imported.problems.empty());
  CHECK_THAT(imported.notes.at(0), mentions("Rounded off"));
  CHECK(imported.ride.curve.length() == near(200, 4));
}

TEST_CASE("A track that doubles back along itself is refused, with the place") {
  const test::Scratch scratch;
  const std::string file = scratch.write("back.csv", "0,5,0\n100,5,0\n200,5,0\n100,5,0\n50,5,0\n");
  const test::Ran ran =
      test::runProgram("heartline-tool", {"import", file, "-o", scratch.path("a.toml")});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, mentions("cannot be made rideable") && mentions(" m along"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("a.toml")));
}

TEST_CASE("A heap of track is refused as it lies, with no attempt to ease it apart") {
  Trace heap{"heap"};
  for (int i = 0; i < 400; ++i)
    heap.shape.points.emplace_back(20 * std::cos(i / 2.0), 5 + i / 1e3, 20 * std::sin(i / 2.0));
  const Imported imported = importTrace(heap);
  CHECK(std::any_of(imported.problems.begin(), imported.problems.end(),
                    [](const Finding& problem) { return problem.kind == "overlap"; }));
  for (const std::string& note : imported.notes) CHECK_THAT(note, !mentions("Eased"));
}

TEST_CASE("Real coasters ride in both modes, and rider frames come near their designers'") {
  const auto [name, mostError] = GENERATE(
      table<const char*, double>({{"nl2csv/two_arrows.csv", 9}, {"nl2csv/venom.csv", 17}}));
  const auto file = test::sampleTrack(name);
  if (!file) return;
  const Trace trace = parseTrace(readFile(*file), *file);
  const Trace bare{"", trace.shape};
  const std::vector<Frame> guessed = framesOf(bare, {FrameMode::Rider, 1000});
  CHECK(meanError(guessed, framesOf(trace, {FrameMode::Authored, 1000})) < mostError);

  Trace sparse;
  const Curve curve(trace.shape);
  for (const CurvePoint& point : sampleCurve(curve, sampleCountFor(curve, 2)).points)
    sparse.shape.points.push_back(point.position);
  CHECK(meanError(guessed, framesOf(sparse, {FrameMode::Rider, 1000})) < 2);
  CHECK(importTrace(trace).problems.empty());
  CHECK(importTrace(bare).problems.empty());
}

TEST_CASE("Over four real coasters rider-2 errs by 6.5 degrees at the most") {
  double sum = 0;
  for (const char* name : {"nl2csv/two_arrows.csv", "nl2csv/venom.csv", "nl2park/hybris.nl2park",
                           "nl2park/hydra.nl2park"}) {
    const auto file = test::sampleTrack(name);
    if (!file) return;
    sum += bankingErrorOf(parseTrace(readTraceFile(*file), *file), FrameMode::Rider2);
  }
  CHECK(sum / 4 <= 6.5);
}

TEST_CASE("The rider mode that a refusal advises does help") {
  Trace flipping = traceAlong([](double t) { return Vec3{300 * t, 25 - 20 * t, 0}; }, 300);
  for (int i = 0; i < 300; ++i) flipping.ups.emplace_back(0, i % 40 < 20 ? 1 : -1, 0);
  CHECK_THAT(importTrace(flipping).problems.at(0).message, mentions("rider"));
  for (const FrameMode mode : {FrameMode::Rider, FrameMode::Rider2}) {
    const Imported imported = importTrace(flipping, mode);
    CHECK(imported.problems.empty());
    CHECK(imported.ride.course.frames.mode == mode);
  }
}

TEST_CASE("A helix that no hazard can stand in gets rings, and a warning if it pulls too hard") {
  const Imported imported = importTrace(traceAlong(
      [](double t) {
        return Vec3{16 * std::cos(12 * pi * t), 90 - 85 * t, 16 * std::sin(12 * pi * t)};
      },
      300));
  REQUIRE(imported.problems.empty());
  CHECK(imported.ride.course.frames.mode == FrameMode::Rider2);
  CHECK(countOf(chartOf(imported.ride), ObjectKind::Ring) >= 6);
  CHECK_THAT(imported.notes.back(), mentions("Warning: it passes the force limits"));
}
