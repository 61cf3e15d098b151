#include "heartline/ui/menu.hpp"

#include <string>

#include <imgui.h>

#include "heartline/platform/disk.hpp"
#include "heartline/ui/imgui_versions.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("On a dense display the menus keep their size, and a click lands where it looks") {
  const double density = GENERATE(1.0, 2.0);
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {640, 360};
  io.DisplayFramebufferScale = {static_cast<float>(density), static_cast<float>(density)};
  const std::string font = readFile(assetFolder() / "fonts/Inter-SemiBold.otf");
  Fonts fonts(font, font);
  fonts.bake(Canvas::scaleFor({640, 360}), density);
  io.Fonts->Build();
  ImGui::NewFrame();

  const Canvas canvas(fonts);
  CHECK(canvas.size() == Vec2{1280, 720});
  CHECK(sizeOf(*fonts.font(Type::Body)) == near(fontsScaleThemselves ? 22 : 11 * density, 0.01));
  Menu menu;
  menu.begin(canvas, {.pointer = Vec2{600, 330}, .click = true});
  CHECK_FALSE(menu.button({{580, 310}, {40, 40}}, "At the window's own numbers"));
  CHECK(menu.button({{1180, 640}, {40, 40}}, "Under the pointer"));
  ImGui::DestroyContext();
}

}  // namespace heartline
