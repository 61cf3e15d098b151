// Speed figures for docs/performance.md. Each is the best of several runs, on one core.
#include <algorithm>
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "heartline/design/drives.hpp"
#include "heartline/files/rides.hpp"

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
  for (const FrameMode mode : {FrameMode::Force, FrameMode::Rider}) {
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

}  // namespace
}  // namespace heartline

int main() try { heartline::benchmarkFrames(); } catch (const std::exception& error) {
  std::fprintf(stderr, "heartline-bench: %s\n", error.what());
  return 2;
}
