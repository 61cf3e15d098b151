#include "heartline/files/theme_file.hpp"

#include <string>

#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("No park's rails could be taken for the boards that lead up to a hazard") {
  for (const char* name : themeNames) {
    for (const ObjectTraits& traits : objectTraits) {
      CAPTURE(name, traits.name);
      if (isHazard(traits.kind))
        CHECK(glm::distance(glm::sqrt(loadTheme(name).rail), glm::sqrt(rgb(traits.colour))) > 0.3);
    }
  }
}

TEST_CASE("Every theme loads at both times of day, and a bad colour is named with its line") {
  for (const char* name : themeNames) CHECK(loadTheme(name).night == (std::string(name) == "neon"));
  for (const char* name : themeNames)
    CHECK(themeOf({.theme = name, .afterHours = true}).zenith != themeOf({.theme = name}).zenith);
  std::string text = readFile(assetFolder() / "themes/meadow.toml");
  text.erase(text.find("zenith = \"#") + 10, 1);
  CHECK_THROWS_WITH(parseTheme(text, "t.toml"),
                    mentions("t.toml:") && mentions("sky.zenith must be a colour"));
}

}  // namespace heartline
