// Small ImGui helpers. Text goes through these, so that none is ever taken for a format string.
#pragma once

#include <functional>
#include <string>

#include <imgui.h>

#include "heartline/track/names.hpp"

namespace heartline {

inline void label(const std::string& text, const ImVec4& colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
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

}  // namespace heartline
