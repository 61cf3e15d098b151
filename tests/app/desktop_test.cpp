// Good manners towards the desktop and its devices.
#include "heartline/platform/desktop.hpp"

#include <imgui.h>

#include "heartline/audio/speaker.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/ui/imgui_versions.hpp"
#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/reading.hpp"

namespace heartline {
namespace {

void clickWords(test::Driver& app, const std::string& words) {
  app.click(test::placeOf(words).centre());
  app.frame();
}

void sendWindowEvent(test::Driver& app, SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  app.game.handle(event);
}

}  // namespace

TEST_CASE("Text input is on only while a name is being typed") {
  test::Driver app({}, {.screen = Screen::Settings}, {800, 600});
  clickWords(app, "Player");
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
  clickWords(app, "Give your name");
  CHECK(SDL_IsTextInputActive() == SDL_TRUE);
  app.tap({SDL_SCANCODE_RETURN});
  CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("A ride hides the pointer and holds off the screensaver, and minimising pauses it") {
  test::Driver app({}, {.ride = firstRideId});
  app.frame(4);
  CHECK(ImGui::GetMouseCursor() == ImGuiMouseCursor_None);
  CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
  sendWindowEvent(app, SDL_WINDOWEVENT_MINIMIZED);
  app.frame();
  CHECK(app.session().paused());
  CHECK(ImGui::GetMouseCursor() == ImGuiMouseCursor_Arrow);
  CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("Through a resize the letters are baked once, at its end") {
  test::Driver app({}, {}, {640, 480});
  const auto size = [&] { return sizeOf(*app.window.fonts().font(Type::Title)); };
  const float before = size();
  for (int step = 1; step <= 8; ++step) {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 640 + 20 * step, 480 + 15 * step);
    app.frame();
    REQUIRE(size() == before);
  }
  for (int frame = 0; frame < 14; ++frame) app.frame();
  CHECK(size() / before == near(fontsScaleThemselves ? 1 : 1.25, 0.03));
}

TEST_CASE("A window that leaves fullscreen for a display that has gone comes back into sight") {
  test::Driver app({}, {.screen = Screen::Settings});
  SDL_Window* window = SDL_GL_GetCurrentWindow();
  const auto leftEdgeAfterStraying = [&] {
    SDL_SetWindowPosition(window, 20'000, 0);
    app.frame();
    int x = 0;
    SDL_GetWindowPosition(window, &x, nullptr);
    return x;
  };
  CHECK(leftEdgeAfterStraying() == 20'000);  // Some desktops put a window away like that.
  app.window.setFullscreen(true);
  app.window.setFullscreen(false);
  CHECK(leftEdgeAfterStraying() < 2000);
}

TEST_CASE("The window's scale and a preset that was stepped down to are kept") {
  const test::Scratch home;
  home.write("settings.toml",
             "format = 1\nwidth = 400\nheight = 300\nscale = 2\nstepped_down = \"medium\"\n");
  const test::Driver app(home.folder(), {}, {400, 300});
  CHECK(app.window.drawableSize() == glm::ivec2{800, 600});
  CHECK(app.game.settings().size == glm::ivec2{400, 300});
  CHECK(app.game.settings().steppedDown == Quality::Medium);
  CHECK(parseSettings(settingsText(app.game.settings()), "") == app.game.settings());
}

TEST_CASE("The studio's shortcuts work on a Cyrillic or Greek layout, and follow a Latin one") {
  CHECK(latinOf({SDL_SCANCODE_W, SDLK_z, 0, 0}) == SDLK_z);
  CHECK(latinOf({SDL_SCANCODE_M, SDLK_COMMA, 0, 0}) == SDLK_COMMA);
  test::Driver app({}, {.ride = firstRideId, .screen = Screen::Studio});
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym = {SDL_SCANCODE_T, GENERATE(0x435, 0x3c4), 0, 0};
  for (const Screen screen : {Screen::Ride, Screen::Studio}) {
    app.game.handle(event);
    app.frame();
    CHECK(app.game.screen() == screen);
  }
}

TEST_CASE("A name in Japanese is drawn with the system's letters, in the game and in the studio") {
  constexpr ImWchar mountain = 0x5c71;
  const auto exists = [](const SystemFont& font) { return std::filesystem::exists(font.file); };
  if (std::ranges::none_of(systemFontsFor(mountain), exists)) {
    std::puts("skipped: this system has no Japanese font");
    return;
  }
  const test::Scratch scratch;
  Course course = test::straightCourse(100, 20);
  course.name = "富士山";
  const Screen screen = GENERATE(Screen::Ride, Screen::Studio);
  test::Driver app({}, {.ride = scratch.write("a.toml", courseText(course)), .screen = screen});
  app.frame();
  for (ImFont* font : {app.window.fonts().font(Type::Title), ImGui::GetIO().Fonts->Fonts[0]})
    CHECK(glyphOf(*font, mountain).Codepoint + 0 == mountain);
}

TEST_CASE("A trigger can be bound, and buttons are named as each gamepad prints them") {
  const test::Scratch home;
  {
    test::Driver app(home.folder(), {.screen = Screen::Settings}, {800, 600});
    test::VirtualPad pad;
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    app.frame();
    clickWords(app, "Controls");
    clickWords(app, "LB");
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    app.frame();
    CHECK_THAT(test::wordsOnScreen(), mentions("LT"));
    app.game.close();
  }
  test::Driver app(home.folder(), {.ride = firstRideId});
  test::VirtualPad pad;
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
  app.wait(3.1);
  pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  app.wait(0.3);
  for (const double pull : {0.0, -0.3, 1.0, 0.2, 1.0})
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, pull);
  app.wait(0.5);
  CHECK(app.session().state().lane == 0);

  CHECK(buttonName(SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) == "B");
  CHECK(buttonName(rightTrigger, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) == "ZR");
  CHECK(buttonName(SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_TYPE_PS5) == "Triangle");
  CHECK(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE) == SDL_FALSE);
}

TEST_CASE("Sound comes back after its device has gone") {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const auto playing = [] {
    SDL_AudioDeviceID device = 16;
    while (device > 0 && SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_PLAYING) --device;
    return device;
  };
  const auto speaker = std::make_unique<Speaker>();
  REQUIRE(playing() != 0);
  SDL_CloseAudioDevice(playing());
  REQUIRE(playing() == 0);
  speaker->findDevice();
  CHECK(playing() != 0);
}

}  // namespace heartline
