// The window, its OpenGL context, and ImGui on top of both.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include <SDL.h>

#include "heartline/track/geometry.hpp"
#include "heartline/ui/fonts.hpp"

namespace heartline {

class Window {
 public:
  enum class Kind { Visible, Offscreen };

  /// Throws std::runtime_error, with advice for the player, when there is no display or no OpenGL.
  Window(const glm::ivec2& size, Kind kind);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// In pixels, of which a dense display has more than the window has points.
  glm::ivec2 drawableSize() const;
  int refreshRate() const;
  bool isOutOfSight() const;
  /// By which a window must grow to look its usual size on this display.
  double displayScale() const;
  /// As near to that as the display has room for.
  void resize(const glm::ivec2& size);
  const Fonts& fonts() const { return fonts_; }
  void enlargeText(double factor) { fonts_.enlargement = factor; }
  void setFullscreen(bool fullscreen);

  /// The next event, which ImGui has already seen.
  static std::optional<SDL_Event> poll();

  void beginFrame();
  /// In each frame. A ride hides the pointer and holds off the screensaver.
  static void expect(bool riding, bool typing);
  /// Draws what ImGui has gathered over the picture.
  static void endFrame();
  void present();

 private:
  struct Video {
    explicit Video(Kind kind);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Fonts fonts_;
  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(SDL_GLContext)> context_;
  unsigned fontTexture_ = 0;  ///< It goes with the context.
  glm::ivec2 size_{0};
  int sizeHeldFor_ = 0;   ///< Frames.
  int returningFor_ = 0;  ///< Frames in which it may yet be moved, after leaving fullscreen.
};

}  // namespace heartline
