// Speed figures for docs/performance.md. Each is the best of several runs, on one core.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "banking.hpp"
#include "heartline/design/draft.hpp"
#include "heartline/design/drives.hpp"
#include "heartline/design/edit.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/design/laying.hpp"
#include "heartline/design/piece_edit.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/design/stretch_edit.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/scenery/park.hpp"
#include "heartline/studio/plots.hpp"

namespace heartline {
namespace {

template <typename Work>
double millisecondsFor(Work work, int runs) {
  using Clock = std::chrono::steady_clock;
  double best = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const Clock::time_point start = Clock::now();
    work();
    best = std::min(best, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  return best;
}

/// Hills and bends, the same all along, with a point every 10 m.
Ride rollingRide(int metres) {
  Course course;
  for (int x = 0; x <= metres * 9 / 10; x += 10)
    course.shape.points.emplace_back(x, 20 + 12 * std::cos(x / 25.0), 20 * std::sin(x / 40.0));
  course.sections = planDrives(Curve(course.shape)).sections;
  return bake(std::move(course));
}

void benchmarkFrames() {
  const Course circuit = loadRide(firstRideId).ride.course;
  fmt::print("curve and 800 force frames: {:.3f} ms\n",
             millisecondsFor([&] { buildTrack(Curve(circuit.shape), circuit.frames); }, 500));
  for (const FrameMode mode : {FrameMode::Force, FrameMode::Rider, FrameMode::Rider2}) {
    const auto cost = [&](const Ride& ride) {
      return millisecondsFor(
          [&] { buildTrack(Curve(ride.course.shape), {mode}, {.motion = &ride.motion}); }, 30);
    };
    const Ride usual = rollingRide(1200);
    const Ride longer = rollingRide(12'000);
    const double base = cost(usual);
    fmt::print("{} on {:.0f} m: {:.2f} ms; {:.1f} times that on {:.0f} m\n",
               nameOf(frameModes, mode), usual.curve.length(), base, cost(longer) / base,
               longer.curve.length());
  }
}

/// From the text of a course to its verdict.
void benchmarkCheck() {
  const auto cost = [](int metres) {
    Ride ride = rollingRide(metres);
    ride.course.objects = placeObjects(ride, 1);
    const std::string text = courseText(ride.course);
    return millisecondsFor([&] { check(parseCourse(text, "").ride); }, 5);
  };
  const double usual = cost(1200);
  fmt::print("reading and checking 1.2 km: {:.1f} ms; {:.1f} times that on 12 km\n", usual,
             cost(12'000) / usual);
}

/// Laps on one spot are the worst case for scenery, which must keep clear of every one.
void benchmarkHeap() {
  const auto cost = [](int laps) {
    Course course{.physics = {.friction = 0, .drag = 0, .startSpeed = 20}};
    for (int i = 0; i <= 8 * laps; ++i)
      course.shape.points.emplace_back(78 * std::cos(pi * i / 4), 10, 78 * std::sin(pi * i / 4));
    for (int i = 1; i < 12 * laps; ++i) course.objects.push_back({ObjectKind::Barrier, 40.0 * i});
    const Ride ride = bake(course);
    return millisecondsFor([&] { Park(ride, loadTheme("meadow"), Quality::High).prepare(); }, 2);
  };
  const double few = cost(10);
  fmt::print("a park round 10 laps on one spot: {:.0f} ms; {:.1f} times that round 100\n", few,
             cost(100) / few);
}

/// 40 pieces, half of them of forces, and a way home. It is filled with objects.
Course longRideOfPieces() {
  Course course = pieceTemplate(Template::Blank);
  course.pieces.clear();
  for (int lap = 0; lap < 5; ++lap) {
    using enum ElementKind;
    for (const PieceShape& shape : std::initializer_list<PieceShape>{
             Element{Launch, 18, 0, 0, 0, 24}, forcesOf(ForceRecipe::AirtimeHill, 24),
             Element{Launch, 18, 0, 0, 0, 24}, forcesOf(ForceRecipe::ClothoidLoop, 24),
             Element{Turn, 44, 0, 62, 45}, forcesOf(ForceRecipe::ZeroGRoll, 22),
             Element{Straight, 4}, Forces{0.5}})
      course.pieces.emplace_back().shape = shape;
  }
  course.pieces.back().shape = WayHome{};
  course = laid(course);
  for (Piece& piece : course.pieces) {
    if (piece.trimmed) piece.shape = *piece.trimmed;  // As the studio does when one is added.
  }
  return refillStretch(bake(laid(course)), {0, maxTrackLength}, 1);
}

/// All that the studio works out again in one frame of a drag.
void benchmarkDrag(const char* what, Course course,
                   const std::function<Course(const Ride&, double by)>& drag) {
  Draft draft(std::move(course));
  Mesh mesh;
  const double cost = millisecondsFor(
      [&] {
        if (const auto refusal = draft.attempt(
                [&](const Ride& ride) { return drag(ride, 0.02 * (1 + draft.revision())); }))
          throw std::runtime_error(*refusal);
        objectsChartOf(draft.ride());
        for (const Measure measure : {Measure::Normal, Measure::Lateral, Measure::RollSpeed})
          plotOf(draft.ride(), measure);
        mesh.reset(Vec3{0});
        drawRibbon(Pen(mesh), draft.ride(), Measure::Normal, {});
        drawGrid(Pen(mesh), draft.ride());
      },
      30);
  fmt::print("one frame of a drag of {} on {:.0f} m: {:.1f} ms\n", what,
             draft.ride().curve.length(), cost);
}

void benchmarkDrags() {
  benchmarkDrag("a point", loadRide("clover-leaf").ride.course, [](const Ride& ride, double by) {
    return movePoint(ride, 100, ride.course.shape.points[100] + 5 * by * worldUp, 30);
  });
  // Gravity moves all the pieces, and each that ends flush is trimmed afresh.
  benchmarkDrag("gravity, over 40 pieces,", longRideOfPieces(), [](const Ride& ride, double by) {
    Course course = ride.course;
    course.physics.gravity += by;
    return course;
  });
  benchmarkDrag("a key, in the second of 40 pieces,", longRideOfPieces(),
                [](const Ride& ride, double by) {
                  Forces forces = std::get<Forces>(ride.course.pieces[1].shape);
                  forces.normal[1].y += by;
                  return changePiece(ride, 1, forces);
                });
}

/// Generates rides, times their check, and lets the bots ride each once.
bool survey(int generator, int difficulty, int seeds) {
  std::vector<double> making;
  std::vector<double> checking;  // For 90 s of ride.
  std::vector<double> greed;     // Par, over the perfect bot's score.
  int fair = 0;
  int finished = 0;
  double hits = 0;
  double hazardRate = 0;
  double moments = 0;
  double parCost = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    std::optional<Ride> ride;
    making.push_back(millisecondsFor([&] { ride = generateRide(seed, difficulty, generator); }, 1));
    Report report;
    checking.push_back(millisecondsFor([&] { report = check(*ride); }, 2) * 90 /
                       ride->motion.duration());
    const Chart chart = chartOf(*ride);
    fair += report.ok() && report.warnings.empty() && losesWithoutSkill(chart) ? 1 : 0;
    double par = 0;
    parCost += millisecondsFor([&] { par = static_cast<double>(parOf(chart)); }, 1) / seeds;
    greed.push_back(par / static_cast<double>(playThrough(chart, perfectInputs(chart)).score));
    const RunState end = playThrough(chart, humanInputs(*ride, chart, seed));
    finished += end.outcome == Outcome::Finished ? 1 : 0;
    hits += 1.0 * end.hits / seeds;
    hazardRate += report.figures.hazards / report.figures.duration / seeds;
    moments += 1.0 * report.figures.moments / seeds;
  }
  for (std::vector<double>* values : {&making, &checking, &greed})
    std::sort(values->begin(), values->end());
  fmt::print(
      "generator {}, difficulty {}: {}/{} fair, {:.2f} hazards a second, {:.1f} moments; made in "
      "{:.0f} ms (most {:.0f}); "
      "90 s checked in {:.0f} ms (most {:.0f}); par in {:.0f} ms, {:.2f} times perfect (least "
      "{:.2f}); human finished {}, with {:.2f} hits\n",
      generator, difficulty, fair, seeds, hazardRate, moments, making[seeds / 2], making.back(),
      checking[seeds / 2], checking.back(), parCost, greed[seeds / 2], greed.front(), finished,
      hits);
  return fair == seeds;
}

bool surveyAll(int seeds) {
  bool allFair = true;
  for (int generator = newestGenerator; generator >= 1; --generator) {
    for (int difficulty = 1; difficulty <= hardest; ++difficulty)
      allFair = survey(generator, difficulty, seeds) && allFair;
  }
  return allFair;
}

}  // namespace
}  // namespace heartline

/// Its argument is the number of seeds at each difficulty, or else `banking` and some tracks.
int main(int argc, char** argv) try {
  const bool onlyBanking = argc > 1 && std::string(argv[1]) == "banking";
  heartline::compareBanking(onlyBanking && argc > 2
                                ? std::vector<std::string>(argv + 2, argv + argc)
                                : heartline::shippedRideIds());
  if (onlyBanking) return 0;
  heartline::benchmarkFrames();
  heartline::benchmarkCheck();
  heartline::benchmarkHeap();
  heartline::benchmarkDrags();
  return heartline::surveyAll(argc > 1 ? std::max(1, std::stoi(argv[1])) : 20) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "heartline-bench: %s\n", error.what());
  return 2;
}
