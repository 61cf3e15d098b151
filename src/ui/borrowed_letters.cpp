#include "heartline/ui/borrowed_letters.hpp"

#include <algorithm>
#include <utility>

#include <stb_truetype.h>

#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

/// ImGui reads fonts as stb does, and stops the program on one that it cannot read.
bool canLend(const BorrowedLetters::Lender& lender, char32_t letter) {
  constexpr std::size_t smallestFont = 1024;
  if (lender.bytes.size() < smallestFont) return false;
  const auto* bytes = reinterpret_cast<const unsigned char*>(lender.bytes.data());
  const int start = stbtt_GetFontOffsetForIndex(bytes, lender.font.index);
  stbtt_fontinfo font{};
  return start >= 0 && stbtt_InitFont(&font, bytes, start) != 0 &&
         stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) != 0;
}

}  // namespace

void BorrowedLetters::ask(char32_t letter) {
  constexpr std::size_t most = 1000;
  if (asked_.size() < most && asked_.insert(letter).second) unanswered_.push_back(letter);
}

BorrowedLetters::Lender* BorrowedLetters::lenderOf(char32_t letter) {
  for (Lender& lender : lenders_) {
    if (canLend(lender, letter)) return &lender;
  }
  for (const SystemFont& font : systemFontsFor(letter)) {
    try {
      Lender lender{font, readFile(font.file), {}};
      if (canLend(lender, letter)) return &lenders_.emplace_back(std::move(lender));
    } catch (const FileError&) {
      continue;  // The next may do.
    }
  }
  return nullptr;
}

bool BorrowedLetters::answer() {
  bool found = false;
  for (const char32_t letter : std::exchange(unanswered_, {})) {
    Lender* lender = lenderOf(letter);
    if (lender != nullptr) lender->letters.push_back(letter);
    found = found || lender != nullptr;
  }
  return found;
}

}  // namespace heartline
