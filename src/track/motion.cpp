#include "heartline/track/motion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "heartline/track/track.hpp"

namespace heartline {
namespace {

/// Euler's error in energy falls with the step. Eight keep it well under 0.5% of speed on a crest.
constexpr int substeps = 8;
constexpr double strongestDrive = 40;  // m/s^2
/// A brake that stops the cart at the very end of the track still counts as arriving.
constexpr double arrivalMargin = 0.05;

double coastingAcceleration(double velocity, double slope, const Physics& physics, double seconds) {
  const double gravity = -slope * physics.gravity;
  const double resistance = physics.friction * physics.gravity + physics.drag * velocity * velocity;
  // Far from rest, the result is known without waiting for a division.
  if (velocity > 2 * seconds * (resistance + std::abs(gravity))) return gravity - resistance;
  // Resistance can bring the cart to rest and hold it there, but never push it the other way.
  return gravity - std::clamp(velocity / seconds + gravity, -resistance, resistance);
}

/// A brake can only slow the cart, and the other drives can only push it.
double prevailing(const Section& drive, double coasting, double driven) {
  return drive.kind == SectionKind::Brake ? std::min(coasting, driven) : std::max(coasting, driven);
}

double drivenAcceleration(double coasting, const CartState& cart, const Section& drive,
                          double seconds) {
  if (drive.kind == SectionKind::Lift) {
    return prevailing(drive, coasting,
                      std::min((drive.speed - cart.velocity) / seconds, chainPull));
  }
  const double remaining = std::max({drive.to - cart.distance, cart.velocity * seconds, 1e-6});
  const double even =
      std::clamp((drive.speed * drive.speed - cart.velocity * cart.velocity) / (2 * remaining),
                 -strongestDrive, strongestDrive);
  return prevailing(drive, coasting, even);
}

/// Forward.y by distance, on a grid of its own: the frame settings never change a ride's timing.
class Slopes {
 public:
  explicit Slopes(const Curve& curve) {
    const int spans = std::max(64, static_cast<int>(curve.length() / 0.5));
    perMetre_ = spans / curve.length();
    for (int i = 0; i <= spans + 1; ++i) slopes_.push_back(curve.at(i / perMetre_).forward.y);
  }

  double at(double distance) const {
    const double place = std::min(distance * perMetre_, static_cast<double>(slopes_.size() - 2));
    const auto i = static_cast<std::ptrdiff_t>(place);
    return slopes_[i] + (place - static_cast<double>(i)) * (slopes_[i + 1] - slopes_[i]);
  }

 private:
  double perMetre_;
  std::vector<double> slopes_;
};

Ending endingAtRest(const CartState& cart, double slope, double length, const Physics& physics) {
  if (cart.distance >= length - arrivalMargin) return Ending::Arrived;
  return slope > physics.friction ? Ending::RolledBack : Ending::Stalled;
}

}  // namespace

std::optional<std::array<std::size_t, 2>> overlapAmong(std::span<const Section> sections) {
  std::vector<std::size_t> order(sections.size());
  std::iota(order.begin(), order.end(), 0);
  const auto key = [&](std::size_t i) { return std::pair{sections[i].sort(), sections[i].from}; };
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return key(a) < key(b); });
  for (std::size_t i = 1; i < order.size(); ++i) {
    const Section& before = sections[order[i - 1]];
    if (key(order[i]) < std::pair{before.sort(), before.to})
      return std::array{order[i - 1], order[i]};
  }
  return std::nullopt;
}

CartState advanceCart(const CartState& cart, double slope, const Physics& physics,
                      const Section* drive, double seconds) {
  double acceleration = coastingAcceleration(cart.velocity, slope, physics, seconds);
  if (drive) acceleration = drivenAcceleration(acceleration, cart, *drive, seconds);
  const double velocity = cart.velocity + acceleration * seconds;
  return {cart.distance + velocity * seconds, velocity, acceleration};
}

Coast coastOver(const Physics& physics, double length, double rise) {
  return {1 - 2 * physics.drag * length, 2 * physics.gravity * (rise + physics.friction * length)};
}

double drivenSquared(const Section& drive, double coasting, double entry, double share) {
  const double target = drive.speed * drive.speed;
  return prevailing(
      drive, coasting,
      drive.kind == SectionKind::Lift ? target : std::lerp(entry * entry, target, share));
}

Motion simulate(const Curve& curve, const Physics& physics, std::span<const Section> sections) {
  const Slopes slopes(curve);
  std::vector<Section> drives(sections.begin(), sections.end());
  std::erase_if(drives, [](const Section& section) { return !section.drives(); });
  std::sort(drives.begin(), drives.end(), [](auto& a, auto& b) { return a.from < b.from; });
  auto nextDrive = drives.begin();

  const auto substep = [&](const CartState& cart) {
    while (nextDrive != drives.end() && nextDrive->to <= cart.distance) ++nextDrive;
    const bool driven = nextDrive != drives.end() && nextDrive->from <= cart.distance;
    return advanceCart(cart, slopes.at(cart.distance), physics, driven ? &*nextDrive : nullptr,
                       secondsOf(1.0 / substeps));
  };

  CartState cart{0, physics.startSpeed, 0};
  cart.acceleration = substep(cart).acceleration;
  Motion motion{{cart}, Ending::Arrived};
  while (cart.distance < curve.length()) {
    if (motion.lastTick() == maxRideTicks) {
      motion.ending = Ending::TimedOut;
      break;
    }
    for (int i = 0; i < substeps; ++i) {
      const CartState next = substep(cart);
      if (next.velocity < 1e-9) {
        motion.ticks.push_back({cart.distance, 0, 0});
        motion.ending = endingAtRest(cart, slopes.at(cart.distance), curve.length(), physics);
        return motion;
      }
      cart = next;
    }
    motion.ticks.push_back(cart);
  }
  return motion;
}

CartState cartAt(const Motion& motion, double tick) {
  tick = std::clamp(tick, 0.0, static_cast<double>(motion.lastTick()));
  const auto whole = static_cast<int>(tick);
  const CartState& from = motion.ticks[whole];
  const CartState& to = motion.ticks[std::min(whole + 1, motion.lastTick())];
  const double share = tick - whole;
  return {std::lerp(from.distance, to.distance, share),
          std::lerp(from.velocity, to.velocity, share),
          std::lerp(from.acceleration, to.acceleration, share)};
}

int tickAt(const Motion& motion, double distance) {
  const auto first = std::partition_point(motion.ticks.begin(), motion.ticks.end() - 1,
                                          [&](auto& cart) { return cart.distance < distance; });
  return static_cast<int>(first - motion.ticks.begin());
}

double speedAt(const Motion& motion, double distance) {
  return motion.ticks[tickAt(motion, distance)].velocity;
}

}  // namespace heartline
