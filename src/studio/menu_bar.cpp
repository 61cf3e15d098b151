#include "menu_bar.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

namespace heartline {

void drawMenuBar(Document& document, Desk& desk, FileMenu& files, std::optional<Lesson>& lesson,
                 std::vector<Shortcut>& pressed) {
  const auto item = [&](const char* name, const char* keys, Shortcut shortcut,
                        bool enabled = true) {
    if (ImGui::MenuItem(name, keys, false, enabled && !lesson)) pressed.push_back(shortcut);
  };
  if (!ImGui::BeginMainMenuBar()) return;
  const auto menu = [](const char* name, const std::function<void()>& items) {
    if (!ImGui::BeginMenu(name)) return;
    items();
    ImGui::EndMenu();
  };
  menu("File", [&] {
    files.drawItems();
    item("Show in its folder", nullptr, Shortcut::ShowFolder, !document.file().empty());
    item("Leave the studio", "Esc", Shortcut::Leave);
  });
  menu("Edit", [&] {
    item("Undo", "Ctrl+Z", Shortcut::Undo, document.draft().canUndo());
    item("Redo", "Ctrl+Y", Shortcut::Redo, document.draft().canRedo());
    item("Insert a point", "I", Shortcut::Insert, desk.point.has_value());
    item("Copy the piece", "Ctrl+D", Shortcut::Copy, desk.piece.has_value());
    item("Delete", "Del", Shortcut::Delete, desk.point || desk.object || desk.piece);
  });
  menu("View", [&] {
    item("Frame the selection", "F", Shortcut::FrameSelection);
    item("Frame the whole ride", "A", Shortcut::FrameAll);
    item("From an angle", "1", Shortcut::FreeView);
    item("From the top", "2", Shortcut::TopView);
    item("From the side", "3", Shortcut::SideView);
    ImGui::MenuItem("Feet and miles an hour", nullptr, &desk.units.imperial);
  });
  menu("Lessons", [&] {
    for (const auto& [topic, name] : topicNames) {
      if (ImGui::MenuItem(name)) lesson = lessonOn(topic);
    }
  });
  item("Test ride (T)", nullptr, Shortcut::TestRide);
  const std::string name =
      document.file().empty() ? document.ride().course.name : document.file().filename().string();
  ImGui::TextUnformatted(
      fmt::format("|   {}{}", name, document.unsaved() ? " (not saved)" : "").c_str());
  ImGui::EndMainMenuBar();
}

}  // namespace heartline
