#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace heartline {

/// `rgb` holds three bytes a pixel, top row first. Throws FileError.
void writePng(const std::filesystem::path& file, int width, int height,
              std::span<const std::uint8_t> rgb);

}  // namespace heartline
