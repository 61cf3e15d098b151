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
  // The designer's tools grow with the window, but stay legible in a small one.
  const double tools = std::clamp(scale, 0.87, 4.0);
  ImGui::GetIO().FontGlobalScale = static_cast<float>(fontsScaleThemselves ? tools : 1 / density);
  if (fontsScaleThemselves) scale = density = 1;
  if (scale == scale_ && density == density_ && enlargement == enlargement_) return false;
  enlargement_ = enlargement;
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
  add(text_, fontsScaleThemselves ? 15 : 15 * tools, alphabets.data(), false);  // ImGui's default.
  for (const Type type : {Type::Huge, Type::Title, Type::Figure, Type::Body, Type::Small}) {
    const double points = shownHeightOf(type) * scale;
    const ImWchar* ranges = type == Type::Huge ? capitals.data() : alphabets.data();
    fonts_.at(static_cast<std::size_t>(type)) =
        add(type < Type::Body ? display_ : text_, points, ranges, false);
    if (type == Type::Title || type == Type::Figure)
      add(text_, points, ranges, true);  // For letters that it lacks.
  }
  return true;
}

}  // namespace heartline
