// Generator 1. Shared seeds and past Dailies depend on it, so what it gives never changes.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/course/random.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/track/measures.hpp"
#include "layout.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

using enum ElementKind;

constexpr double gravity = Physics{}.gravity;
constexpr double dodgeBank = 40;  // Degrees: a turn that may still hold hazards.
constexpr double brakeRun = 46;
constexpr int parks = 4;  // The first themes. One added later must not change what a seed gives.

/// Lays out one coaster. Each part draws sizes that suit the speed, and draws again if the layout
/// refuses them. Two draws never share an expression, whose order would be the compiler's choice.
class Builder {
 public:
  Builder(Random& random, int difficulty, Layout layout)
      : random_(random), layout_(std::move(layout)), topSpeed_(25 + difficulty) {}

  const Layout& layout() const { return layout_; }

  bool opening() {
    const double climb = random_.between(0.75, 1) * (topSpeed_ * topSpeed_ - 150) / (2 * gravity) +
                         Layout::floorHeight - height();
    const bool launched = random_.chance(0.4);
    const bool raised =
        launched ? layout_.add({Launch, 38, 0, 0, 0, std::sqrt(2 * gravity * climb + 330)}) &&
                       layout_.add({Straight, 30}) && draw([&] {
                         return Element{Straight, climb * random_.between(4, 5.5), climb};
                       })
                 : layout_.add({Launch, 16, 0, 0, 0, 16}) &&
                       layout_.add({Lift, climb * random_.between(3.2, 4.2), climb, 0, 0, 16});
    if (raised && random_.chance(0.7)) sweep(random_.between(22, 34));
    return raised && drop();
  }

  /// Spectacle, with track to dodge on in between, until about that time.
  bool body(double seconds) {
    std::array features{Loop, Corkscrew, Immelmann, Helix, Hill, Hill, Roll, Turn};
    for (int i = std::ssize(features) - 1; i > 0; --i)
      std::swap(features.at(i), features.at(random_.below(i + 1)));
    int built = 0;
    for (const ElementKind kind : features) {
      if (layout_.seconds() > seconds) break;
      const double needs = kind == Loop || kind == Immelmann || kind == Roll ? 24 : 19;
      if (layout_.speed() < needs && height() > 12) drop();
      if (layout_.speed() < needs && !boost()) return false;
      built += feature(kind) ? 1 : 0;
      if (!sweep(layout_.speed() * random_.between(1.7, 2.8))) return false;
      if (random_.chance(0.45)) run();
    }
    return built >= 3;
  }

  bool homeRun() {
    const Joint home{layout_.start().position - Vec3{brakeRun, 0, 0}};
    for (int attempt = 0; attempt < 3; ++attempt) {
      if (layout_.speed() < 18) boost();
      const double radius = layout_.speed() * random_.between(1.4, 2);
      for (const std::vector<Element>& way :
           waysBetween(layout_.end(), home, radius, layout_.speed(), dodgeBank)) {
        Layout closed = layout_;
        closed.dropReservations();
        if (way[1].length > 260 || !std::all_of(way.begin(), way.end(),
                                                [&](auto& element) { return closed.add(element); }))
          continue;
        layout_ = std::move(closed);
        return true;
      }
      if (!sweep(radius)) break;
    }
    return false;
  }

  bool portal() {
    return layout_.add(
               {layout_.speed() < portalSpeed ? Launch : Brake, 36, 0, 0, 0, portalSpeed}) &&
           layout_.add({Lift, portalLength, 0, 0, 0, portalSpeed});
  }

  bool boost() {
    return draw([&] {
      return Element{Launch, random_.between(45, 70), 0, 0, 0, topSpeed_ - random_.between(0, 3)};
    });
  }

 private:
  template <typename Draw>
  bool draw(Draw element) {
    for (int attempt = 0; attempt < 14; ++attempt) {
      if (layout_.add(element())) return true;
    }
    return false;
  }

  double height() const { return layout_.end().position.y; }
  /// The height that the cart could climb.
  double head() const { return layout_.speed() * layout_.speed() / (2 * gravity); }
  double hand() { return random_.chance(0.5) ? -1 : 1; }

  /// Mostly towards the station once the track has strayed, which keeps a layout compact.
  double homewardHand() {
    const Vec3 home = layout_.start().position - layout_.end().position;
    const double toRight =
        home.z * portable::cos(layout_.end().heading) - home.x * portable::sin(layout_.end().heading);
    return glm::length(home) > 90 && random_.chance(0.88) ? std::copysign(1, toRight) : hand();
  }

  double anyRise(double most) {
    return std::max(
        Layout::floorHeight - height(),
        random_.between(height() > 12 ? -most : -most / 2, std::min(most, head() - 16)));
  }

  bool drop() {
    return draw([&] {
      const double depth = height() - Layout::floorHeight - random_.between(0, 2.5);
      return Element{Drop, 22 + depth * random_.between(2.1, 3.1), -depth};
    });
  }

  bool sweep(double radius) {
    return draw([&] {
      const double side = homewardHand();
      Element turn = turnOf(side * random_.between(55, 170), radius, layout_.speed(), dodgeBank);
      turn.height = anyRise(turn.length / 11);
      return turn;
    });
  }

  bool run() {
    return draw([&] {
      return Element{Straight, layout_.speed() * random_.between(2, 3.5), anyRise(6)};
    });
  }

  bool feature(ElementKind kind) {
    const bool built = draw([&] { return sized(kind); });
    // Camelbacks come in rows.
    if (built && kind == Hill && random_.chance(0.5)) draw([&] { return sized(kind); });
    return built;
  }

  Element sized(ElementKind kind) {
    const double speed = layout_.speed();
    switch (kind) {
      case Loop:
      case Immelmann: return {kind, 0, head() - random_.between(8.5, 13), hand()};
      case Corkscrew:
        return {kind, speed * random_.between(3.4, 4.2), random_.between(7, 11), hand()};
      case Hill:
        return {kind, speed * random_.between(3.6, 5.4), head() * random_.between(0.22, 0.5)};
      case Roll:
        return {kind, speed * random_.between(4.8, 5.8), head() * random_.between(0.4, 0.55),
                hand()};
      default: break;
    }
    const double side = homewardHand();
    const double degrees = kind == Helix ? random_.between(340, 450) : random_.between(150, 230);
    Element turn =
        turnOf(side * degrees, speed * speed / gravity / random_.between(1.9, 2.7), speed, 72);
    turn.kind = kind;
    turn.height = kind == Helix ? std::copysign(random_.between(9, 12), 13 - height()) : anyRise(8);
    return turn;
  }

  Random& random_;
  Layout layout_;
  double topSpeed_;
};

bool withinLimits(const Ride& ride) {
  return ride.motion.ending == Ending::Arrived &&
         std::all_of(ride.motion.ticks.begin(), ride.motion.ticks.end(),
                     [&](const CartState& cart) {
                       const FeltForce felt = feltForce(ride.track, cart, gravity);
                       return felt.normal >= leastNormal && felt.normal <= mostNormal &&
                              std::abs(felt.lateral) <= mostLateral;
                     });
}

/// The course with its objects, unless it falls short in any way.
std::optional<Ride> furnished(Course course, Random& random) {
  Ride ride = bake(std::move(course));
  if (!withinLimits(ride)) return std::nullopt;
  ride.course.objects = placeObjects(ride, random.next());
  Findings warnings = pacingWarnings(ride, figuresOf(ride));
  // A leg opens with a tunnel that has to be empty.
  if (!ride.curve.closed())
    std::erase_if(warnings, [](const Finding& found) { return found.kind.starts_with("late-"); });
  if (!warnings.empty() || !losesWithoutSkill(chartOf(ride)) || !check(ride).ok())
    return std::nullopt;
  return ride;
}

std::string nameFrom(Random& random) {
  constexpr std::array firsts{"Copper", "Wild",     "Silver",   "Midnight", "Thunder", "Crimson",
                              "Lucky",  "Iron",     "Velvet",   "Restless", "Golden",  "Howling",
                              "Paper",  "Electric", "Tumbling", "Sapphire"};
  constexpr std::array seconds{"Comet",   "Falcon",  "Serpent", "Ribbon",  "Otter",  "Cyclone",
                               "Arrow",   "Lantern", "Dragon",  "Swallow", "Rapids", "Kite",
                               "Mustang", "Spiral",  "Hornet",  "Express"};
  const char* first = firsts.at(random.below(firsts.size()));
  return fmt::format("{} {}", first, seconds.at(random.below(seconds.size())));
}

std::optional<Course> circuit(Random& random, int difficulty) {
  Layout empty({{0, random.between(5, 11), 0}}, 0);
  empty.reserve(empty.start().position - Vec3{brakeRun + 25, 0, 0},
                empty.start().position - Vec3{12, 0, 0});
  Builder builder(random, difficulty, empty);
  if (!builder.opening() || !builder.body(random.between(30, 44)) || !builder.homeRun() ||
      builder.layout().seconds() > 72)
    return std::nullopt;
  std::vector<Element> elements = builder.layout().elements();
  elements.push_back({Brake, brakeRun, 0, 0, 0, 9});
  Course course = courseOf(elements, empty.start(), FrameMode::Authored, true, Layout::spacing);
  course.physics.startSpeed = 0;
  return course;
}

std::optional<Course> legOf(Random& random, int difficulty) {
  Layout entry({{0, random.between(5, 9), 0}}, portalSpeed);
  entry.add({Lift, portalLength, 0, 0, 0, portalSpeed});
  Builder builder(random, difficulty, entry);
  if (!builder.boost() || !builder.body(random.between(24, 30)) || !builder.portal())
    return std::nullopt;
  Course course = courseOf(builder.layout().elements(), entry.start(), FrameMode::Authored, false,
                           Layout::spacing);
  course.physics.startSpeed = portalSpeed;
  // The portals coast at a held speed with no chain to be seen or heard.
  const double end = course.sections.back().from;
  course.sections.front().kind = course.sections.back().kind = SectionKind::Launch;
  course.sections.push_back({SectionKind::Tunnel, 0, portalLength});
  course.sections.push_back({SectionKind::Tunnel, end, end + 2 * portalLength});
  return course;
}

Ride firstGood(Random random, const Course& details,
               std::optional<Course> (*layOut)(Random&, int)) {
  for (;;) {
    std::optional<Course> course = layOut(random, details.difficulty);
    if (!course) continue;
    course->name = details.name;
    course->theme = details.theme;
    course->difficulty = details.difficulty;
    if (auto ride = furnished(std::move(*course), random)) return std::move(*ride);
  }
}

}  // namespace

Ride generateRide(std::uint64_t seed, int difficulty) {
  Random random = Random::at(difficulty, 0, Random(seed).next());
  const Course details{nameFrom(random), themeNames.at(random.below(parks)), difficulty};
  return firstGood(random, details, circuit);
}

Ride generateLeg(std::uint64_t seed, int leg) {
  const Course details{"Endless", themeNames.at((seed + leg) % parks),
                       std::min(hardest, 1 + (2 * leg + 1) / 3)};
  return firstGood(Random::at(0, 1 + leg, Random(seed).next()), details, legOf);
}

}  // namespace heartline
