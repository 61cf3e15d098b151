// Generator 1. Shared seeds depend on it, so what it gives never changes.
#include <array>
#include <cmath>
#include <utility>

#include "builder.hpp"
#include "heartline/design/placer.hpp"

namespace heartline {
namespace {

using enum ElementKind;

class FirstBuilder : public Builder {
 public:
  using Builder::Builder;

 private:
  bool opening() override {
    const double climb = random.between(0.75, 1) * (topSpeed * topSpeed - 150) / (2 * gravity) +
                         Layout::floorHeight - height();
    const bool launched = random.chance(0.4);
    const bool raised =
        launched ? layout.add({Launch, 38, 0, 0, 0, std::sqrt(2 * gravity * climb + 330)}) &&
                       layout.add({Straight, 30}) && draw([&] {
                         return Element{Straight, climb * random.between(4, 5.5), climb};
                       })
                 : layout.add({Launch, 16, 0, 0, 0, 16}) &&
                       layout.add({Lift, climb * random.between(3.2, 4.2), climb, 0, 0, 16});
    if (raised && random.chance(0.7)) sweep(random.between(22, 34));
    return raised && drop();
  }

  bool body(double seconds) override {
    std::array features{Loop, Corkscrew, Immelmann, Helix, Hill, Hill, Roll, Turn};
    for (int i = std::ssize(features) - 1; i > 0; --i)
      std::swap(features.at(i), features.at(random.below(i + 1)));
    int built = 0;
    for (const ElementKind kind : features) {
      if (layout.seconds() > seconds) break;
      const double needs = kind == Loop || kind == Immelmann || kind == Roll ? 24 : 19;
      if (layout.speed() < needs && height() > 12) drop();
      if (layout.speed() < needs && !boost()) return false;
      built += feature(kind) ? 1 : 0;
      if (!sweep(layout.speed() * random.between(1.7, 2.8))) return false;
      if (random.chance(0.45)) run();
    }
    return built >= 3;
  }

  bool feature(ElementKind kind) {
    const bool built = draw([&] { return sized(kind); });
    // Camelbacks come in rows.
    if (built && kind == Hill && random.chance(0.5)) draw([&] { return sized(kind); });
    return built;
  }
};

}  // namespace

Recipe firstRecipe() {
  return {[](Random& random, int difficulty, bool circuit, double /*heat*/) {
            FirstBuilder builder(random, 25 + difficulty);
            return circuit ? builder.circuit({30, 44}, 72) : builder.leg({24, 30});
          },
          [](Ride& ride, Random& random, double /*heat*/) {
            ride.course.objects = placeObjects(ride, random.next());
            return true;
          },
          1, 0};
}

}  // namespace heartline
