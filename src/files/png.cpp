#include "heartline/files/png.hpp"

#include <stb_image_write.h>

#include "heartline/files/disk.hpp"
#include "heartline/files/file_error.hpp"

namespace heartline {

void writePng(const std::filesystem::path& file, int width, int height,
              std::span<const std::uint8_t> rgb) {
  std::string png;
  const auto append = [](void* into, void* bytes, int count) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 3 * width) == 0) {
    throw FileError(file, 0, "there is not enough memory to encode the picture");
  }
  writeFile(file, png);
}

}  // namespace heartline
