#include "heartline/player/name.hpp"

namespace heartline {
namespace {

bool continuesLetter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

}  // namespace

std::string cleanName(std::string_view text) {
  std::string name;
  int letters = 0;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' || code == 0x7f || (byte == ' ' && name.empty())) continue;
    if (!continuesLetter(byte) && ++letters > longestName) break;
    name += byte;
  }
  return name;
}

void dropLastLetter(std::string& name) {
  while (!name.empty() && continuesLetter(name.back())) name.pop_back();
  if (!name.empty()) name.pop_back();
}

}  // namespace heartline
