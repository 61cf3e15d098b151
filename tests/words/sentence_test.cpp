#include "heartline/words/sentence.hpp"

#include <set>

#include "heartline/proof/check.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("Each sentence has words of its own") {
  std::set<std::string> seen{""};
  for (int what = 1; what <= static_cast<int>(Say::Corkscrew); ++what) {
    CAPTURE(what);
    CHECK(seen.insert(inWords(say(static_cast<Say>(what), 1, 2, 3, 4))).second);
  }
}

TEST_CASE("A name in a sentence stays text") {
  CHECK(inWords(say(Say::CartColour, "{} %s {1:>999}")) == "the {} %s {1:>999} cart");
}

TEST_CASE("A finding carries its figures as values, beside its words") {
  const Finding few = check(bake(test::straightCourse(1000, 20))).warnings.at(0);
  CHECK(few.sentence == say(Say::FewHazards, 0, 25));
  CHECK(few.message == "0 hazards; a ride this long wants at least 25");
}

}  // namespace heartline
