#include "heartline/studio/studio.hpp"

#include <imgui.h>

#include "heartline/files/course_file.hpp"
#include "heartline/scenery/frustum.hpp"
#include "support/catch.hpp"
#include "support/reading.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// The studio under a mouse, with ImGui and no window.
struct Bench {
  Bench() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    io.Fonts->Build();
    studio.open("first-drop");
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
