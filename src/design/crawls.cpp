// A real train spends a minute in its station and on its lift. A player would not wait.
#include <algorithm>

#include "heartline/design/drives.hpp"
#include "heartline/track/track.hpp"

namespace heartline {
namespace {

constexpr double crawlingSpeed = 6.5;
constexpr double shortestCrawl = 15;  // Metres.
constexpr double briskOnTheFlat = 9;
constexpr double briskUphill = 12;
constexpr double slowingLength = 8;

/// From where the cart slows to a crawl, to the last place where a drive holds it to one.
std::vector<Vec2> crawlsOf(const Motion& motion, std::span<const Section> drives) {
  std::vector<Vec2> crawls;
  const auto crawling = [](const CartState& cart) { return cart.velocity < crawlingSpeed; };
  const auto end = motion.ticks.end();
  for (auto first = std::find_if(motion.ticks.begin(), end, crawling); first != end;) {
    const auto next = std::find_if_not(first, end, crawling);
    Vec2 crawl{std::floor(first->distance)};
    for (auto cart = first; cart != next; ++cart) {
      const auto holds = [&](const Section& drive) {
        return drive.from <= cart->distance && cart->distance < drive.to &&
               cart->velocity < drive.speed + 0.05;
      };
      if (std::any_of(drives.begin(), drives.end(), holds)) crawl.y = std::ceil(cart->distance);
    }
    if (crawl.y - crawl.x >= shortestCrawl) crawls.push_back(crawl);
    first = std::find_if(next, end, crawling);
  }
  return crawls;
}

/// As fast as its tightest bend is comfortable unbanked.
double flatSpeedOver(const Curve& curve, double from, double to) {
  double bend = 1e-6;
  for (int metre = 0; from + metre + 2 <= to; ++metre)
    bend = std::max(
        bend,
        glm::distance(curve.at(from + metre).forward, curve.at(from + metre + 2).forward) / 2);
  return roundedTo(std::clamp(std::sqrt(12 / bend), crawlingSpeed, briskOnTheFlat), 10);
}

/// The last place from which the climb alone slows the cart from `speed` to `leaving`, if any.
std::optional<double> releaseOn(const Curve& curve, const Physics& physics, const Vec2& crawl,
                                double speed, double leaving) {
  double squared = leaving * leaving;
  for (int back = 1; back < 45 && crawl.y - back > crawl.x; ++back) {
    const double rise = curve.at(crawl.y - back + 0.5).forward.y;
    squared = std::max(leaving * leaving, coastOver(physics, 1, rise).before(squared));
    if (squared >= speed * speed) return crawl.y - back;
  }
  return std::nullopt;
}

std::vector<Section> briskDrives(const Curve& curve, const Physics& physics, const Vec2& crawl,
                                 double leaving) {
  const std::optional<double> release = releaseOn(curve, physics, crawl, briskUphill, leaving);
  if (!release) {
    const double speed = flatSpeedOver(curve, crawl.x, crawl.y);
    return {{SectionKind::Lift, crawl.x, crawl.y - slowingLength, speed},
            {SectionKind::Brake, crawl.y - slowingLength, crawl.y - 2, leaving + 0.5},
            {SectionKind::Lift, crawl.y - 2, crawl.y, leaving}};
  }
  double foot = *release;
  while (foot - 1 >= crawl.x && curve.at(foot - 1).forward.y > 0.15) foot -= 1;
  return {{SectionKind::Lift, crawl.x, foot, flatSpeedOver(curve, crawl.x, foot)},
          {SectionKind::Lift, foot, *release, briskUphill},
          {SectionKind::Lift, *release, crawl.y, leaving}};
}

}  // namespace

std::vector<Vec2> hurryCrawls(const Curve& curve, Drives& drives) {
  Physics physics = drives.physics;
  physics.startSpeed = drives.startSpeed;
  const Motion motion = simulate(curve, physics, drives.sections);
  std::vector<Vec2> crawls = crawlsOf(motion, drives.sections);
  for (const Vec2& crawl : crawls) {
    const bool comesHome = crawl.y >= curve.length() - 1;
    const double leaving =
        comesHome ? crawlingSpeed : roundedTo(speedAt(motion, crawl.y - 0.5), 10);
    std::vector<Section> kept = briskDrives(curve, physics, crawl, leaving);
    const double entering = kept.front().speed;
    if (crawl.x == 0) drives.startSpeed = entering;
    for (Section drive : drives.sections) {
      if (drive.to > crawl.y)
        kept.push_back({drive.kind, std::max(drive.from, crawl.y), drive.to, drive.speed});
      if (drive.from >= crawl.x) continue;
      if (drive.to >= crawl.x && drive.kind == SectionKind::Brake)
        drive.speed = std::max(drive.speed, entering);
      drive.to = std::min(drive.to, crawl.x);
      kept.push_back(drive);
    }
    for (Section& drive : kept)
      drive = {drive.kind, roundedTo(drive.from, 10), roundedTo(drive.to, 10),
               roundedTo(drive.speed, 10)};
    std::erase_if(kept, [](const Section& drive) { return drive.to <= drive.from; });
    std::sort(kept.begin(), kept.end(), [](auto& a, auto& b) { return a.from < b.from; });
    drives.sections = std::move(kept);
  }
  return crawls;
}

}  // namespace heartline
