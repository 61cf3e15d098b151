#include "widgets.hpp"

#include <algorithm>

#include "heartline/studio/overlay.hpp"

namespace heartline {

void styleTools() {
  ImGui::StyleColorsDark();
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = 8;
  style.FrameRounding = 4;
  style.GrabRounding = 4;
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_MenuBarBg] = {0.07F, 0.1F, 0.18F, 1};
  style.Colors[ImGuiCol_PopupBg] = {0.1F, 0.14F, 0.24F, 1};
  style.Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.5F};
  style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.1F, 0.18F, 0.92F};
  style.Colors[ImGuiCol_TextDisabled] = {0.66F, 0.72F, 0.82F, 1};
}

void scaleTools() {
  ImGuiStyle& style = ImGui::GetStyle();
  const ImGuiStyle usual;
  style.WindowPadding = {px(usual.WindowPadding.x), px(usual.WindowPadding.y)};
  style.FramePadding = {px(usual.FramePadding.x), px(usual.FramePadding.y)};
  style.ItemSpacing = {px(usual.ItemSpacing.x), px(usual.ItemSpacing.y)};
  style.ScrollbarSize = px(usual.ScrollbarSize);
}

std::string wrappedTo(const std::string& text, float width) {
  std::string wrapped = text;
  const auto fits = [&](std::size_t from, std::size_t to) {
    return ImGui::CalcTextSize(&text[from], &text[to]).x <= width;
  };
  std::size_t line = 0;
  for (std::size_t space = text.find(' '); space != std::string::npos;
       space = text.find(' ', space + 1)) {
    if (fits(line, std::min(text.size(), text.find(' ', space + 1)))) continue;
    wrapped[space] = '\n';
    line = space + 1;
  }
  return wrapped;
}

}  // namespace heartline
