// Each step looks at the time and the music, and adds an element or two. One that finds no room is
// taken back, with more of those before it each time.
#include "song_builder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include "builder.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/track/portable.hpp"

namespace heartline {
namespace {

using enum ElementKind;

class SongBuilder : public Builder {
 public:
  SongBuilder(Random& source, const SongPlan& plan, int difficulty)
      : Builder(source, 26 + 1.5 * difficulty), plan_(plan) {}

  std::optional<Course> build() {
    layout = Layout({{0, 7, 0}}, 0, Layout::Finish::ForPieces);
    if (!opening() || !body(plan_.seconds)) return std::nullopt;
    Course course;
    course.start = layout.start();
    course.frames.mode = FrameMode::Authored;
    course.physics.startSpeed = 0;
    course.pieces.reserve(layout.elements().size());
    for (const Element& element : layout.elements()) course.pieces.emplace_back().shape = element;
    return course;
  }

 private:
  static constexpr double chainSpeed = 16;
  static constexpr double tipOver = 1;  ///< Seconds from the top until a drop is felt.
  static constexpr double brakeSeconds = 2.5;

  bool opening() override { return layout.add({Launch, 18, 0, 0, 0, chainSpeed}); }

  bool body(double seconds) override {
    constexpr std::size_t remembered = 16;
    std::deque<Layout> steps{layout};
    double furthest = 0;
    for (int failures = 0; now() < seconds - 0.1;) {
      checkpoint(furthest / seconds);
      if (step(failures > 8 && random.chance(0.5))) {
        steps.push_back(layout);
        if (steps.size() > remembered) steps.pop_front();
        if (now() > furthest) std::tie(furthest, failures) = std::pair{now(), 0};
        continue;
      }
      if (++failures > 150) return false;
      for (int back = random.below(1 + failures / 3); back > 0 && steps.size() > 1; --back)
        steps.pop_back();
      layout = steps.back();
    }
    return true;
  }

  /// It moves on as the song does, so the track winds round it and seldom meets itself.
  Vec3 home() const override {
    const double radius = std::max(220.0, 1.1 * plan_.seconds);
    const double angle = 5.5 * now() / radius;
    return radius * Vec3{portable::sin(angle), 0, 1 - portable::cos(angle)};
  }

  double now() const { return layout.clock(); }
  ElementKind lastKind() const { return layout.elements().back().kind; }

  const Burst* nextBurst() const {
    const auto next = std::partition_point(plan_.bursts.begin(), plan_.bursts.end(),
                                           [&](auto& burst) { return burst.at < now(); });
    return next == plan_.bursts.end() ? nullptr : &*next;
  }

  double topFor(const Burst& burst) const {
    const double speed = topSpeed + (burst.climax ? 6 : std::lerp(-4, 0, burst.strength));
    return Layout::floorHeight + (speed * speed - chainSpeed * chainSpeed) / (2 * gravity);
  }

  /// Where what the music asks for keeps failing, a `plain` step gets on by the easiest means.
  bool step(bool plain) {
    const Burst* burst = nextBurst();
    // The last climb or the brakes must begin by then, and may begin a little sooner.
    const double rise = burst ? topFor(*burst) - height() : 0;
    const double deadline =
        burst ? burst->at - tipOver - std::max(2.5, rise / 11) : plan_.seconds - brakeSeconds;
    if (now() > deadline - (plain ? 4.5 : 2.5)) return burst ? climbAndDrop(*burst) : finish();
    if (plain && layout.speed() > 13) return turnFor(random.between(2, 4), -3, 1);
    const double calmUntil = std::min(plan_.quietUntil(now()), burst ? burst->at : plan_.seconds);
    const bool built = calmUntil > now() + 2 ? wander(calmUntil, deadline) : thrill(deadline);
    return built && now() < deadline + 0.3;
  }

  /// Adds the element at the length that ends it at that time.
  bool addUntil(Element element, double until) {
    element.length = (until - now()) * (layout.speed() + element.speed) / 2;
    for (int pass = 0; pass < 6; ++pass) {
      Layout tried = layout;
      if (element.length < 1.6 * std::abs(element.height) + 8 || !tried.add(element)) return false;
      const double late = tried.clock() - until;
      if (std::abs(late) < 0.01) {
        layout = std::move(tried);
        return true;
      }
      element.length -= late * element.length / (tried.clock() - now());
    }
    return false;
  }

  bool finish() { return addUntil({Brake, 0, 0, 0, 0, 9}, plan_.seconds); }

  bool climbAndDrop(const Burst& burst) {
    const double until = burst.at - tipOver;
    const double wanted = std::max(1.0, topFor(burst) - height());
    for (const double rise : {wanted, 0.85 * wanted, 0.7 * wanted, 0.5 * wanted}) {
      const double speed = std::clamp(2.3 * rise / (until - now()), chainSpeed, 23.0);
      if (addUntil({Lift, 0, rise, 0, 0, speed}, until))
        return plunge() && (!burst.climax || crown());
    }
    return false;
  }

  bool plunge() {
    const double depth = height() - Layout::floorHeight - 0.3;
    return draw([&] {
             return Element{Drop, 20 + depth * random.between(1.5, 2.4), -depth};
           }) ||
           drop();
  }

  /// The ride's biggest element, if the song leaves time for it.
  bool crown() {
    if (now() > plan_.seconds - brakeSeconds - 8) return true;
    const double speed = topSpeed + 5;  // A launch makes up for a climb that was cut short.
    if (layout.speed() < speed - 2 && !layout.add({Launch, 45, 0, 0, 0, speed})) return false;
    return draw([&] { return sized(Loop); });
  }

  /// Slowly upwards, by chain and by gentle turns; or down, if the song is dying away.
  bool wander(double until, double deadline) {
    const double seconds = std::min(random.between(3, 5), deadline - now());
    const Burst* burst = nextBurst();
    const double calm = until - now();
    const double left = std::max(
        0.0, topFor(burst && until > burst->at - 8 ? *burst : Burst{0, 1, false}) - height());
    const double share = std::min(left, std::max(4.0, left * seconds / calm));
    if (driveOf(lastKind()) == SectionKind::Lift && calm > 6)
      return turnFor(seconds, 0, std::min(share, 3.5));
    if (!burst && until > plan_.seconds - 1 && calm < 14) {
      const double fall = std::clamp(height() - 8, 0.0, 3 * seconds);
      return addUntil({Brake, 0, -fall, 0, 0, chainSpeed + 2}, now() + seconds);
    }
    // At the top with long to wait, it glides down to climb again.
    if (left < 4 && calm > 12) return turnFor(seconds + 2, -15, -9);
    const double surplus = head() - chainSpeed * chainSpeed / (2 * gravity);
    const double rise =
        std::min({left, 7 * seconds, std::max(std::min(surplus, 0.6 * left), 1.4 * share)});
    return addUntil({surplus > rise + 8 ? Brake : Lift, 0, rise, 0, 0, chainSpeed},
                    now() + seconds);
  }

  /// It ends higher by something between those two.
  bool turnFor(double seconds, double least, double most) {
    return draw([&] {
      const double side = homewardHand();
      const double degrees = seconds * random.between(14, 28);
      const double radius = 0.75 * layout.speed() * seconds / glm::radians(degrees);
      Element turn = turnOf(side * degrees, radius, layout.speed(), 40);
      turn.height = std::max(Layout::floorHeight + 0.1 - height(), random.between(least, most));
      return turn;
    });
  }

  bool thrill(double deadline) {
    const double left = deadline - now();
    const double intensity = plan_.meanBetween(now(), now() + 6);
    const double wanted = topSpeed - std::lerp(8, 2.5, intensity);
    if (height() > 14 && left > 5) return plunge();
    if (head() + height() - Layout::floorHeight < wanted * wanted / (2 * gravity) - 3)
      return boost();
    // There is track to dodge on between any two features. It swoops, so it is never dull.
    const bool afterFeature = lastKind() == Hill || lastKind() > Turn;
    if (left > 4.5 && !afterFeature && (feature(intensity) || feature(intensity))) return true;
    const double seconds = std::clamp(left - 1, 1.5, random.between(3.2, 5));
    const double swoop = 2.2 * seconds;
    return height() > 7 ? turnFor(seconds, -swoop, -swoop / 2) : turnFor(seconds, swoop / 3, swoop);
  }

  bool feature(double intensity) {
    constexpr std::array byIntensity{Hill, Helix, Hill, Corkscrew, Roll, Immelmann, Loop};
    const int known = intensity < 0.65 ? 4 : static_cast<int>(byIntensity.size());
    ElementKind kind = byIntensity.at(random.below(known));
    // Nothing rivals the crown, and nothing but a hill comes twice running.
    const auto& built = layout.elements();
    const auto last = std::find_if(built.rbegin(), built.rend(), [](const Element& element) {
      return element.kind == Hill || element.kind > Turn;
    });
    if ((isSizedByHeight(kind) && layout.speed() > topSpeed) ||
        (last != built.rend() && last->kind == kind))
      kind = Hill;
    if (kind != Hill) return draw([&] { return sized(kind); });
    const auto hill = [&] {
      const double top = head() * intensity * random.between(0.35, 0.62);
      return Element{Hill, layout.speed() * random.between(3.4, 5.6), top};
    };
    return draw(hill, {.airtime = intensity, .least = -0.7});
  }

  const SongPlan& plan_;
};

}  // namespace

std::optional<Course> trackForSong(const SongPlan& plan, int difficulty, Random& random) {
  return SongBuilder(random, plan, difficulty).build();
}

}  // namespace heartline
