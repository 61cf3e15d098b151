// Every way in which a designer's edit, in the studio or by hand, could be lost.
#include <chrono>
#include <filesystem>
#include <set>

#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/studio/document.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;
using NameSet = std::set<std::string>;

Course courseNamed(const std::string& name) {
  Course course = test::straightCourse(100, 20);
  course.name = name;
  return course;
}

void editTo(Document& document, const std::string& name) {
  document.draft().attempt([&](const Ride&) { return courseNamed(name); });
  document.draft().settle();
  document.advance(1);
}

void editByHand(const std::string& file, const std::string& text) {
  const auto before = fs::last_write_time(file);
  writeFile(file, text);
  fs::last_write_time(file, before + std::chrono::seconds(5));
}

/// Of the courses that the folder holds, under any extension.
NameSet namesKeptIn(const test::Scratch& folder) {
  NameSet names;
  for (const fs::path& file : contentsOf(folder.folder()))
    names.insert(parseCourse(readFile(file), file).ride.course.name);
  return names;
}

struct Desktop {
  test::Scratch home;
  test::Scratch rides;
  std::string autosave = home.path("autosave.toml");
  std::string file = rides.write("ride.toml", courseText(courseNamed("Saved")));
};

}  // namespace

TEST_CASE_METHOD(Desktop, "Touching the open file leaves the edits, and saving makes no backup") {
  Document document(autosave);
  REQUIRE(document.open(file));
  editTo(document, "Edited");
  editByHand(file, readFile(file));
  document.advance(1);
  CHECK(document.ride().course.name == "Edited");
  REQUIRE(document.saveAs(file));
  CHECK(namesKeptIn(rides) == NameSet{"Edited"});
}

TEST_CASE_METHOD(Desktop, "Edits that a change on disk displaces outlast a kill") {
  Document document(autosave);
  REQUIRE(document.open(file));
  editTo(document, "Edited");
  editByHand(file, courseText(courseNamed("By hand")));
  document.advance(1);
  CHECK(namesKeptIn(rides) == NameSet{"Edited", "By hand"});
}

TEST_CASE_METHOD(Desktop, "Saving recovered work keeps a hand edit made since") {
  {
    Document killed(autosave);
    REQUIRE(killed.open(file));
    editTo(killed, "Edited");
  }
  editByHand(file, courseText(courseNamed("By hand")));
  Document document(autosave);
  CHECK_THAT(document.message.text, mentions("has changed since"));
  REQUIRE(document.saveAs(document.file()));
  CHECK(namesKeptIn(rides) == NameSet{"Edited", "By hand"});
}

TEST_CASE_METHOD(Desktop, "Saving keeps a file's comments, or a half-typed edit, as a backup") {
  const std::string typed = readFile(file) + GENERATE("# Mind the dip.\n", "difficulty = ");
  Document document(autosave);
  REQUIRE(document.open(file));
  editByHand(file, typed);
  editTo(document, "Edited");
  REQUIRE(document.saveAs(file));
  CHECK(readFile(file + ".bak") == typed);
}

TEST_CASE_METHOD(Desktop, "A ride whose file has gone counts as not saved") {
  Document document(autosave);
  REQUIRE(document.open(file));
  fs::remove(file);
  document.advance(1);
  CHECK(document.unsaved());
}

TEST_CASE_METHOD(Desktop, "Two studios at once keep their work apart, and both come back") {
  {
    Document first(autosave);
    editTo(first, "First");
    Document second(autosave);
    CHECK_FALSE(second.unsaved());
    editTo(second, "Second");
  }
  const Document first(autosave);
  const Document second(autosave);
  CHECK(NameSet{first.ride().course.name, second.ride().course.name} == NameSet{"First", "Second"});
}

TEST_CASE_METHOD(Desktop, "An autosave from a newer game is left alone, and work is still kept") {
  writeFile(autosave, "format = 99\n");
  {
    Document killed(autosave);
    CHECK_THAT(killed.message.text, mentions("newer"));
    editTo(killed, "Edited");
  }
  CHECK(readFile(autosave) == "format = 99\n");
  CHECK(Document(autosave).ride().course.name == "Edited");
}

}  // namespace heartline
