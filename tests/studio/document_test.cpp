#include "heartline/studio/document.hpp"

#include <chrono>
#include <filesystem>
#include <string>

#include "heartline/design/edit.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/platform/disk.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

void rename(Document& document, const std::string& name) {
  document.draft().attempt([&](const Ride& ride) {
    Course course = ride.course;
    course.name = name;
    return course;
  });
  document.draft().settle();
}

}  // namespace

TEST_CASE(
    "Unsaved work comes back after a kill, with its file, and saved work leaves no autosave") {
  const test::Scratch home;
  {
    Document killed(home.path("autosave.toml"));
    REQUIRE(killed.saveAs(home.path("ride.toml")));
    rename(killed, "%s ## \"../x'");
    killed.advance(1);
  }
  Document document(home.path("autosave.toml"));
  CHECK(document.ride().course.name == "%s ## \"../x'");
  CHECK(document.unsaved());
  REQUIRE(document.saveAs(document.file()));
  CHECK_FALSE(std::filesystem::exists(home.path("autosave.toml")));
}

TEST_CASE("A course changed on disk reloads as a step that can be undone, unless it is broken") {
  const test::Scratch home;
  Document document({});
  REQUIRE(document.open(home.write("ride.toml", courseText(templateCourse(Template::Blank)))));
  rename(document, "Mine");
  const auto change = [&](const std::string& text) {
    const auto before = std::filesystem::last_write_time(document.file());
    std::filesystem::last_write_time(home.write("ride.toml", text),
                                     before + std::chrono::seconds(5));
    document.advance(1);
  };
  change("format = ");
  CHECK(document.message.bad);
  CHECK(document.ride().course.name == "Mine");
  change(courseText(templateCourse(Template::Circuit)));
  CHECK(document.ride().curve.closed());
  document.draft().undo();
  CHECK(document.ride().course.name == "Mine");
}

TEST_CASE("A ride is renamed, duplicated and deleted, and none of those loses another") {
  const test::Scratch scratch;
  const std::filesystem::path other = scratch.write("taken.toml", "another ride");
  const std::filesystem::path folder = other.parent_path();
  Document document({});
  REQUIRE(document.saveAs(folder / "my-ride.toml"));
  CHECK_FALSE(document.rename("Taken"));
  CHECK(readFile(other) == "another ride");
  REQUIRE(document.rename("Big / Dipper"));
  CHECK_FALSE(std::filesystem::exists(folder / "my-ride.toml"));
  CHECK(nameInFile(folder / "big-dipper.toml") == "Big / Dipper");
  REQUIRE(document.duplicate());
  REQUIRE(document.deleteFile());
  CHECK_FALSE(std::filesystem::exists(folder / "big-dipper-copy.toml"));
  CHECK(readFile(folder / "big-dipper-copy.toml.bak") == courseText(document.ride().course));
  CHECK(nameInFile(folder / "big-dipper.toml") == "Big / Dipper");
}

TEST_CASE("A piece that cannot be built is saved and opened with what was typed") {
  const test::Scratch scratch;
  const std::string file = scratch.write(
      "broken.toml", "format = 2\n[[pieces]]\nkind = \"force\"\nseconds = 2\nnormal = [1, 90]");
  Document document({});
  REQUIRE(document.open(file));
  REQUIRE(document.saveAs(file));
  REQUIRE(document.open(file));
  const Piece& piece = document.ride().course.pieces.at(0);
  CHECK(piece.fault);
  CHECK(std::get<Forces>(piece.shape).normal.at(1).y == 90);
}

TEST_CASE("A failed save or export is reported") {
  Document document({});
  rename(document, "Mine");
  CHECK_FALSE(document.saveAs("/dev/full"));
  CHECK(document.unsaved());
  CHECK_FALSE(document.exportTo("/dev/full"));
  CHECK_THAT(document.message.text, mentions("cannot be written"));
}

}  // namespace heartline
