// Courses and tools that several tests share.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/proof/finding.hpp"
#include "heartline/sim/chart.hpp"

namespace heartline::test {

std::filesystem::path sourceFolder();
/// A file under it.
std::string sourceFile(const std::string& name);
Ride referenceCircuit();
Ride firstDrop();

/// Level, 5 m up, and ridden at a steady speed.
Course straightCourse(double length, double speed, std::vector<CourseObject> objects = {});

/// Of 200 m of that straight, at 20 m/s.
Chart chartWith(std::vector<CourseObject> objects);

/// That straight under rules 2, at 20 m/s: a metre is 6 ticks.
Course jumpCourse(double length, std::vector<CourseObject> objects = {});

/// A run-up, a round loop that comes out `sidestep` metres to the side, and a run-out.
Course loopCourse(double radius, double sidestep);

/// A hill whose top has that radius.
Course crestCourse(double radius, double speed);

/// Points `shape(t)` for t from 0 to 1, ridden with no losses from that speed.
Course courseAlong(const std::function<Vec3(double)>& shape, int points, double speed);

/// A table of points that is within the limit on length until it is closed.
std::string ringJustUnderTheLimit();

/// A file among other people's sample tracks, which not every checkout has beside it. Without
/// it the test is reported as skipped.
std::optional<std::string> sampleTrack(const std::string& name);

double degreesBetween(const Vec3& a, const Vec3& b);

Ride inMode(Ride ride, FrameMode mode);

/// The largest departure of any frame from a finite, right-handed, orthonormal basis.
double basisError(const Frame& frame);

std::vector<std::string> kindsOf(const Findings& findings);

/// The rows of numbers under a table's header.
std::vector<std::vector<double>> rowsOf(const std::string& table);

/// A folder that is removed with this object. Its name has spaces and Greek letters.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& folder() const { return folder_; }
  std::string path(const std::string& name) const {
    return (folder_ / name).make_preferred().string();
  }
  std::string write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path folder_;
};

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// Runs a built program with no display, from a scratch folder. `environment` is NAME=VALUE words.
Ran runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment = {});

/// A second name for the file: a symbolic link, or on Windows a hard one.
void link(const std::filesystem::path& file, const std::filesystem::path& name);

/// Of a process that has ended.
int idOfEndedProcess();

/// How often this thread has called `new`.
int allocations();
/// A measure of work done, which no other load on the machine can change.
long allocationsInAllThreads();

}  // namespace heartline::test
