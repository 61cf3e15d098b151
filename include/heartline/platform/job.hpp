// The one way to do work off the thread that draws.
#pragma once

#include <cmath>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace heartline {

/// As a time to wait, in seconds.
inline constexpr double forEver = HUGE_VAL;

/// Unwinds a job whose result nobody wants any more.
struct Cancelled : std::exception {};

/// Long work calls this often. In a job that has been cancelled it throws Cancelled, and outside a
/// job it does nothing.
void checkpoint();
/// The same, and it tells how much of the current part of the job is done, from 0 to 1.
void checkpoint(double done);

/// While it lives, progress counts within that share of the enclosing part.
class JobPart {
 public:
  JobPart(double from, double to);
  JobPart(const JobPart&) = delete;
  JobPart& operator=(const JobPart&) = delete;
  ~JobPart();

 private:
  double outerFrom_;
  double outerSpan_;
};

/// Runs `work` on that many threads, this one among them, and returns when all have ended. Each is
/// told its number, from 0. Cancelling the caller's job cancels them too.
void inParallel(int threads, const std::function<void(int)>& work);
int coreCount();

/// Cancels every job and waits for it. A program does so before it returns from `main`, since a job
/// that was dropped may still be reading models and tables that are destroyed then.
void endAllJobs();

/// The part of a Job that does not depend on its result's type.
class Worker {
 public:
  struct State;

  explicit Worker(std::function<void()> work);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  bool ended(double patience) const;
  double progress() const;
  /// Waits, and throws what the work threw.
  void finish() const;

 private:
  std::shared_ptr<State> state_;
};

/// Work on a thread of its own. Destroying or replacing a job cancels it and does not wait, so the
/// work must own all that it reads.
template <typename Result>
class Job {
 public:
  Job() = default;
  explicit Job(std::function<Result()> work)
      : result_(std::make_shared<std::optional<Result>>()),
        worker_(std::make_unique<Worker>(
            [work = std::move(work), result = result_] { result->emplace(work()); })) {}

  /// From its start until its result is taken.
  bool pending() const { return worker_ != nullptr; }
  /// Whether `take` would return at once. It waits up to `patience` seconds for that.
  bool ready(double patience = 0) const { return pending() && worker_->ended(patience); }
  /// From 0 to 1. It never goes back.
  double progress() const { return pending() ? worker_->progress() : 0; }

  /// Of a pending job. It waits if need be, and throws what the work threw.
  Result take() {
    const Job taken = std::exchange(*this, {});
    taken.worker_->finish();
    return std::move(**taken.result_);
  }

 private:
  std::shared_ptr<std::optional<Result>> result_;
  std::unique_ptr<Worker> worker_;
};

}  // namespace heartline
