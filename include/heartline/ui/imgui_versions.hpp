// All that differs between the versions of Dear ImGui that the game builds with.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include <imgui.h>
#include <imgui_impl_opengl3.h>
// The SDL2 back end was renamed in 1.89.3.
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace heartline {

#if IMGUI_VERSION_NUM >= 19200

/// Letters are drawn at each size and density as they are needed.
inline constexpr bool fontsScaleThemselves = true;
inline float sizeOf(const ImFont& font) {
  return font.LegacySize;
}
inline const ImFontGlyph& glyphOf(ImFont& font, ImWchar letter) {
  return *font.GetFontBaked(font.LegacySize)->FindGlyph(letter);
}
inline std::span<const unsigned char> fontCoverage(int& /*width*/) {
  return {};
}
inline void useFontTexture(std::uintptr_t /*texture*/) {}
inline void pushTexture(ImDrawList& list, std::uintptr_t texture) {
  list.PushTexture(ImTextureID{texture});
}
inline void popTexture(ImDrawList& list) {
  list.PopTexture();
}

#else

inline constexpr bool fontsScaleThemselves = false;
inline float sizeOf(const ImFont& font) {
  return font.FontSize;
}
inline const ImFontGlyph& glyphOf(ImFont& font, ImWchar letter) {
  return *font.FindGlyph(letter);
}
/// A byte for each texel of the atlas.
inline std::span<const unsigned char> fontCoverage(int& width) {
  unsigned char* texels = nullptr;
  int height = 0;
  ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&texels, &width, &height);
  return {texels, static_cast<std::size_t>(width) * height};
}
/// Once the card has the letters, ImGui's copies of them and of their files are wasted.
inline void useFontTexture(std::uintptr_t texture) {
  ImGui::GetIO().Fonts->SetTexID(std::bit_cast<ImTextureID>(texture));
  ImGui::GetIO().Fonts->ClearTexData();
  ImGui::GetIO().Fonts->ClearInputData();
}
inline void pushTexture(ImDrawList& list, std::uintptr_t texture) {
  list.PushTextureID(std::bit_cast<ImTextureID>(texture));
}
inline void popTexture(ImDrawList& list) {
  list.PopTextureID();
}

#endif

inline void placeMouse(const ImVec2& at) {
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
  ImGui::GetIO().MousePos = at;
#endif
}

}  // namespace heartline
