#include "heartline/design/generate.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "builder.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"

namespace heartline {
namespace {

constexpr int parks = 4;  // The first themes. One added later must not change what a seed gives.

Recipe recipeOf(int generator) {
  constexpr std::array<Recipe (*)(), newestGenerator> byVersion{firstRecipe, secondRecipe};
  return byVersion.at(generator - 1)();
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

bool passesCheck(const Ride& ride) {
  Findings warnings = pacingWarnings(ride, figuresOf(ride));
  // A leg opens with a tunnel that has to be empty.
  if (!ride.curve.closed())
    std::erase_if(warnings, [](const Finding& found) { return found.kind.starts_with("late-"); });
  return warnings.empty() && losesWithoutSkill(chartOf(ride)) && check(ride).ok();
}

Ride firstGood(const Recipe& recipe, Random random, const Course& details, bool circuit,
               double heat = 0) {
  // A leg that is slow to be found asks for less, so that it is always ready in time.
  for (int tries = 1;; ++tries) {
    if (tries % 400 == 0) heat *= 0.9;
    std::optional<Course> course = recipe.layOut(random, details.difficulty, circuit, heat);
    if (!course) continue;
    course->name = details.name;
    course->theme = details.theme;
    course->afterHours = details.afterHours;
    course->difficulty = details.difficulty;
    course->rules = recipe.rules;
    Ride ride = bake(std::move(*course));
    if (ride.motion.ending == Ending::Arrived && forceWarnings(ride).empty() &&
        recipe.furnish(ride, random, heat) && passesCheck(ride))
      return ride;
  }
}

}  // namespace

Ride generateRide(std::uint64_t seed, int difficulty, int generator) {
  const Recipe recipe = recipeOf(generator);
  Random random = Random::at(difficulty, 0, Random(seed).next() ^ recipe.salt);
  Course details{nameFrom(random), themeNames.at(random.below(parks)), difficulty};
  details.afterHours = generator > 1 && Random(~seed).chance(0.4);
  return firstGood(recipe, random, details, true);
}

double heatOf(int leg) {
  constexpr double firstHardest = 6;
  return std::max(0.0, (leg - firstHardest) / (leg + firstHardest));
}

Ride generateLeg(std::uint64_t seed, int leg, int generator) {
  const Recipe recipe = recipeOf(generator);
  Course details{"Endless", themeNames.at((seed + leg) % parks),
                 std::min(hardest, 1 + (2 * leg + 1) / 3)};
  details.afterHours = generator > 1 && leg / parks % 2 == 1;
  return firstGood(recipe, Random::at(0, 1 + leg, Random(seed).next() ^ recipe.salt), details,
                   false, heatOf(leg));
}

}  // namespace heartline
