#include "heartline/ui/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <imgui.h>
#include <imgui_internal.h>

#include "heartline/ui/imgui_versions.hpp"

namespace heartline {
namespace {

// Latin with its accents, Greek, Cyrillic, punctuation and arrows.
constexpr std::array<ImWchar, 9> alphabets{0x20,   0x17f,  0x370,  0x45f, 0x2010,
                                           0x2027, 0x2190, 0x2193, 0};
// The part of that which English needs. It takes a third of the memory.
constexpr std::array<ImWchar, 7> commonLetters{0x20, 0xff, 0x2010, 0x2027, 0x2190, 0x2193, 0};

bool isAmong(unsigned letter, std::span<const ImWchar> ranges) {
  for (std::size_t i = 0; ranges[i] != 0; i += 2) {
    if (ranges[i] <= letter && letter <= ranges[i + 1]) return true;
  }
  return false;
}

}  // namespace

double Fonts::heightOf(Type type) {
  constexpr std::array<double, 5> heights{132, 58, 36, 22, 16};
  return heights.at(static_cast<std::size_t>(type));
}

void Fonts::need(std::string_view text) const {
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    unsigned letter = static_cast<unsigned char>(*at);
    at += letter < 0x80 ? 1 : std::max(1, ImTextCharFromUtf8(&letter, at, end));
    if (letter < alphabets[0] || letter >= IM_UNICODE_CODEPOINT_INVALID ||
        isAmong(letter, commonLetters))
      continue;
    if (isAmong(letter, alphabets))
      wantsAlphabets_ = true;
    else
      borrowed_.ask(letter);
  }
}

bool Fonts::bake(double scale, double density) {
  // The designer's tools grow with the window, but stay legible in a small one.
  const double tools = std::clamp(scale, 0.87, 4.0);
  ImGui::GetIO().FontGlobalScale = static_cast<float>(fontsScaleThemselves ? tools : 1 / density);
  if (fontsScaleThemselves) scale = density = 1;
  if (!borrowed_.answer() && scale == scale_ && density == density_ &&
      enlargement == enlargement_ && wantsAlphabets_ == hasAlphabets_)
    return false;
  hasAlphabets_ = wantsAlphabets_;
  enlargement_ = enlargement;
  scale_ = scale;
  density_ = density;

  static constexpr std::array<ImWchar, 3> capitals{0x20, 0x5a, 0};
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  const auto add = [&](std::string& file, double points, const ImWchar* ranges, bool merge,
                       int index = 0) {
    ImFontConfig config;
    config.FontNo = index;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = points < 30 ? 2 : 1;
    config.MergeMode = merge;
    const auto pixels = static_cast<float>(std::clamp(std::round(points * density), 8.0, 400.0));
    return io.Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), pixels,
                                          &config, ranges);
  };
  ranges_.clear();
  for (const BorrowedLetters::Lender& lender : borrowed_.lenders()) {
    std::vector<ImWchar>& ranges = ranges_.emplace_back();
    for (const char32_t letter : lender.letters)
      ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
    ranges.push_back(0);
  }
  const auto borrow = [&](double points) {
    auto ranges = ranges_.begin();
    for (BorrowedLetters::Lender& lender : borrowed_.lenders())
      add(lender.bytes, points, (ranges++)->data(), true, lender.font.index);
  };
  const double toolsPoints = fontsScaleThemselves ? 15 : 15 * tools;
  add(text_, toolsPoints, alphabets.data(), false);  // ImGui's default.
  borrow(toolsPoints);
  const ImWchar* letters = hasAlphabets_ ? alphabets.data() : commonLetters.data();
  for (const Type type : {Type::Huge, Type::Title, Type::Figure, Type::Body, Type::Small}) {
    const double points = shownHeightOf(type) * scale;
    const ImWchar* ranges = type == Type::Huge ? capitals.data() : letters;
    fonts_.at(static_cast<std::size_t>(type)) =
        add(type < Type::Body ? display_ : text_, points, ranges, false);
    if (type == Type::Title || type == Type::Figure)
      add(text_, points, ranges, true);  // For letters that it lacks.
    if (type != Type::Huge) borrow(points);
  }
  return true;
}

}  // namespace heartline
