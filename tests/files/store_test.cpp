#include "heartline/files/store.hpp"

#include <csignal>
#include <locale>
#include <string>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "heartline/files/player_files.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Profile someProfile() {
  return {{{"first-drop", {1200, 2, true}}, {"daily-2027-01-01", {99}}}};
}

Settings someSettings() {
  Settings s{Quality::Medium, {900, 700}, true, {true, 0.3, 75, 0.5, true}, {0.1, 0.2, 0.3}, 0.7,
             false,           false,      3};
  bind(s.bindings, {Device::Gamepad, Action::View, 1}, 7);
  bind(s.bindings, {Device::Keyboard, Action::Duck, 0}, 44);
  return s;
}

struct DecimalComma : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
};

}  // namespace

TEST_CASE("Saves come back whole from a Greek path, under a decimal-comma locale") {
  const test::Scratch home;
  const std::locale before = std::locale::global(std::locale(std::locale(), new DecimalComma));
  Profile profile = someProfile();
  Store(home.folder()).save(profile);
  Store(home.folder()).save(someSettings());
  Store store(home.folder());
  CHECK(store.loadProfile() == someProfile());
  CHECK(store.loadSettings() == someSettings());
  CHECK(store.takeMessages().empty());
  std::locale::global(before);
}

TEST_CASE("A damaged file is set aside, never over an earlier one, and the player is told") {
  const test::Scratch home;
  for (const std::string text : {"format = 1\nbests = [{ ride", ""}) {
    home.write("profile.toml", text);
    Store store(home.folder());
    Profile profile = store.loadProfile();
    CHECK_THAT(store.takeMessages().at(0), mentions("is kept as"));
    store.save(profile);
  }
  CHECK_THAT(readFile(home.path("profile.toml.damaged")), mentions("{ ride"));
  CHECK(readFile(home.path("profile.toml-2.damaged")).empty());
}

TEST_CASE("A file from a newer game is left alone") {
  const test::Scratch home;
  home.write("settings.toml", "format = 2\n");
  Store store(home.folder());
  store.save(someSettings());
  CHECK_THAT(store.takeMessages().at(0), mentions("newer"));
  CHECK(readFile(home.path("settings.toml")) == "format = 2\n");
}

#ifndef _WIN32
TEST_CASE("A full disk leaves the old save whole, and is reported") {
  const test::Scratch home;
  Store store(home.folder());
  Profile profile = someProfile();
  store.save(profile);
  submit(profile, "endless", {5000});

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{20, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  store.save(profile);
  setrlimit(RLIMIT_FSIZE, &usual);

  CHECK_THAT(store.takeMessages().at(0), mentions("Not saved"));
  CHECK(store.loadProfile() == someProfile());
  CHECK(contentsOf(home.folder()).size() == 1);
}
#endif

TEST_CASE("A folder that cannot be written is reported") {
  const test::Scratch scratch;
  Store store(scratch.write("a file", "") + "/heartline");
  store.save(someSettings());
  store.keep(photosFolder, "photo", ".png", "");
  CHECK(store.takeMessages().size() == 2);
}

TEST_CASE("Two running games keep each other's records") {
  const test::Scratch home;
  Profile first = someProfile();
  Profile second{{{"first-drop", {1500, 1}}}};
  Store(home.folder()).save(first);
  Store(home.folder()).save(second);
  CHECK(second.bests.size() == 2);
  CHECK(second.bests["first-drop"] == Best{1500, 2, false});
}

TEST_CASE("A ride's name never steers where its files go") {
  CHECK(fileNameFor("../../etc/%s \"Big\" ##One") == "etc-s-big-one");
  CHECK(fileNameFor("..") == "ride");
  CHECK(fileNameFor("δρόμος 2") == "δρόμος-2");
  CHECK(fileNameFor(std::string(900, 'a')).size() == 80);
}

}  // namespace heartline
