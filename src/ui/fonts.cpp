#include "heartline/ui/fonts.hpp"

#include <algorithm>
#include <cmath>

#include <imgui.h>

#include "heartline/ui/imgui_versions.hpp"

namespace heartline {

double Fonts::heightOf(Type type) {
  constexpr std::array<double, 5> heights{132, 58, 36, 22, 16};
  return heights.at(static_cast<std::size_t>(type));
}

bool Fonts::bake(double scale, double density) {
  if (fontsScaleThemselves) scale = density = 1;
  if (scale == scale_ && density == density_) return false;
  scale_ = scale;
  density_ = density;

  static constexpr std::array<ImWchar, 3> capitals{0x20, 0x5a, 0};
  // Latin with its accents, Greek, Cyrillic, punctuation and arrows.
  static constexpr std::array<ImWchar, 9> alphabets{0x20,   0x17f,  0x370,  0x45f, 0x2010,
                                                    0x2027, 0x2190, 0x2193, 0};
  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  const auto add = [&](std::string& file, double points, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = points < 30 ? 2 : 1;
    config.MergeMode = merge;
    const auto pixels = static_cast<float>(std::clamp(std::round(points * density), 8.0, 400.0));
    return io.Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), pixels,
                                          &config, ranges);
  };
  // The first font is ImGui's default. The designer's tools keep one size in any window.
  add(text_, 15, alphabets.data(), false);
  io.FontGlobalScale = static_cast<float>(1 / density);
  for (const Type type : {Type::Huge, Type::Title, Type::Figure, Type::Body, Type::Small}) {
    const double points = heightOf(type) * scale;
    const ImWchar* ranges = type == Type::Huge ? capitals.data() : alphabets.data();
    fonts_.at(static_cast<std::size_t>(type)) =
        add(type < Type::Body ? display_ : text_, points, ranges, false);
    if (type == Type::Title || type == Type::Figure)
      add(text_, points, ranges, true);  // For letters that it lacks.
  }
  return true;
}

}  // namespace heartline
