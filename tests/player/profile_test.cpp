#include "heartline/player/profile.hpp"

#include "heartline/course/random.hpp"
#include "heartline/files/player_files.hpp"
#include "support/catch.hpp"

namespace heartline {

TEST_CASE("In any order, and from two games, the best at each speed and the most medals are kept") {
  Random random(GENERATE(range(0, 30)));
  std::array<Profile, 2> games;
  std::array<std::int64_t, 2> highest{};
  int medals = 0;
  for (int i = 0; i < 6; ++i) {
    const Best run{1 + random.below(50), random.below(topMedal + 1), random.chance(0.5)};
    submit(games.at(random.below(2)), "ride", run);
    std::int64_t& atItsSpeed = highest.at(run.assisted ? 1 : 0);
    atItsSpeed = std::max(atItsSpeed, run.score);
    medals = std::max(medals, run.medals);
  }
  merge(games[0], parseProfile(profileText(games[1]), ""));
  const Profile saved = parseProfile(profileText(games[0]), "");
  CHECK(saved == games[0]);
  CHECK(bestOf(saved, "ride", false).value_or(Best{}).score == highest[0]);
  CHECK(bestOf(saved, "ride", true).value_or(Best{}).score == highest[1]);
  CHECK(medalCount(saved) == medals);
}

TEST_CASE("A first run at full speed is a new best even with no score, so its ghost is kept") {
  Profile profile{{{"ride", {900, 1, true}}}};
  CHECK(submit(profile, "ride", {0}));
}

}  // namespace heartline
