#include "heartline/ui/tally.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "heartline/course/random.hpp"
#include "support/catch.hpp"

namespace heartline {
namespace {

/// A run with nothing in it but its points.
struct Scoring {
  std::vector<Happening> log{};
  Moment moment{};

  Tally next(const Points& points = {}) {
    moment.tick = ++moment.state.tick - 0.5;
    moment.state.score += points.total();
    if (points.total() > 0) log.push_back({moment.state.tick, {.points = points}, 1, 0});
    return tallyOf(log, moment);
  }
};

}  // namespace

TEST_CASE("The rolling score only rises, never passes the true one, and always reaches it") {
  Random random(GENERATE(1, 2, 3));
  Scoring run;
  run.moment.state.score = 5000;  // As from an earlier leg of Endless.
  std::int64_t shown = run.moment.state.score;
  bool honest = true;
  for (int spell = 0; spell < 30; ++spell) {
    const double rate = random.chance(0.3) ? 0.003 : 0.04;
    for (int ticks = random.below(400); ticks > 0; --ticks) {
      const Tally tally = run.next({.coins = random.chance(rate) ? 1 + random.below(900) : 0});
      honest = honest && shown <= tally.rolling && tally.rolling <= run.moment.state.score &&
               tally.streak >= 0 && tally.streak <= tally.rolling - 5000;
      shown = tally.rolling;
    }
  }
  CHECK(honest);
  run.next({.lives = 3000});
  run.moment.overFor = 1.3;
  CHECK(tallyOf(run.log, run.moment).rolling == run.moment.state.score);
}

TEST_CASE("Points roll into the score at once, and their streak shows until a lull") {
  Scoring run;
  std::int64_t shown = 0;
  std::int64_t biggestStep = 0;
  for (int tick = 0; tick < 240; ++tick) {
    const std::int64_t now = run.next({.coins = tick % 60 == 0 ? 250 : 0}).rolling;
    biggestStep = std::max(biggestStep, now - shown);
    shown = now;
  }
  CHECK(biggestStep < 10);
  CHECK(shown == 1000);
  CHECK(run.next().streak == 1000);
  for (int tick = 0; tick < 40; ++tick) run.next();
  CHECK(run.next().streak == 0);
}

TEST_CASE("Points that never stop make new streaks, and do not hide a richer cause") {
  Scoring run;
  for (int tick = 0; tick < 5 * ticksPerSecond; ++tick) run.next({.thrills = 1});
  CHECK(run.next({.stars = 250}).streak < 130);
  for (int tick = 0; tick < 40; ++tick) run.next({.thrills = 1});
  CHECK(run.next({.thrills = 1}).cause == "Star");
  for (int tick = 0; tick < 40; ++tick) run.next({.thrills = 1});
  CHECK(run.next({.thrills = 1}).cause == "Hands up");
}

}  // namespace heartline
