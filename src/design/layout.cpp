#include "layout.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/sim/tuning.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

constexpr Physics usual;
constexpr double slowest = 10;
constexpr double clearance = 8;
constexpr double margin = 0.35;  // g, for what this estimate leaves out.

Vec3 middleOf(const Stretch& stretch, std::size_t i) {
  return stretch.points[i] + stretch.ups[i];
}

FeltForce feltAt(const Vec3& before, const Vec3& here, const Vec3& after, const Vec3& up,
                 double squaredSpeed) {
  const Vec3 bend = (glm::normalize(after - here) - glm::normalize(here - before)) * 2.0 /
                    glm::distance(before, after);
  const Vec3 felt = squaredSpeed / usual.gravity * bend + worldUp;
  const Frame frame = frameFrom({here, glm::normalize(after - before)}, up);
  return {glm::dot(felt, frame.up), -glm::dot(felt, frame.right)};
}

bool comfortable(const FeltForce& felt, const Wish& wish) {
  return felt.normal > std::max(leastNormal + margin, wish.least) &&
         felt.normal < mostNormal - margin && std::abs(felt.lateral) < mostLateral - margin;
}

}  // namespace

void Layout::reserve(const Vec3& from, const Vec3& to) {
  const int steps = static_cast<int>(glm::distance(from, to) / spacing);
  for (int i = 0; i <= steps; ++i)
    reserved_.push_back(glm::mix(from, to, 1.0 * i / steps) + worldUp);
}

bool Layout::add(Element element, const Wish& wish) {
  for (double* figure :
       {&element.length, &element.height, &element.turn, &element.bank, &element.speed}) {
    if (finish_ == Finish::ForPieces) *figure = roundedTo(*figure, 10);
  }
  const Stretch stretch = shapeOf(element, end_, spacing);
  const std::vector<Vec3>& p = stretch.points;
  const std::optional<SectionKind> drive = driveOf(element.kind);
  double squared = speed_ * speed_;
  double seconds = 0;
  const double lacking = drive == SectionKind::Lift ? std::max(0.0, element.speed - speed_) : 0;
  double clock = clock_ + lacking * lacking / (2 * chainPull * (speed_ + lacking) + 1e-9);
  Wish given;
  for (std::size_t i = 0; i < p.size(); ++i) {
    const Vec3& before = i == 0 ? end_.position : p[i - 1];
    const double step = glm::distance(before, p[i]);
    const double entry = std::sqrt(squared);
    squared = coastOver(usual, step, p[i].y - before.y).after(squared);
    const double share = static_cast<double>(i + 1) / static_cast<double>(p.size());
    if (drive) squared = drivenSquared({*drive, 0, 0, element.speed}, squared, speed_, share);
    if ((element.speed == 0 && squared < slowest * slowest) || p[i].y < floorHeight - 0.01)
      return false;
    seconds += step / std::sqrt(squared);
    clock += 2 * step / (entry + std::sqrt(squared));
    if (i + 1 == p.size()) break;
    const FeltForce felt = feltAt(before, p[i], p[i + 1], stretch.ups[i], squared);
    if (!comfortable(felt, wish)) return false;
    given.peak = std::max(given.peak, felt.normal);
    if (felt.normal < rules2::crestForce) given.airtime += step / std::sqrt(squared);
  }
  if (given.peak < wish.peak || given.airtime < wish.airtime || !clears(stretch)) return false;
  for (std::size_t i = 0; i < p.size(); ++i) taken_.push_back(middleOf(stretch, i));
  elements_.push_back(element);
  end_ = stretch.end;
  speed_ = std::sqrt(squared);
  seconds_ += seconds;
  clock_ = clock;
  return true;
}

bool Layout::clears(const Stretch& stretch) const {
  constexpr std::ptrdiff_t neighbours = 6;
  // On a long track, most is too far off to be tried against every point.
  const Vec3 centre = stretch.points[stretch.points.size() / 2];
  const double reach = stretch.length / 2 + 3 * clearance;
  std::vector<Vec3> around;
  std::copy_if(taken_.begin(), taken_.end() - std::min(neighbours, std::ssize(taken_)),
               std::back_inserter(around), [&](const Vec3& other) {
                 return glm::dot(other - centre, other - centre) < reach * reach;
               });
  for (std::size_t i = 0; i < stretch.points.size(); ++i) {
    const Vec3 middle = middleOf(stretch, i);
    const auto near = [&](const Vec3& other) {
      return glm::dot(other - middle, other - middle) < clearance * clearance;
    };
    if (std::any_of(around.begin(), around.end(), near)) return false;
    if (!taken_.empty() && std::any_of(reserved_.begin(), reserved_.end(), near)) return false;
  }
  return true;
}

}  // namespace heartline
