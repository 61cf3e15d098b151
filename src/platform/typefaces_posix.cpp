#include <memory>

#include <fontconfig/fontconfig.h>

#include "heartline/platform/desktop.hpp"

namespace heartline {

std::vector<SystemFont> systemFontsFor(char32_t letter) {
  static const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(),
                                                                     FcConfigDestroy);
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:medium")), FcPatternDestroy);
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
      FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
  std::vector<SystemFont> fonts;
  for (int i = 0; sorted && i < sorted->nfont; ++i) {
    FcCharSet* letters = nullptr;
    FcChar8* file = nullptr;
    int index = 0;
    FcPatternGetCharSet(sorted->fonts[i], FC_CHARSET, 0, &letters);
    FcPatternGetString(sorted->fonts[i], FC_FILE, 0, &file);
    FcPatternGetInteger(sorted->fonts[i], FC_INDEX, 0, &index);
    if (file != nullptr && FcCharSetHasChar(letters, letter) == FcTrue)
      fonts.push_back({reinterpret_cast<const char*>(file), index});
  }
  return fonts;
}

}  // namespace heartline
