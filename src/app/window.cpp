#include "heartline/app/window.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>
#include <glad/gl.h>
#include <imgui.h>

#include "heartline/platform/desktop.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/player/display.hpp"
#include "heartline/ui/canvas.hpp"
#include "heartline/ui/imgui_versions.hpp"

namespace heartline {
namespace {

std::runtime_error noOpenGl() {
  return std::runtime_error(fmt::format(
      "OpenGL 3.3 is not available ({}). Update the graphics driver, or install Mesa's software "
      "one (libgl1-mesa-dri on Debian).",
      SDL_GetError()));
}

void chooseHints() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Heartline");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");  // Until a ride starts.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // Buttons count by their place, as keys do.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

void setIcon(SDL_Window* window) {
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
      SDL_LoadBMP((assetFolder() / "icon.bmp").string().c_str()), SDL_FreeSurface);
  if (icon) SDL_SetWindowIcon(window, icon.get());
}

SDL_Window* createWindow(const glm::ivec2& size, Window::Kind kind) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
  SDL_Window* window = SDL_CreateWindow(
      "Heartline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
          (onWindows && kind == Window::Kind::Offscreen ? SDL_WINDOW_HIDDEN
                                                        : SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window) throw noOpenGl();
  // Smaller than this nothing can be read, so only a size that was asked for may be.
  SDL_SetWindowMinimumSize(window, std::min(size.x, 480), std::min(size.y, 360));
  setIcon(window);
  SDL_StopTextInput();
  return window;
}

bool isOnADisplay(SDL_Window* window) {
  SDL_Rect place{};
  SDL_GetWindowPosition(window, &place.x, &place.y);
  SDL_GetWindowSize(window, &place.w, &place.h);
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    if (SDL_HasIntersection(&place, &bounds) == SDL_TRUE) return true;
  }
  return false;
}

void centreOn(SDL_Window* window, int display) {
  const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  SDL_SetWindowPosition(window, centre, centre);
}

/// All its channels read as 1 whatever it holds, so a software renderer drops the fetch altogether.
GLuint createBlankTexture() {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  const GLubyte white = 255;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, 1, 1, 0, GL_RED, GL_UNSIGNED_BYTE, &white);
  const std::array<GLint, 4> ones{GL_ONE, GL_ONE, GL_ONE, GL_ONE};
  glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, ones.data());
  return texture;
}

/// ImGui's own texture would take four times the memory. A name of 0 gets a new texture.
void uploadFonts(GLuint& texture) {
  if (texture == 0) glGenTextures(1, &texture);
  int width = 0;
  const std::span<const unsigned char> coverage = fontCoverage(width);
  if (coverage.empty()) return;
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, static_cast<int>(coverage.size()) / width, 0, GL_RED,
               GL_UNSIGNED_BYTE, coverage.data());
  const std::array<GLint, 4> white{GL_ONE, GL_ONE, GL_ONE, GL_RED};
  glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, white.data());
  useFontTexture(texture);
}

}  // namespace

Window::Video::Video(Kind kind) {
  chooseHints();
  SDL_SetMainReady();
  if (kind == Kind::Offscreen && onWindows) {
    // Windows has no EGL, so there the window is only hidden. Its size is in pixels.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "0");
  } else if (kind == Kind::Offscreen) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  }
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // Left to itself, SDL falls back on a driver that draws where nobody can see.
  const bool chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  if (started && (chosen || (driver != "offscreen" && driver != "dummy"))) return;
  const std::string cause = started ? "DISPLAY and WAYLAND_DISPLAY lead to none" : SDL_GetError();
  SDL_Quit();
  throw std::runtime_error(fmt::format(
      "there is no display to open a window on ({}). Start the game from a desktop; --screenshot "
      "and heartline-tool work without one.",
      cause));
}

Window::Window(const glm::ivec2& size, Kind kind)
    : fonts_(readFile(assetFolder() / "fonts/LeagueSpartan-Bold.otf"),
             readFile(assetFolder() / "fonts/Inter-SemiBold.otf")),
      video_(kind),
      window_(createWindow(size, kind), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
  if (!context_ || gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) == 0 ||
      GLAD_GL_VERSION_3_3 == 0) {
    throw noOpenGl();
  }
  SDL_GL_SetSwapInterval(1);                   // This can fail; the loop has a limiter of its own.
  fonts_.blankTexture = createBlankTexture();  // It goes with the context.
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_NewFrame();  // It makes a texture of the atlas, which is still small.
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

glm::ivec2 Window::drawableSize() const {
  glm::ivec2 size{};
  SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
  return glm::max(size, 1);
}

int Window::refreshRate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::isOutOfSight() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

double Window::displayScale() const {
  // Elsewhere the desktop does the scaling, and a point is several pixels.
  float dots = 0;
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
      SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_.get()), nullptr, &dots, nullptr) != 0)
    return 1;
  return scaleForDensity(dots);
}

void Window::resize(const glm::ivec2& size) {
  SDL_Rect room{0, 0, size.x, size.y};
  const int display = SDL_GetWindowDisplayIndex(window_.get());
  SDL_GetDisplayUsableBounds(display, &room);
  SDL_SetWindowSize(window_.get(), std::min(size.x, room.w), std::min(size.y, room.h));
  centreOn(window_.get(), display);
}

void Window::expect(bool riding, bool typing) {
  if (riding) ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  riding ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  // While it is on, an input method may take keys for itself.
  typing = typing || ImGui::GetIO().WantTextInput;
  if (typing != (SDL_IsTextInputActive() == SDL_TRUE))
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::setFullscreen(bool fullscreen) {
  constexpr int framesToReturn = 60;
  const bool was = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  returningFor_ = was && !fullscreen ? framesToReturn : 0;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::optional<SDL_Event> Window::poll() {
  SDL_Event event;
  if (SDL_PollEvent(&event) == 0) return std::nullopt;
  ImGui_ImplSDL2_ProcessEvent(&event);
  return event;
}

void Window::beginFrame() {
  // The desktop puts it back where it was, even if that display has been unplugged since.
  if (returningFor_ > 0 && !isOnADisplay(window_.get())) centreOn(window_.get(), 0);
  returningFor_ = std::max(0, returningFor_ - 1);
  glm::ivec2 points{};
  SDL_GetWindowSize(window_.get(), &points.x, &points.y);

  // While an edge is dragged, the old letters are stretched.
  constexpr int framesToSettle = 12;
  sizeHeldFor_ =
      std::exchange(size_, points) == points ? std::min(framesToSettle, sizeHeldFor_ + 1) : 0;
  if (fontTexture_ == 0) sizeHeldFor_ = framesToSettle;
  if (sizeHeldFor_ == framesToSettle &&
      fonts_.bake(Canvas::scaleFor(points), 1.0 * drawableSize().y / std::max(1, points.y)))
    uploadFonts(fontTexture_);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // ImGui asks where the pointer is on the desktop. Under X11 that lags until a click for one that
  // jumps, as on a remote desktop, so drags stand still and a tab needs two clicks.
  if (glm::ivec2 mouse{}; SDL_GetMouseFocus() == window_.get()) {
    SDL_GetMouseState(&mouse.x, &mouse.y);
    placeMouse({static_cast<float>(mouse.x), static_cast<float>(mouse.y)});
  }
  ImGui::NewFrame();
}

void Window::endFrame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Window::present() {
  SDL_GL_SwapWindow(window_.get());
}

}  // namespace heartline
