// Pictures as PNG.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace heartline {

/// `rgb` holds three bytes a pixel, top row first.
std::string pngOf(int width, int height, std::span<const std::uint8_t> rgb);

}  // namespace heartline
