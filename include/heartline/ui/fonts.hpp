// The game's typefaces, baked at the sizes that the window needs.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/ui/borrowed_letters.hpp"

struct ImFont;

namespace heartline {

enum class Type { Huge, Title, Figure, Body, Small };

class Fonts {
 public:
  /// Each argument is a font file's bytes.
  Fonts(std::string display, std::string text)
      : display_(std::move(display)), text_(std::move(text)) {}

  /// Refills ImGui's atlas if any figure has changed, and returns whether it did. `density` is
  /// pixels to a window point; `scale` is window points to a canvas unit.
  bool bake(double scale, double density);

  /// The next bake has every letter of that text. Those that the typefaces lack are borrowed.
  void need(std::string_view text) const;
  bool lacksLetters() const { return borrowed_.waiting() || wantsAlphabets_ != hasAlphabets_; }

  ImFont* font(Type type) const { return fonts_.at(static_cast<std::size_t>(type)); }
  /// In canvas units.
  static double heightOf(Type type);
  /// The same, as the player has had it enlarged.
  double shownHeightOf(Type type) const {
    return heightOf(type) * (type < Type::Body ? 1 : enlargement);
  }

  double enlargement = 1;  ///< Of the two smallest types.

  /// A white texture for shapes, which is quicker to read than the white pixel among the letters.
  std::uintptr_t blankTexture = 0;

 private:
  std::string display_;
  std::string text_;
  mutable BorrowedLetters borrowed_;
  mutable bool wantsAlphabets_ = false;  ///< Greek, Cyrillic and the rarer accents.
  bool hasAlphabets_ = false;
  std::vector<std::vector<std::uint16_t>> ranges_;  ///< Of each lender, as ImGui wants them.
  double scale_ = 0;
  double density_ = 0;
  double enlargement_ = 0;
  std::array<ImFont*, 5> fonts_{};
};

}  // namespace heartline
