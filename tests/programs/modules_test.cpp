#include <map>
#include <regex>
#include <set>

#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;
namespace fs = std::filesystem;

namespace {

using Words = std::set<std::string>;
using Uses = std::map<std::string, Words>;

/// The first group of each match, in lower case.
Words matchesIn(const std::string& text, const std::regex& pattern) {
  Words found;
  for (std::sregex_iterator match(text.begin(), text.end(), pattern), end; match != end; ++match)
    found.insert(lowerCase((*match)[1].str()));
  return found;
}

/// From the table in docs/architecture.md, so that the page stays true. With `onwards`, a module
/// also has whatever those that it lists may use.
Uses documentedUses(bool onwards) {
  const std::string page = readFile(test::sourceFolder() / "docs/architecture.md");
  const std::regex row(R"(\| `(\w+)` \|[^|\n]*\|([^|\n]*)\|)");
  Uses uses;
  for (std::sregex_iterator match(page.begin(), page.end(), row), end; match != end; ++match) {
    Words reach{(*match)[1]};
    for (const std::string& used : matchesIn((*match)[2], std::regex(R"((\w+))"))) {
      reach.insert(used);
      if (onwards && uses.contains(used)) reach.insert(uses[used].begin(), uses[used].end());
    }
    uses[(*match)[1]] = reach;
  }
  return uses;
}

struct Source {
  fs::path file;
  std::string module;
  std::string text;

  /// It only keeps a released path alive.
  bool forwards() const {
    return text.starts_with("#pragma once\n#include \"") &&
           std::count(text.begin(), text.end(), '\n') == 2;
  }
  Words uses() const {
    static const std::regex include(
        R"(#include (?:"heartline/(?=\w+/)|<(?=SDL|gl[am]|imgui))([A-Za-z]+))");
    return forwards() ? Words{} : matchesIn(text, include);
  }
};

std::vector<Source> allSources() {
  std::vector<Source> sources;
  for (const char* tree : {"src", "include/heartline"}) {
    for (const auto& entry : fs::recursive_directory_iterator(test::sourceFolder() / tree)) {
      const fs::path& file = entry.path();
      if (fs::is_regular_file(file))
        sources.push_back({file, file.parent_path().filename().string(), readFile(file)});
    }
  }
  REQUIRE(sources.size() > 200);
  return sources;
}

}  // namespace

TEST_CASE("Each module includes only what the architecture page allows") {
  const Uses allowed = documentedUses(true);
  for (const Source& source : allSources()) {
    for (const std::string& used : source.uses()) {
      CAPTURE(source.file, used);
      CHECK(allowed.at(source.module).contains(used));
    }
  }
}

TEST_CASE("Each module uses all that the architecture page lists for it") {
  Uses found;
  for (const Source& source : allSources()) found[source.module].merge(source.uses());
  for (const auto& [module, listed] : documentedUses(false)) {
    for (const std::string& used : listed) {
      CAPTURE(module, used);
      CHECK(found[module].contains(used));
    }
  }
}

TEST_CASE("No source reaches another module through a header's old path") {
  const std::vector<Source> sources = allSources();
  for (const Source& old : sources) {
    if (!old.forwards()) continue;
    const std::string path = "heartline/" + old.module + "/" + old.file.filename().string();
    for (const Source& source : sources) {
      CAPTURE(source.file, path);
      CHECK(source.text.find(path) == std::string::npos);
    }
  }
}

TEST_CASE("Each screen is a class that no other file can see") {
  int screens = 0;
  for (const Source& source : allSources()) {
    const std::size_t at = source.text.find(": public ScreenBase");
    if (at == std::string::npos) continue;
    CAPTURE(source.file);
    CHECK(source.file.extension() == ".cpp");
    CHECK(source.text.find(": public ScreenBase", at + 1) == std::string::npos);
    ++screens;
  }
  CHECK(screens >= 7);
}

TEST_CASE("Only platform reaches the operating system or starts a thread") {
  const std::regex reach(
      R"((<unistd\.h>|<sys/|<sched\.h>|<fcntl\.h>|<windows\.h>|__linux__|_WIN32|"/proc|<future>|std::j?thread\b))");
  for (const Source& source : allSources()) {
    CAPTURE(source.file);
    if (source.module != "platform") CHECK(matchesIn(source.text, reach).empty());
  }
}

TEST_CASE("Nothing on the way to a chart calls the C library's transcendental functions") {
  const std::regex call(
      R"((?:std|glm)::(a?(?:sin|cos|tan)[h2]?|exp\w*|log\w*|pow|hypot|cbrt|angle|rotate)\()");
  const Words feeders{"track", "course", "sim", "proof", "design"};
  for (const Source& source : allSources()) {
    CAPTURE(source.file);
    // A theme only colours the picture.
    if (feeders.contains(source.module) && source.file.filename() != "theme.hpp")
      CHECK(matchesIn(source.text, call).empty());
  }
}
