// Small ImGui helpers. Text goes through these, so that none is ever taken for a format string.
#pragma once

#include <functional>
#include <string>

#include <imgui.h>

#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"

namespace heartline {

inline const ImVec4 good{0.45F, 0.9F, 0.55F, 1};
inline const ImVec4 bad{1, 0.45F, 0.5F, 1};
inline const ImVec4 doubtful{1, 0.8F, 0.35F, 1};

inline ImVec2 toImGui(const Vec2& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline Vec2 fromImGui(const ImVec2& v) {
  return {v.x, v.y};
}

struct Strip {
  Vec2 corner;
  Vec2 size;

  /// Both are shares, measured from the bottom left.
  ImVec2 at(double along, double up) const {
    return {static_cast<float>(corner.x + along * size.x),
            static_cast<float>(corner.y + (1 - up) * size.y)};
  }
};

inline void label(const std::string& text, const ImVec4& colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

inline void note(const std::string& text) {
  label(text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
}

/// A name on the left and its value on the right.
inline void readout(const char* name, const std::string& value) {
  label(name, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize(value.c_str()).x);
  ImGui::TextUnformatted(value.c_str());
}

inline bool section(const char* title) {
  return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

inline void slider(const char* name, double& value, double low, double high, const char* format) {
  ImGui::SliderScalar(name, ImGuiDataType_Double, &value, &low, &high, format,
                      ImGuiSliderFlags_AlwaysClamp);
}

/// A radio button for each value, `across` to a row.
template <typename Value, std::size_t Count>
void choose(const Names<Value, Count>& names, Value& chosen, std::size_t across,
            const std::function<bool(std::type_identity_t<Value>)>& allowed = {}) {
  const float start = ImGui::GetCursorPosX();
  const float pitch = ImGui::GetContentRegionAvail().x / static_cast<float>(across);
  for (std::size_t i = 0; i < Count; ++i) {
    if (i % across != 0) ImGui::SameLine(start + pitch * static_cast<float>(i % across));
    ImGui::BeginDisabled(allowed && !allowed(names[i].value));
    if (ImGui::RadioButton(names[i].name, chosen == names[i].value)) chosen = names[i].value;
    ImGui::EndDisabled();
  }
}

/// Drag it, or double-click to type. What is typed is held to the range too.
inline bool number(const char* name, double& value, double low, double high, const char* format,
                   float step = 0.2F) {
  return ImGui::DragScalar(name, ImGuiDataType_Double, &value, step, &low, &high, format,
                           ImGuiSliderFlags_AlwaysClamp);
}

inline bool textField(const char* name, std::string& text, ImGuiInputTextFlags flags = 0) {
  std::string buffer = text + std::string(256, '\0');
  const bool changed = ImGui::InputText(name, buffer.data(), buffer.size(), flags);
  text = buffer.substr(0, buffer.find('\0'));
  return changed;
}

template <typename Value, std::size_t Count>
bool dropDown(const char* name, const Names<Value, Count>& names, Value& chosen) {
  const Value before = chosen;
  if (!ImGui::BeginCombo(name, nameOf(names, chosen), ImGuiComboFlags_HeightLarge)) return false;
  for (const auto& entry : names) {
    if (ImGui::Selectable(entry.name, entry.value == chosen)) chosen = entry.value;
  }
  ImGui::EndCombo();
  return chosen != before;
}

inline bool wideButton(const char* name) {
  return ImGui::Button(name, {-1, 0});
}

/// A fixed panel. A height of 0 fits the contents, up to `tallest`.
inline void beginPanel(const char* name, const Vec2& corner, const Vec2& size, double tallest = 0) {
  ImGui::SetNextWindowPos(toImGui(corner));
  ImGui::SetNextWindowSizeConstraints(toImGui(size),
                                      toImGui({size.x, size.y > 0 ? size.y : tallest}));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing);
}

}  // namespace heartline
