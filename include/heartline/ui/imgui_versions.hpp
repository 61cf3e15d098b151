// All that differs between the versions of Dear ImGui that the game builds with.
#pragma once

#include <bit>
#include <cstdint>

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
inline void reloadFontTexture() {}
inline void forgetFontPixels() {}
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
inline void reloadFontTexture() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}
/// Once the card has them, ImGui's own copies are 10 MB wasted.
inline void forgetFontPixels() {
  ImGui::GetIO().Fonts->ClearTexData();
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
