// What is asked of the OpenGL driver, other than to draw.
#include <algorithm>

#include <glad/gl.h>

#include "heartline/render/renderer.hpp"

namespace heartline {

Quality qualityFor(std::string_view rendererName) {
  const std::string name = lowerCase(rendererName);
  const auto mentionsAny = [&](std::initializer_list<const char*> marks) {
    return std::any_of(marks.begin(), marks.end(),
                       [&](const char* mark) { return name.find(mark) != std::string::npos; });
  };
  if (mentionsAny({"llvmpipe", "softpipe", "software"})) return Quality::Low;
  return mentionsAny({"nvidia", "geforce", "radeon", " arc", "apple"}) ? Quality::High
                                                                       : Quality::Medium;
}

std::string rendererName() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

std::vector<std::uint8_t> readPixels(const glm::ivec2& size) {
  const std::ptrdiff_t row = std::ptrdiff_t{3} * size.x;
  std::vector<std::uint8_t> pixels(row * size.y);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    const auto top = pixels.begin() + y * row;
    std::swap_ranges(top, top + row, pixels.end() - (y + 1) * row);
  }
  return pixels;
}

}  // namespace heartline
