#include "heartline/files/png.hpp"

#include <new>

#include <stb_image_write.h>

namespace heartline {

std::string pngOf(int width, int height, std::span<const std::uint8_t> rgb) {
  std::string png;
  const auto append = [](void* into, void* bytes, int count) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 3 * width) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace heartline
