#include "heartline/render/renderer.hpp"

#include <memory>
#include <string>
#include <vector>

#include <glad/gl.h>

#include "heartline/app/window.hpp"
#include "heartline/design/bots.hpp"
#include "heartline/files/theme_file.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("OpenGL's debug output is silent over a whole ride in each preset") {
  const Quality quality = GENERATE(Quality::Low, Quality::Medium, Quality::High);
  const Window window({160, 90}, Window::Kind::Offscreen);
  std::vector<std::string> messages;
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_LOW, 0, nullptr, GL_TRUE);
  glDebugMessageCallback(
      [](GLenum, GLenum, GLuint, GLenum, GLsizei, const GLchar* text, const void* list) {
        static_cast<std::vector<std::string>*>(const_cast<void*>(list))->emplace_back(text);
      },
      &messages);

  const Ride ride = test::firstDrop();
  Session session(chartOf(ride));
  session.setPilot(perfectInputs(session.chart()));
  {
    Renderer renderer(quality);
    renderer.show(std::make_unique<Park>(ride, loadTheme("neon"), quality), false);
    for (; session.moment().overFor < 2; session.advance(1)) {
      Scene scene{ride, session.chart(), session.moment(), playerCamera(ride, session.moment())};
      scene.ghost = Pose{};
      CHECK(renderer.draw(scene, window.drawableSize()).triangles > 1000);
    }
  }
  CAPTURE(messages);
  CHECK(messages.empty());
  glEnable(0);  // A fault on purpose, to show that one would be heard.
  CHECK(messages.size() == 1);
  glDebugMessageCallback(nullptr, nullptr);
}

TEST_CASE("The first preset suits the graphics card") {
  CHECK(qualityFor("llvmpipe (LLVM 15.0.6, 256 bits)") == Quality::Low);
  CHECK(qualityFor("Mesa Intel(R) UHD Graphics 620") == Quality::Medium);
  CHECK(qualityFor("NVIDIA GeForce RTX 3060/PCIe/SSE2") == Quality::High);
}

}  // namespace heartline
