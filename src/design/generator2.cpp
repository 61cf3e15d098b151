// Generator 2: rides for rules 2, with hills to fly over and valleys to tuck through.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "builder.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/proof/figures.hpp"
#include "heartline/sim/forces.hpp"

namespace heartline {
namespace {

using enum ElementKind;

class SecondBuilder : public Builder {
 public:
  SecondBuilder(Random& source, int difficulty, double heat)
      : Builder(source, 27 + 1.5 * difficulty + 11 * heat), gentle_(difficulty == 1), heat_(heat) {}

 private:
  bool opening() override {
    constexpr double liftSpeed = 18;
    const double climb = random.between(0.85, 1) * (topSpeed * topSpeed - 200) / (2 * gravity) +
                         Layout::floorHeight - height();
    const bool raised =
        random.chance(0.4)
            ? layout.add({Launch, 42, 0, 0, 0, std::sqrt(2 * gravity * climb + 400)}) &&
                  layout.add({Straight, 60}) && draw([&] {
                    return Element{Straight, climb * random.between(4.2, 5.5), climb};
                  })
            : layout.add({Launch, 18, 0, 0, 0, liftSpeed}) &&
                  layout.add({Lift, climb * random.between(3.2, 4), climb, 0, 0, liftSpeed});
    if (raised && random.chance(0.7)) sweep(random.between(28, 40));
    return raised && plunge();
  }

  bool body(double seconds) override {
    const ElementKind upright = random.chance(0.6) ? Loop : Immelmann;
    const ElementKind twisted = random.chance(0.5) ? Corkscrew : Roll;
    const ElementKind banked = random.chance(0.5) ? Helix : Turn;
    // The first two come in every ride, and the others as time allows.
    std::array features{Hill, upright, Hill, twisted, banked, Hill};
    if (random.chance(0.5)) std::swap(features[0], features[1]);
    std::swap(features[2], features.at(2 + random.below(3)));
    for (std::size_t i = 0; i < features.size() && (i < 2 || layout.seconds() < seconds); ++i) {
      if (i > 0 && !stretchToDodgeOn()) return false;
      if (!gatherSpeedFor(features[i])) return false;
      // Where one does not fit, it may after a turn.
      const bool built =
          feature(features[i]) || (sweep(2 * layout.speed()) && feature(features[i]));
      if (!built && i < 2) return false;
    }
    return true;
  }

  /// With one last hill, where there is room for it.
  bool homeStraight(Layout& home, const Element& straight) override {
    const auto planLengthOf = [](const Element& element) {
      return shapeOf(element, {}, Layout::spacing).end.position.x;
    };
    const double speed = home.speed();
    for (int attempt = 0; attempt < 14; ++attempt) {
      const double top = speed * speed / (2 * gravity) * random.between(0.15, 0.45);
      const Element hill{Hill, speed * random.between(3, 4.6), top};
      const double left = planLengthOf(straight) - planLengthOf(hill);
      Layout tried = home;
      if (left < std::max(8.0, 5 * std::abs(straight.height)) ||
          !tried.add(rampOf(left, straight.height)) ||
          !tried.add(hill, {.airtime = 0.8, .least = -0.7}))
        continue;
      home = std::move(tried);
      return true;
    }
    return home.add(straight);
  }

  /// One comes between two features. After the last, the way home serves.
  bool stretchToDodgeOn() {
    if (!sweep(layout.speed() * random.between(1.8, 2.6))) return false;
    if (random.chance(0.25 + heat_)) run();
    if (heat_ > 0 && random.chance(heat_)) run();
    return true;
  }

  bool gatherSpeedFor(ElementKind kind) {
    const double needs = kind == Corkscrew || kind == Helix || kind == Turn ? 22 : topSpeed - 4;
    if (layout.speed() < needs && height() > 14) plunge();
    return layout.speed() >= needs || boost();
  }

  /// A drop that ends in a valley to tuck through.
  bool plunge() {
    const auto steep = [&] {
      const double depth = height() - Layout::floorHeight - random.between(0, 1.5);
      return Element{Drop, 20 + depth * random.between(1.6, 2.8), -depth};
    };
    return draw(steep, {.peak = gentle_ ? 2.7 : 3.3 + 1.2 * heat_}) || drop();
  }

  bool feature(ElementKind kind) {
    if (kind != Hill) return draw([&] { return tightened(sized(kind)); });
    const auto tall = [&] {
      const double top = head() * random.between(0.35, 0.62);
      return Element{Hill, layout.speed() * random.between(4, 6) * (1 - 0.15 * heat_), top};
    };
    return draw(tall, {.airtime = 1.2, .least = -0.7});
  }

  /// The same element, to press the rider harder.
  Element tightened(Element element) const {
    if (heat_ == 0) return element;
    if (element.kind == Loop || element.kind == Immelmann) element.height *= 0.9 - 0.25 * heat_;
    if (element.kind == Helix || element.kind == Turn) {
      element.length /= 1.2 + 0.7 * heat_;
      element.bank += 7 * heat_;
    }
    return element;
  }

  bool gentle_;
  double heat_;
};

/// Whether the ride never goes long without a moment, from its start to its finish.
bool keepsUp(const Ride& ride) {
  constexpr int longestLull = 15 * ticksPerSecond;
  int last = 0;
  for (const Mark& mark : marksOf(feelOf(ride))) {
    if (mark.tick - std::exchange(last, mark.last) > longestLull) return false;
  }
  return ride.motion.lastTick() - last <= longestLull;
}

/// What the design asks of a ride from difficulty 2.
bool isThrilling(const Figures& figures) {
  return figures.maxG >= 3.5 && figures.thrillShare >= 0.1 && figures.moments >= 4 &&
         figures.gems >= 3;
}

}  // namespace

Recipe secondRecipe() {
  return {[](Random& random, int difficulty, bool circuit, double heat) {
            SecondBuilder builder(random, difficulty, heat);
            return circuit ? builder.circuit({36, 46}, 80) : builder.leg({28, 34});
          },
          [](Ride& ride, Random& random, double heat) {
            if (!keepsUp(ride) || (heat > 0 && figuresOf(ride).maxG < 4 + 0.9 * heat)) return false;
            ride.course = furnished(ride, random.next(), {.heat = heat});
            const Figures figures = figuresOf(ride);
            const bool dense = heat == 0 || figures.hazards / figures.duration >= 1 + 0.25 * heat;
            return figures.rings > 0 && dense &&
                   (ride.course.difficulty == 1 || (isThrilling(figures) && figures.gaps > 0));
          },
          2, 0x6865617274};
}

}  // namespace heartline
