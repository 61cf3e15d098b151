// What the generators share. Shared seeds depend on each draw here, so none may change.
#pragma once

#include <cstdint>
#include <optional>

#include "heartline/course/random.hpp"
#include "heartline/course/ride.hpp"
#include "layout.hpp"

namespace heartline {

/// Lays out one coaster. Each part draws sizes that suit the speed, and draws again if the layout
/// refuses them. Two draws never share an expression, whose order would be the compiler's choice.
class Builder {
 public:
  Builder(Random& source, double fastest) : random(source), topSpeed(fastest) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  virtual ~Builder() = default;

  /// From a station and back, with a body that lasts for a time between `seconds.x` and `.y`.
  std::optional<Course> circuit(const Vec2& seconds, double longest);
  /// From one portal to the next.
  std::optional<Course> leg(const Vec2& seconds);

 protected:
  static constexpr double gravity = Physics{}.gravity;

  /// From the station to the foot of the first drop.
  virtual bool opening() = 0;
  /// Spectacle, with track to dodge on in between, until about that time.
  virtual bool body(double seconds) = 0;

  /// Where the track tends back to.
  virtual Vec3 home() const { return layout.start().position; }

  /// The straight between the last two turns.
  virtual bool homeStraight(Layout& home, const Element& straight) { return home.add(straight); }

  template <typename Draw>
  bool draw(Draw element, const Wish& wish = {}) {
    for (int attempt = 0; attempt < 14; ++attempt) {
      if (layout.add(element(), wish)) return true;
    }
    return false;
  }

  double height() const { return layout.end().position.y; }
  /// The height that the cart could climb.
  double head() const { return layout.speed() * layout.speed() / (2 * gravity); }
  double hand() { return random.chance(0.5) ? -1 : 1; }
  /// Mostly towards home once the track has strayed, which keeps a layout compact.
  double homewardHand();
  double anyRise(double most);
  /// An inversion, a hill, a helix or an overbanked turn.
  Element sized(ElementKind kind);

  bool boost();
  bool drop();
  bool sweep(double radius);
  bool run();

  Random& random;
  Layout layout{{}, 0};
  double topSpeed;

 private:
  bool homeRun();
  bool portal();
};

/// What makes one version of the generator.
struct Recipe {
  std::optional<Course> (*layOut)(Random& random, int difficulty, bool circuit, double heat);
  /// Gives the ride its objects, and says whether it is then all that this version asks for.
  bool (*furnish)(Ride& ride, Random& random, double heat);
  int rules;
  std::uint64_t salt;  ///< So that two versions do not name their rides alike.
};

Recipe firstRecipe();
Recipe secondRecipe();

}  // namespace heartline
