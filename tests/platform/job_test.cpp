#include "heartline/platform/job.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "heartline/design/generate.hpp"
#include "heartline/design/import.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/scenery/park.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("A job gives its result once, or throws what its work threw") {
  Job<int> sum([] { return 2 + 2; });
  CHECK(sum.ready(forEver));
  CHECK(sum.progress() == 1);
  CHECK(sum.take() == 4);
  CHECK_FALSE(sum.pending());
  CHECK_THROWS_WITH(Job<int>([]() -> int { throw std::runtime_error("no"); }).take(), "no");
}

TEST_CASE("A job's progress counts within its parts, and never goes back") {
  std::promise<void> reached;
  std::promise<void> released;
  Job<int> job([&] {
    const JobPart second(0.5, 1);
    const JobPart itsFirstHalf(0, 0.5);
    checkpoint(0.5);
    checkpoint(0.1);
    reached.set_value();
    released.get_future().wait();
    return 0;
  });
  reached.get_future().wait();
  CHECK(job.progress() == 0.625);
  CHECK_FALSE(job.ready());
  released.set_value();
  job.take();
}

TEST_CASE("A job that was dropped has stopped by the time that a program ends") {
  const auto stopped = std::make_shared<std::atomic<bool>>(false);
  Job<int> job([stopped] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    *stopped = true;
    return 0;
  });
  job = {};
  endAllJobs();
  CHECK(*stopped);
}

TEST_CASE("Dropping a job does not wait for it, and stops each kind of slow work") {
  const Ride ride = test::firstDrop();
  const std::vector<std::function<void()>> kinds{
      [=] { check(ride); }, [] { generateRide(1, 1); },
      [=] {
        importTrace({"", ride.course.shape});
      },
      [=] { Park(ride, loadTheme("meadow"), Quality::Low).prepare(2); }};
  for (const std::function<void()>& work : kinds) {
    std::promise<void> dropped;
    const auto stopped = std::make_shared<std::promise<bool>>();
    std::future<bool> wasStopped = stopped->get_future();
    Job<int> job([work, stopped, signal = dropped.get_future().share()] {
      signal.wait();
      try {
        work();
        stopped->set_value(false);
      } catch (const Cancelled&) {
        stopped->set_value(true);
      }
      return 0;
    });
    job = {};
    dropped.set_value();
    CHECK(wasStopped.get());
  }
}

}  // namespace heartline
