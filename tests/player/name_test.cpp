#include "heartline/player/name.hpp"

#include "support/catch.hpp"

namespace heartline {

TEST_CASE("A name keeps its signs, loses its control characters, and is cut between letters") {
  CHECK(cleanName("  ../%s {0} ##") == "../%s {0} ##");
  CHECK(cleanName("A\nd\x1b\ta") == "Ada");
  std::string name = cleanName("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠ");
  CHECK(name == "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞ");
  dropLastLetter(name);
  CHECK(name == "ΑΒΓΔΕΖΗΘΙΚΛΜΝ");
}

}  // namespace heartline
