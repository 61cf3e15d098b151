#pragma once

#include <cstdint>
#include <string>

namespace heartline {

/// 12345 as "12,345", whatever the locale.
inline std::string withCommas(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto i = std::ssize(digits) - 3; i > (number < 0 ? 1 : 0); i -= 3)
    digits.insert(digits.begin() + i, ',');
  return digits;
}

}  // namespace heartline
