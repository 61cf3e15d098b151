// MinGW's std::filesystem::path gives its names out as UTF-8, but before GCC 13 it reads them in
// through mbrtowc, which knows only the old code pages. The linker sends those calls here.
#include <algorithm>
#include <cwchar>

#ifdef __MINGW32__

std::size_t utf8ToWide(wchar_t* unit, const char* bytes, std::size_t count,
                       std::mbstate_t* state) __asm__("__wrap_mbrtowc");

/// A letter of four bytes makes two units, so it is taken two bytes at a time.
std::size_t utf8ToWide(wchar_t* unit, const char* bytes, std::size_t count,
                       std::mbstate_t* /*state*/) {
  if (bytes == nullptr || count == 0) return 0;
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < count ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  const auto bits = [&](std::size_t i) { return byte(i) & 0x3fU; };
  unsigned value = byte(0);
  std::size_t taken = value < 0x80 ? 1 : 2;
  if (value >= 0xf0) {
    value = 0xd7c0 + ((value & 7U) << 8U | bits(1) << 2U | bits(2) >> 4U);
  } else if (value >= 0xe0) {
    value = (value & 15U) << 12U | bits(1) << 6U | bits(2);
    taken = 3;
  } else if (value >= 0xc0) {
    value = (value & 31U) << 6U | bits(1);
  } else if (value >= 0x80) {
    value = 0xdc00 | (value & 15U) << 6U | bits(1);
  }
  if (unit != nullptr) *unit = static_cast<wchar_t>(value);
  return value == 0 ? 0 : std::min(taken, count);
}

#endif
