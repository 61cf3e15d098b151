#include "heartline/platform/job.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace heartline {

struct Worker::State {
  std::atomic<bool> cancelled = false;
  std::atomic<double> progress = 0;
  std::shared_future<void> end;
};

namespace {

/// The job that this thread works for, and the share of it that the current part stands for.
struct Shift {
  Worker::State* job = nullptr;
  double from = 0;
  double span = 1;
};
thread_local Shift shift;

void reach(double done) {
  if (shift.job == nullptr || shift.span == 0) return;
  shift.job->progress = std::max<double>(shift.job->progress, shift.from + shift.span * done);
}

/// Holds each job until its thread has ended, so that none outlives the program.
class Crew {
 public:
  Crew() = default;
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { dismiss(); }

  /// A job may start another as it stops, so the lock is not held meanwhile.
  void dismiss() {
    for (auto jobs = takeAll(); !jobs.empty(); jobs = takeAll()) {
      for (const auto& job : jobs) job->cancelled = true;
      for (const auto& job : jobs) job->end.wait();
    }
  }

  void add(std::shared_ptr<Worker::State> job) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(jobs_, [](const auto& old) {
      return old->end.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    jobs_.push_back(std::move(job));
  }

 private:
  std::vector<std::shared_ptr<Worker::State>> takeAll() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(jobs_, {});
  }

  std::mutex mutex_;
  std::vector<std::shared_ptr<Worker::State>> jobs_;
};

Crew& crew() {
  static Crew all;
  return all;
}

}  // namespace

void checkpoint() {
  if (shift.job != nullptr && shift.job->cancelled) throw Cancelled();
}

void checkpoint(double done) {
  reach(done);
  checkpoint();
}

JobPart::JobPart(double from, double to) : outerFrom_(shift.from), outerSpan_(shift.span) {
  shift.from += shift.span * from;
  shift.span *= to - from;
  reach(0);
}

JobPart::~JobPart() {
  reach(1);
  shift.from = outerFrom_;
  shift.span = outerSpan_;
}

void inParallel(int threads, const std::function<void(int)>& work) {
  std::vector<std::future<void>> others;  // Each waits for its thread as it goes.
  for (int number = 1; number < threads; ++number) {
    others.push_back(std::async(std::launch::async, [&work, number, job = shift.job] {
      shift = {job, 0, 0};  // Only the caller's thread reports progress.
      work(number);
    }));
  }
  work(0);
  for (std::future<void>& other : others) other.get();
}

void endAllJobs() {
  crew().dismiss();
}

int coreCount() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Worker::Worker(std::function<void()> work) : state_(std::make_shared<State>()) {
  Crew& all = crew();
  state_->end =
      std::async(std::launch::async, [job = state_.get(), work = std::move(work)]() mutable {
        shift = {job};
        std::exchange(work, {})();  // What it has captured goes as soon as it ends.
        reach(1);
      });
  all.add(state_);
}

Worker::~Worker() {
  state_->cancelled = true;
}

bool Worker::ended(double patience) const {
  if (patience == forEver) state_->end.wait();
  return state_->end.wait_for(std::chrono::duration<double>(std::min(patience, 3600.0))) ==
         std::future_status::ready;
}

double Worker::progress() const {
  return state_->progress;
}

void Worker::finish() const {
  state_->end.get();
}

}  // namespace heartline
