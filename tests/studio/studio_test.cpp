#include "heartline/studio/studio.hpp"

#include <numeric>
#include <string>
#include <vector>

#include <imgui.h>

#include "heartline/files/course_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/proof/figures.hpp"
#include "heartline/scenery/frustum.hpp"
#include "support/catch.hpp"
#include "support/reading.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// The studio under a mouse, with ImGui and no window.
struct Bench {
  explicit Bench(const std::string& ride = "first-drop") {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    io.Fonts->Build();
    if (!ride.empty()) studio.open(ride);
    for (int i = 0; i < 3; ++i) mouse({640, 30}, false);
  }
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench() { ImGui::DestroyContext(); }

  Studio::Request mouse(const Vec2& at, bool held) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {static_cast<float>(at.x), static_cast<float>(at.y)};
    io.MouseDown[0] = held;
    ImGui::NewFrame();
    const Studio::Request request = studio.draw();
    ImGui::Render();
    return request;
  }

  void drag(const Vec2& from, const Vec2& to) {
    mouse(from, false);
    for (int i = 0; i <= 5; ++i) mouse(glm::mix(from, to, i / 5.0), true);
    mouse(to, false);
    mouse(to, false);
  }

  void click(const std::string& words) {
    const Vec2 at = test::placeOf(words).centre();
    drag(at, at);
  }

  Vec2 onScreen(std::size_t point) {
    return Frustum(studio.scene().camera, {1280, 720})
               .placeOf(course().shape.points[point])
               .value() *
           Vec2{1280, 720};
  }
  const Course& course() { return studio.document().ride().course; }

  Studio studio{{}, {}};
};

}  // namespace

TEST_CASE("In the studio, looking around changes neither the course nor the undo stack") {
  Bench bench;
  bench.drag({300, 660}, {900, 660});
  CHECK(bench.studio.cursor() > 500);
  bench.drag({900, 524}, {300, 524});
  CHECK(bench.studio.cursor() < 200);
  bench.drag({400, 60}, {600, 90});
  bench.drag(bench.onScreen(5), bench.onScreen(5));
  for (const Shortcut look : {Shortcut::TopView, Shortcut::SideView, Shortcut::FrameSelection})
    bench.studio.press(look);
  bench.studio.press(Shortcut::Leave);
  CHECK(bench.mouse({0, 0}, false) == Studio::Request::Leave);
  CHECK((bench.course() == test::firstDrop().course));
  CHECK_FALSE(bench.studio.document().draft().canUndo());
}

TEST_CASE("In the studio, a point follows the mouse in one step, and leaving then asks first") {
  Bench bench;
  const double height = bench.course().shape.points[5].y;
  const Vec2 target = bench.onScreen(5) + Vec2{-30, -10};
  bench.drag(bench.onScreen(5), target);
  CHECK(glm::distance(bench.onScreen(5), target) < 3);
  CHECK(bench.course().shape.points[5].y == near(height, 1e-3));
  bench.studio.press(Shortcut::Quit);
  CHECK(bench.mouse(target, false) == Studio::Request::None);
  bench.studio.document().draft().undo();
  CHECK((bench.course() == test::firstDrop().course));
}

TEST_CASE("In the studio, a point inserted after the last is selected once it is there") {
  Bench bench;
  const std::size_t count = bench.course().shape.points.size();
  bench.drag(bench.onScreen(count - 1), bench.onScreen(count - 1));
  const Vec2 button = test::placeOf("Insert after").centre();
  bench.drag(button, button);
  REQUIRE(bench.course().shape.points.size() == count + 1);
  bench.studio.press(Shortcut::Delete);
  bench.mouse(button, false);
  CHECK(bench.course().shape == test::firstDrop().course.shape);
}

TEST_CASE("In the studio, pieces go in after the selected one, and a closed circuit stays closed") {
  Bench bench("");
  for (const char* words : {"overbanked turn", "plain forces", "Close the circuit"})
    bench.click(words);
  // Its number starts a piece's row, and no other line in the left panel.
  const auto row = [](const std::string& number) {
    for (const test::Written& line : test::linesOnScreen()) {
      if (line.words == number && line.box.corner.x < 60) return line.box.centre();
    }
    throw std::runtime_error("no piece " + number);
  };
  bench.drag(row("2"), row("2"));
  bench.click("helix");
  const auto kinds = [&] {
    std::string all;
    for (const Piece& piece : bench.course().pieces) all += std::string(kindOf(piece.shape)) + " ";
    return all;
  };
  CHECK(kinds() == "launch force helix force home ");
  bench.drag(row("3"), row("4"));
  CHECK(kinds() == "launch force force helix home ");
  bench.click("Copy");
  bench.drag(row("2"), row("2"));
  bench.click("Delete");
  CHECK(kinds() == "launch force helix helix home ");
  CHECK(bench.course().shape.closed);
  for (int step = 0; step < 7; ++step) bench.studio.document().draft().undo();
  CHECK(kinds() == "launch ");
}

TEST_CASE(
    "In the studio, a key follows the mouse up its graph in one step, and the ride follows it") {
  Bench bench("");
  bench.click("plain forces");
  // The keys are the only dots of the normal force's colour. The middle one lies between the ends.
  const std::vector<Vec2> dots = test::cornersIn({0xffcd50});
  const Vec2 key = std::accumulate(dots.end() - 36, dots.end(), Vec2{0}) / 36.0;
  bench.drag(key, key - Vec2{0, 16});
  const Forces forces = std::get<Forces>(bench.course().pieces.at(1).shape);
  CHECK(forces.normal.at(1).y > 2);
  CHECK(figuresOf(bench.studio.document().ride()).maxG == near(forces.normal[1].y, 0.1));
  bench.studio.document().draft().undo();
  CHECK(std::get<Forces>(bench.course().pieces.at(1).shape).normal.at(1).y == 1);
}

TEST_CASE("In the studio, Esc closes an open menu and no more") {
  Bench bench;
  bench.click("View");
  REQUIRE_THAT(test::wordsOnScreen(), mentions("From the top"));
  bench.studio.press(Shortcut::Leave);
  CHECK(bench.mouse({640, 200}, false) == Studio::Request::None);
  CHECK_THAT(test::wordsOnScreen(), !mentions("From the top"));
}

TEST_CASE("In the studio, a track with nothing on it is not called fair, and feet are a setting") {
  Bench bench("");
  CHECK_THAT(test::wordsOnScreen(),
             mentions("nothing") && !mentions("Proved fair") && mentions("60 m"));
  bench.studio.units().imperial = true;
  bench.mouse({640, 200}, false);
  CHECK_THAT(test::wordsOnScreen(), mentions("197 ft") && mentions("67.1 mph"));
}

TEST_CASE("In the studio, a save that would drop comments asks first") {
  const test::Scratch scratch;
  const std::string file =
      scratch.write("noted.toml", "# My notes\n" + courseText(test::straightCourse(100, 20)));
  Bench bench(file);
  bench.studio.press(Shortcut::Save);
  for (int i = 0; i < 3; ++i) bench.mouse({640, 30}, false);
  CHECK_THAT(test::wordsOnScreen(), mentions("This file has comments"));
  CHECK_THAT(readFile(file), mentions("My notes"));
}

TEST_CASE("In the studio, an edit that is refused leaves the selection where it was") {
  const test::Scratch scratch;
  Bench bench;
  bench.studio.open(scratch.write("two.toml", courseText(test::straightCourse(100, 20))));
  for (int i = 0; i < 3; ++i) bench.mouse({640, 30}, false);
  bench.drag(bench.onScreen(1), bench.onScreen(1));
  for (const Shortcut shortcut : {Shortcut::Delete, Shortcut::Insert}) bench.studio.press(shortcut);
  bench.mouse({640, 30}, false);
  CHECK(bench.course().shape.points.back().x == 200);
}

}  // namespace heartline
