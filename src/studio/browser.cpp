#include "browser.hpp"

#include <filesystem>
#include <optional>
#include <string>

#include <imgui.h>

#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "widgets.hpp"

namespace heartline {

namespace fs = std::filesystem;

void Browser::enter(const fs::path& folder) {
  folder_ = folder.string();
  entries_.clear();
  for (const fs::path& path : contentsOf(folder)) {
    std::error_code unreadable;
    const bool isFolder = fs::is_directory(path, unreadable);
    const bool wanted =
        extension_.empty() ? isRideFile(path) : lowerCase(path.extension().string()) == extension_;
    if (isFolder || wanted) entries_.push_back({path, isFolder});
  }
  std::stable_partition(entries_.begin(), entries_.end(),
                        [](const Entry& entry) { return entry.folder; });
}

/// Returns whether a file was double-clicked.
bool Browser::drawEntries() {
  std::optional<Entry> clicked;
  ImGui::BeginChild("entries", {px(480), px(220)}, true);
  for (int i = 0; i < std::ssize(entries_); ++i) {
    const std::string name = entries_[i].path.filename().string();
    ImGui::PushID(i);
    if (ImGui::Selectable("##entry", name == name_, ImGuiSelectableFlags_AllowDoubleClick))
      clicked = entries_[i];
    ImGui::SameLine();
    label(name + (entries_[i].folder ? "/" : ""),
          entries_[i].folder ? doubtful : ImVec4{1, 1, 1, 1});
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (!clicked) return false;
  if (clicked->folder) {
    enter(clicked->path);
    return false;
  }
  name_ = clicked->path.filename().string();
  return ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

std::optional<fs::path> Browser::draw() {
  if (ImGui::Button("Up")) enter((fs::path(folder_) / "..").lexically_normal());
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(440));
  if (textField("##folder", folder_)) enter(folder_);
  const bool doubleClicked = drawEntries();
  ImGui::SetNextItemWidth(px(440));
  const bool entered = textField("name", name_, ImGuiInputTextFlags_EnterReturnsTrue);

  const bool writing = !extension_.empty();
  const bool plain = !name_.empty() && fs::path(name_).filename() == name_;
  const fs::path file =
      fs::path(folder_) / (lowerCase(name_).ends_with(extension_) ? name_ : name_ + extension_);
  std::error_code absent;
  const bool found = fs::is_directory(folder_, absent);
  if (!found) label("There is no such folder.", bad);
  const bool replaces = writing && plain && fs::exists(file, absent);
  if (replaces) label("There is already a file of that name.", doubtful);
  if (!plain && !name_.empty()) label("A name cannot hold a slash. Choose the folder above.", bad);
  const char* verb = replaces ? "Replace" : "Save";
  ImGui::BeginDisabled(!plain);
  const bool pressed = ImGui::Button(writing ? verb : "Open", {px(90), 0});
  ImGui::EndDisabled();
  // Only the button itself replaces a file.
  return plain && (pressed || (!replaces && (entered || doubleClicked))) ? std::optional(file)
                                                                         : std::nullopt;
}

std::string Browser::namesOnShow() const {
  std::string names = folder_;
  for (const Entry& entry : entries_) names += entry.path.filename().string();
  return names;
}

}  // namespace heartline
