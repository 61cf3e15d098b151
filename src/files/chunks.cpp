#include "chunks.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "heartline/platform/file_error.hpp"

namespace heartline {

Chunk::Chunk(std::string_view bytes, const std::filesystem::path& file)
    : file_(&file), name_("NL2P"), body_(bytes.substr(std::min(bytes.size(), headerSize))) {}

std::uint64_t Chunk::bitsAt(std::size_t at, std::size_t count) const {
  if (at + count > size()) fail(fmt::format("it ends after {} bytes, which is too soon", size()));
  std::uint64_t bits = 0;
  for (const char next : body_.substr(at, count))
    bits = bits << 8U | static_cast<unsigned char>(next);
  return bits;
}

double Chunk::number(std::size_t at, const char* what, double low, double high) const {
  const auto value = std::bit_cast<double>(bitsAt(at, 8));
  if (low <= value && value <= high) return value;
  fail(fmt::format("{} at offset {} is {:g}, and must be from {:g} to {:g}", what,
                   offset_ + headerSize + at, value, low, high));
}

std::size_t Chunk::endOfText(std::size_t at) const {
  while (bitsAt(at, 2) != 0) at += 2;
  return at + 2;
}

std::string Chunk::text(std::size_t at) const try {
  constexpr std::size_t longest = 100;
  std::u16string units;
  for (; bitsAt(at, 2) != 0; at += 2) {
    const auto unit = static_cast<char16_t>(bitsAt(at, 2));
    const bool endsPair = (unit & 0xfc00U) == 0xdc00;
    if (units.size() >= longest && (!endsPair || units.size() > longest)) break;
    units += unit < u' ' ? u' ' : unit;
  }
  const std::u8string converted = std::filesystem::path(units).u8string();
  return {converted.begin(), converted.end()};
} catch (const std::filesystem::filesystem_error&) {
  fail("a name in it is not UTF-16");
}

Chunk Chunk::child(std::size_t at) const {
  Chunk nested = *this;
  nested.offset_ = offset_ + headerSize + at;
  nested.name_ = body_.substr(at, 4);
  if (at + headerSize > size())
    fail(fmt::format("it is cut off at offset {}", offset_ + headerSize + size()));
  if (!std::all_of(nested.name_.begin(), nested.name_.end(),
                   [](char letter) { return letter >= ' ' && letter <= '~'; }))
    fail(fmt::format("it is damaged at offset {}, where a chunk should start", nested.offset_));
  const std::size_t claimed = whole(at + 4);
  nested.body_ = body_.substr(at + headerSize, claimed);
  if (nested.size() < claimed)
    nested.fail(fmt::format("it claims {} bytes and only {} follow, so it is cut off or damaged",
                            claimed, nested.size()));
  return nested;
}

std::optional<std::size_t> Chunk::find(std::string_view wanted, std::size_t from) const {
  constexpr std::size_t reach = 65'536;
  const std::size_t found = body_.substr(0, from + reach).find(wanted, from);
  return found == std::string_view::npos ? std::nullopt : std::optional(found);
}

void Chunk::fail(const std::string& cause) const {
  throw FileError(*file_, 0, fmt::format("chunk {} at offset {}: {}", name_, offset_, cause));
}

}  // namespace heartline
