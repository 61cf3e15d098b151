#include "heartline/player/display.hpp"

#include "heartline/course/random.hpp"
#include "support/catch.hpp"

namespace heartline {

TEST_CASE("Frames are too slow when most are, and never for a stall or a slow display") {
  Random random(21);
  const auto slowSpells = [&](double usual, double stalls, int refreshRate) {
    FramePace pace;
    int spells = 0;
    for (int frame = 0; frame < 2000; ++frame)
      spells +=
          static_cast<int>(pace.endsSlowSpell(random.chance(stalls) ? 0.25 : usual, refreshRate));
    return spells;
  };
  CHECK(slowSpells(1.0 / 60, 0.05, 60) == 0);
  CHECK(slowSpells(1.0 / 60, 0, 240) == 0);
  CHECK(slowSpells(1.0 / 30, 0, 30) == 0);
  CHECK(slowSpells(1.0 / 30, 0, 60) == 21);
}

TEST_CASE("A display's scale goes by halves, from 1 to 3") {
  for (const auto& [dots, scale] :
       {std::pair{0, 1.0}, {110, 1.0}, {144, 1.5}, {185, 2.0}, {900, 3.0}})
    CHECK(scaleForDensity(dots) == scale);
}

}  // namespace heartline
