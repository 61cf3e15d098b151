#include <map>
#include <regex>
#include <set>

#include "heartline/files/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;
namespace fs = std::filesystem;

namespace {

using Uses = std::map<std::string, std::set<std::string>>;

/// From the table in docs/architecture.md, so that the page stays true.
Uses documentedUses() {
  const std::string page = readFile(test::sourceFolder() / "docs/architecture.md");
  const std::regex row(R"(\| `(\w+)` \|[^|\n]*\|([^|\n]*)\|)");
  const std::regex word(R"(\w+)");
  Uses uses;
  for (std::sregex_iterator match(page.begin(), page.end(), row), end; match != end; ++match) {
    std::set<std::string> reach{(*match)[1]};
    const std::string listed = (*match)[2];
    for (std::sregex_iterator used(listed.begin(), listed.end(), word); used != end; ++used) {
      reach.insert(lowerCase(used->str()));
      if (const auto above = uses.find(used->str()); above != uses.end()) {
        reach.insert(above->second.begin(), above->second.end());
      }
    }
    uses[(*match)[1]] = reach;
  }
  return uses;
}

}  // namespace

TEST_CASE("Each module includes only what the architecture page allows") {
  const Uses uses = documentedUses();
  const std::regex include(R"(#include (?:"heartline/(\w+)/|<(SDL|glad|imgui)))");
  int checked = 0;
  for (const char* tree : {"src", "include/heartline"}) {
    for (const fs::directory_entry& file :
         fs::recursive_directory_iterator(test::sourceFolder() / tree)) {
      if (!file.is_regular_file()) continue;
      const std::string module = file.path().parent_path().filename();
      const std::string text = readFile(file);
      for (std::sregex_iterator match(text.begin(), text.end(), include), end; match != end;
           ++match) {
        const std::string used = lowerCase((*match)[1].str() + (*match)[2].str());
        CAPTURE(file.path(), used);
        CHECK(uses.at(module).contains(used));
        ++checked;
      }
    }
  }
  CHECK(checked > 50);
}
