#include "support/support.hpp"

#include <cmath>
#include <cstdlib>
#include <random>
#include <sstream>

#include <fmt/format.h>

#include "heartline/files/rides.hpp"
#include "heartline/platform/disk.hpp"

namespace heartline::test {

std::filesystem::path sourceFolder() {
  return std::filesystem::absolute(HEARTLINE_SOURCE);
}

Ride referenceCircuit() {
  return loadRide(sourceFile("tests/data/circuit.toml")).ride;
}

Ride firstDrop() {
  return loadRide(firstRideId).ride;
}

Course straightCourse(double length, double speed, std::vector<CourseObject> objects) {
  Course course;
  course.shape = {CurveKind::Line, false, {{0, 5, 0}, {length, 5, 0}}};
  course.physics = {.friction = 0, .drag = 0, .startSpeed = speed};
  course.objects = std::move(objects);
  return course;
}

Chart chartWith(std::vector<CourseObject> objects) {
  return chartOf(bake(straightCourse(200, 20, std::move(objects))));
}

Course jumpCourse(double length, std::vector<CourseObject> objects) {
  Course course = straightCourse(length, 20, std::move(objects));
  course.rules = 2;
  return course;
}

Course loopCourse(double radius, double sidestep) {
  Course course;
  std::vector<Vec3>& points = course.shape.points;
  for (int i = 6; i > 0; --i) points.emplace_back(-radius * i / 2, 2, 0);
  constexpr int steps = 16;
  for (int i = 0; i <= steps; ++i) {
    const double share = 1.0 * i / steps;
    points.emplace_back(radius * std::sin(2 * pi * share),
                        2 + radius * (1 - std::cos(2 * pi * share)),
                        sidestep * glm::smoothstep(0.0, 1.0, share));
  }
  for (int i = 1; i <= 6; ++i) points.emplace_back(radius * i / 2, 2, sidestep);
  course.physics.startSpeed = std::sqrt(6 * course.physics.gravity * radius);
  return course;
}

Course crestCourse(double radius, double speed) {
  Course course;
  // A bell curve, whose radius at the top is width^2 / height.
  const double width = 0.8 * radius;
  const double height = width * width / radius;
  for (int i = -24; i <= 24; ++i) {
    const double x = i / 6.0;
    course.shape.points.emplace_back(width * x, 2 + height * std::exp(-x * x / 2), 0);
  }
  course.physics = {.friction = 0, .drag = 0};
  course.physics.startSpeed = std::sqrt(speed * speed + 2 * course.physics.gravity * height);
  return course;
}

Course courseAlong(const std::function<Vec3(double)>& shape, int points, double speed) {
  Course course;
  for (int i = 0; i < points; ++i) course.shape.points.push_back(shape(i / (points - 1.0)));
  course.physics = {.friction = 0, .drag = 0, .startSpeed = speed};
  return course;
}

std::string ringJustUnderTheLimit() {
  constexpr int points = 2500;
  std::string table = "x,y,z\n";
  for (int i = 0; i < points; ++i)
    table += fmt::format("{:.1f},10,{:.1f}\n", 7959 * std::cos(2 * pi * i / points),
                         7959 * std::sin(2 * pi * i / points));
  return table;
}

std::string sourceFile(const std::string& name) {
  return (sourceFolder() / name).string();
}

std::optional<std::string> sampleTrack(const std::string& name) {
  std::string file = sourceFile("../shared/data/tracks/" + name);
  if (std::filesystem::exists(file)) return file;
  fmt::print("skipped: the sample tracks are absent\n");  // CTest looks for the first word.
  return std::nullopt;
}

double degreesBetween(const Vec3& a, const Vec3& b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

Ride inMode(Ride ride, FrameMode mode) {
  FrameSettings frames = ride.course.frames;
  frames.mode = mode;
  reframe(ride, frames);
  return ride;
}

double basisError(const Frame& frame) {
  const double error = std::abs(glm::length(frame.forward) - 1) +
                       std::abs(glm::length(frame.up) - 1) +
                       std::abs(glm::dot(frame.forward, frame.up)) +
                       glm::distance(glm::cross(frame.forward, frame.up), frame.right);
  return std::isfinite(error + glm::length(frame.position)) ? error : HUGE_VAL;
}

std::vector<std::string> kindsOf(const Findings& findings) {
  std::vector<std::string> kinds;
  for (const Finding& found : findings) {
    if (std::find(kinds.begin(), kinds.end(), found.kind) == kinds.end())
      kinds.push_back(found.kind);
  }
  return kinds;
}

std::vector<std::vector<double>> rowsOf(const std::string& table) {
  std::istringstream lines(table.substr(table.find('\n') + 1));
  std::vector<std::vector<double>> rows;
  for (std::string line; std::getline(lines, line);) {
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream cells(line);
    rows.emplace_back();
    for (double cell = 0; cells >> cell;) rows.back().push_back(cell);
  }
  return rows;
}

Scratch::Scratch() {
  std::random_device device;
  do {
    folder_ =
        std::filesystem::temp_directory_path() / fmt::format("heartline δοκιμή {:x}", device());
  } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) const {
  writeFile(path(name), text);
  return path(name);
}

}  // namespace heartline::test
