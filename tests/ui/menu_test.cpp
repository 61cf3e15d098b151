#include "heartline/ui/menu.hpp"

#include <string>

#include <imgui.h>

#include "heartline/platform/disk.hpp"
#include "heartline/ui/imgui_versions.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

/// Starts a frame in a small window. The caller destroys ImGui's context.
Fonts fontsInNewFrame(double density) {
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
  return fonts;
}

}  // namespace

TEST_CASE("Lines break between words, and never inside a file's name or a number") {
  const Fonts fonts = fontsInNewFrame(1);
  const Canvas canvas(fonts);
  const std::string words = "In loop.toml:12: a drop of 1,250.5 m is too much; try less.";
  for (int width = 170; width < 640; width += 7) {
    std::string joined;
    for (const std::string_view line : canvas.wrapped(words, Type::Body, width)) {
      CHECK(canvas.widthOf(line, Type::Body) <= width + 1);
      joined.append(line).append(" ");
    }
    CHECK(joined == words + " ");
  }
  CHECK(canvas.wrapped("Unpronounceable", Type::Body, 90).size() > 1);
  ImGui::DestroyContext();
}

TEST_CASE("Letters beyond those of English are baked once some words need them") {
  Fonts fonts = fontsInNewFrame(1);
  const auto has = [&](ImWchar letter) {
    return glyphOf(*fonts.font(Type::Body), letter).Codepoint == letter;
  };
  fonts.need("Caf\u00e9 \u2191");
  CHECK_FALSE(fonts.lacksLetters());
  CHECK(has(0xe9));
  fonts.need("\u0416");
  CHECK(fonts.lacksLetters());
  ImGui::EndFrame();
  CHECK(fonts.bake(Canvas::scaleFor({640, 360}), 1));
  ImGui::GetIO().Fonts->Build();
  CHECK_FALSE(fonts.lacksLetters());
  for (const ImWchar letter : std::array<ImWchar, 3>{0x142, 0x3a9, 0x416}) CHECK(has(letter));
  ImGui::DestroyContext();
}

TEST_CASE("On a dense display the menus keep their size, and a click lands where it looks") {
  const double density = GENERATE(1.0, 2.0);
  const Fonts fonts = fontsInNewFrame(density);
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
