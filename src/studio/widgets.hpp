// Small ImGui helpers. Text goes through these, so that none is ever taken for a format string.
#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include <fmt/format.h>
#include <imgui.h>

#include "heartline/track/geometry.hpp"
#include "heartline/track/names.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

inline const ImVec4 good{0.45F, 0.9F, 0.55F, 1};
inline const ImVec4 bad{1, 0.45F, 0.5F, 1};
inline const ImVec4 doubtful{1, 0.8F, 0.35F, 1};

inline constexpr ImU32 quietInk = IM_COL32(168, 184, 209, 255);
inline constexpr ImU32 faintInk = IM_COL32(255, 255, 255, 56);
inline constexpr ImU32 jumpInk = IM_COL32(18, 220, 240, 255);
inline constexpr ImU32 parInk = IM_COL32(255, 225, 90, 220);

/// A size in a window of 720 lines, as it is in this one. The tools' letters follow the window.
inline float px(double size) {
  return static_cast<float>(size) * ImGui::GetFontSize() / 15;
}
/// Call once a frame, before any panel.
void scaleTools();

/// Broken at spaces alone. ImGui would break after the point in a number too.
std::string wrappedTo(const std::string& text, float width);

inline std::string shown(double value, const Unit& unit, int decimals = 0) {
  return fmt::format("{:.{}f} {}", value * unit.factor, decimals, unit.name);
}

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
  ImGui::TextUnformatted(wrappedTo(text, ImGui::GetContentRegionAvail().x).c_str());
  ImGui::PopStyleColor();
}

inline void note(const std::string& text) {
  label(text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
}

/// A name on the left and its value on the right.
inline void readout(const std::string& name, const std::string& value,
                    const ImVec4& colour = ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled)) {
  ImGui::TextColored(colour, "%s", name.c_str());
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize(value.c_str()).x);
  ImGui::TextUnformatted(value.c_str());
}

/// For the item just drawn.
inline void hint(const std::string& text) {
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", wrappedTo(text, px(280)).c_str());
}

inline bool section(const char* title) {
  return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

inline void slider(const char* name, double& value, double low, double high, const char* format,
                   ImGuiSliderFlags flags = 0) {
  ImGui::SliderScalar(name, ImGuiDataType_Double, &value, &low, &high, format,
                      flags | ImGuiSliderFlags_AlwaysClamp);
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

/// The same for a length or a speed, which is held in metres and shown in that unit.
inline bool measured(const char* name, double& value, double low, double high, const Unit& unit,
                     int decimals = 0) {
  double inUnit = value * unit.factor;
  const std::string format = fmt::format("%.{}f {}", decimals, unit.name);
  if (!number(name, inUnit, low * unit.factor, high * unit.factor, format.c_str())) return false;
  value = std::clamp(roundedTo(inUnit / unit.factor, 1000), low, high);
  return true;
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
inline void beginPanel(const char* name, const Vec2& corner, const Vec2& size, double tallest = 0,
                       ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(toImGui(corner));
  ImGui::SetNextWindowSizeConstraints(toImGui(size),
                                      toImGui({size.x, size.y > 0 ? size.y : tallest}));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing | flags);
}

}  // namespace heartline
