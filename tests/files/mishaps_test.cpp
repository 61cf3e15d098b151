// The player's folder, when the system gets in the way.
#include <filesystem>

#include <unistd.h>

#include "heartline/files/store.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

/// While it lives, opening the file fails with an error of the system's, for root too.
class Unreachable {
 public:
  explicit Unreachable(fs::path file) : file_(std::move(file)) {
    fs::rename(file_, elsewhere_.path("file"));
    fs::create_directory(file_);
  }
  Unreachable(const Unreachable&) = delete;
  Unreachable& operator=(const Unreachable&) = delete;
  ~Unreachable() {
    std::error_code seenByTheTest;
    if (fs::is_directory(file_, seenByTheTest) && fs::remove(file_, seenByTheTest))
      fs::rename(elsewhere_.path("file"), file_, seenByTheTest);
  }

 private:
  test::Scratch elsewhere_;
  fs::path file_;
};

}  // namespace

TEST_CASE("A profile that cannot be read for the moment is left alone, and no record is lost") {
  const test::Scratch home;
  Profile old{{{"first-drop", {900, 1}}}};
  Store(home.folder()).save(old);
  {
    const Unreachable away(home.path("profile.toml"));
    Store store(home.folder());
    Profile profile = store.loadProfile();
    submit(profile, "endless", {5000});
    store.save(profile);
    CHECK(store.takeMessages().size() == 1);
  }
  Store store(home.folder());
  Profile profile = store.loadProfile();
  CHECK(profile == Profile{{{"first-drop", {900, 1}}, {"endless", {5000}}}});
  store.save(profile);
  CHECK(contentsOf(home.folder()) == std::vector<fs::path>{home.path("profile.toml")});
}

TEST_CASE("Settings that could not be read are not replaced by the defaults") {
  const test::Scratch home;
  home.write("settings.toml", "format = 1\nspeed = 0.5\n");
  Store store(home.folder());
  {
    const Unreachable away(home.path("settings.toml"));
    store.loadSettings();
  }
  store.save(Settings{});
  CHECK(Store(home.folder()).loadSettings().speed == 0.5);
}

TEST_CASE("A ghost or settings that could not be saved are saved on the way out") {
  const test::Scratch home;
  const Ride ride = bake(test::straightCourse(100, 20));
  const Replay run = record(ride.course, chartOf(ride), {});
  Store store(home.folder());
  store.saveGhost("ride", record(ride.course, {{}, 1, false}, {}));
  store.save(Settings{});
  {
    const Unreachable ghost(home.path("ghosts/ride.replay"));
    const Unreachable settings(home.path("settings.toml"));
    store.saveGhost("ride", run);
    store.save(Settings{.speed = 0.5});
  }
  Profile profile;
  store.saveIfOwed(profile);
  CHECK(store.loadGhost("ride").value().result == run.result);
  CHECK(store.loadSettings().speed == 0.5);
}

#ifndef _WIN32
TEST_CASE("A save keeps the file's permissions, through a link too") {
  const test::Scratch scratch;
  const std::string file = scratch.write("ride.toml", "old");
  fs::create_symlink(file, scratch.path("link.toml"));
  for (const int mode : {0600, 0664, 0750}) {
    fs::permissions(file, static_cast<fs::perms>(mode));
    writeFile(scratch.path("link.toml"), "new");
    CHECK(static_cast<int>(fs::status(file).permissions()) == mode);
  }
}
#endif

TEST_CASE("What a killed save has left is cleared away, and nothing else") {
  const test::Scratch home;
  const std::string dead = "." + std::to_string(test::idOfEndedProcess()) + ".tmp";
  fs::create_directory(home.path("ghosts"));
  const std::string inUse = home.write("settings.toml." + std::to_string(getpid()) + ".tmp", "");
  const std::string notes = home.write("notes" + dead, "");
  const std::string leftover = home.write("ghosts/first-drop.replay" + dead, "");
  const Store store(home.folder());
  CHECK_FALSE(fs::exists(leftover));
  CHECK(fs::exists(inUse));
  CHECK(fs::exists(notes));

  const test::Scratch elsewhere;
  const std::string own = elsewhere.write("ride.toml" + dead, "");
  const std::string other = elsewhere.write("other.toml" + dead, "");
  elsewhere.write("ride.toml", "");
  CHECK_FALSE(fs::exists(own));
  CHECK(fs::exists(other));
}

TEST_CASE("Two games add to one logbook, and a run that could not be entered is entered later") {
  const test::Scratch home;
  const Logbook run{{{"rides", 1}, {"from a newer \"game\"", 2}}, {{"score", 900}}, {"2027-03-01"}};
  Store first(home.folder());
  Store second(home.folder());
  first.enter(run);
  second.enter(run);
  {
    const Unreachable away(home.path("logbook.toml"));
    first.enter({{{"rides", 1}}, {{"score", 950}}});
    CHECK_FALSE(first.takeMessages().empty());
  }
  Profile profile;
  first.saveIfOwed(profile);
  first.saveIfOwed(profile);
  CHECK(Store(home.folder()).loadLogbook() ==
        Logbook{{{"rides", 3}, {"from a newer \"game\"", 4}}, {{"score", 950}}, {"2027-03-01"}});
}

TEST_CASE("A damaged logbook is set aside, and a newer one is left alone") {
  const test::Scratch home;
  const std::string file = home.write("logbook.toml", "format = 2\nfuture = true\n");
  Store(home.folder()).enter({{{"rides", 1}}});
  CHECK(readFile(file) == "format = 2\nfuture = true\n");
  home.write("logbook.toml", "format = 1\ntotals = [");
  Store(home.folder()).enter({{{"rides", 1}}});
  CHECK(readFile(file + ".damaged") == "format = 1\ntotals = [");
  CHECK(Store(home.folder()).loadLogbook().total("rides") == 1);
}

TEST_CASE("A file's name may be in any script, in the programs' arguments too") {
  const test::Scratch scratch;
  const std::string name = "é Ж 山 🎢.csv";
  const std::string file = scratch.write(name, "0,30,0\n200,5,0\n");
  CHECK(contentsOf(scratch.folder()).at(0).filename() == fs::path(u"é Ж 山 🎢.csv"));
  CHECK(fs::path(file).filename().string() == name);
  const test::Ran ran = test::runProgram("heartline-tool", {"import", file, "-o", file + ".toml"});
  CHECK_THAT(ran.out, mentions(name));
  CHECK_THAT(readFile(file + ".toml"), mentions("name = \"é Ж 山 🎢\""));
}

}  // namespace heartline
