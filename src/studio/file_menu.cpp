#include "file_menu.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>

#include "heartline/design/generate.hpp"
#include "heartline/design/piece_edit.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "widgets.hpp"

namespace heartline {

void FileMenu::cancel() {
  dialog_ = Dialog::None;
  waiting_ = {};
  work_ = {};
}

void FileMenu::whenSaved(std::function<void()> action) {
  work_ = {};
  waiting_ = std::move(action);
  dialog_ = Dialog::Unsaved;
  if (!document_.unsaved()) carryOn();
}

void FileMenu::carryOn() {
  dialog_ = Dialog::None;
  if (waiting_) std::exchange(waiting_, {})();
}

void FileMenu::waitFor(std::function<Finish()> work) {
  dialog_ = Dialog::Working;
  work_ = Job<Finish>(std::move(work));
  if (work_.ready(patience_)) finishWork();
}

void FileMenu::finishWork() {
  dialog_ = Dialog::None;
  try {
    work_.take()();
  } catch (const std::exception& error) {
    document_.message = {error.what(), true};
  }
}

void FileMenu::open(const std::string& name, const std::function<void()>& then) {
  whenSaved([this, name, then] {
    waitFor([this, name, then]() -> Finish {
      return [this, name, then, loaded = loadDraft(name)] {
        document_.adopt(name, loaded);
        replaced_ = true;
        if (then) then();
      };
    });
  });
}

void FileMenu::startFrom(std::function<Course()> make) {
  whenSaved([this, make = std::move(make)] {
    waitFor([this, make]() -> Finish {
      return [this, course = make()] {
        document_.startFrom(course);
        replaced_ = true;
      };
    });
  });
}

void FileMenu::save() {
  if (document_.file().empty()) return saveAs();
  if (!document_.wouldLoseComments()) return saveNow();
  dialog_ = Dialog::Comments;
}

void FileMenu::saveNow() {
  document_.saveAs(document_.file()) ? carryOn() : cancel();
}

void FileMenu::browse(Dialog dialog, const std::string& extension) {
  std::error_code reportedOnSaving;
  std::filesystem::path folder = document_.file().empty() ? rides_ : document_.file().parent_path();
  // Among the rides, a copy for someone else would be listed as a second ride.
  if (dialog == Dialog::Export || dialog == Dialog::Share)
    folder = rides_.parent_path() / "exports";
  std::filesystem::create_directories(folder, reportedOnSaving);
  browser_.emplace(folder, extension,
                   extension.empty() ? "" : fileNameFor(document_.ride().course.name) + extension);
  dialog_ = dialog;
  document_.message = {};
}

void FileMenu::drawNewMenu() {
  for (const auto& entry : templateNames) {
    if (ImGui::MenuItem(entry.name))
      startFrom([kind = entry.value] { return pieceTemplate(kind); });
  }
  ImGui::Separator();
  if (ImGui::MenuItem("From a generator seed...")) dialog_ = Dialog::Generate;
  if (ImGui::MenuItem("From another tool's track...")) browseToOpen();
  if (!ImGui::BeginMenu("From a Tour ride")) return;
  for (const std::string& id : shippedRideIds()) {
    if (ImGui::MenuItem(id.c_str())) open(id);
  }
  ImGui::EndMenu();
}

void FileMenu::drawItems() {
  if (ImGui::BeginMenu("New")) {
    drawNewMenu();
    ImGui::EndMenu();
  }
  if (ImGui::MenuItem("Open...", "Ctrl+O")) browseToOpen();
  if (ImGui::MenuItem("Save", "Ctrl+S")) save();
  if (ImGui::MenuItem("Save as...", "Ctrl+Shift+S")) saveAs();
  const bool hasFile = !document_.file().empty();
  if (ImGui::MenuItem("Rename...", nullptr, false, hasFile)) {
    newName_ = document_.ride().course.name;
    document_.message = {};
    dialog_ = Dialog::Rename;
  }
  if (ImGui::MenuItem("Duplicate", nullptr, false, hasFile)) document_.duplicate();
  if (ImGui::MenuItem("Delete...", nullptr, false, hasFile)) dialog_ = Dialog::Delete;
  ImGui::Separator();
  if (ImGui::MenuItem("Share as one file...")) browse(Dialog::Share, ".toml");
  if (ImGui::MenuItem("Export to NoLimits 2 CSV...")) browse(Dialog::Export, ".csv");
}

void FileMenu::drawQuestion() {
  ImGui::TextUnformatted("This ride has changes that are not saved.");
  if (ImGui::Button("Save", {px(90), 0})) save();
  ImGui::SameLine();
  if (!ImGui::Button("Discard", {px(90), 0})) return;
  document_.discard();
  replaced_ = true;
  carryOn();
}

void FileMenu::drawGenerator() {
  ImGui::InputInt("seed", &seed_);
  seed_ = std::max(0, seed_);
  ImGui::SliderInt("difficulty", &difficulty_, 1, hardest, "%d", ImGuiSliderFlags_AlwaysClamp);
  if (ImGui::Button("Generate", {px(90), 0}))
    startFrom([seed = seed_, difficulty = difficulty_] {
      return generateRide(seed, difficulty, newestGenerator).course;
    });
}

void FileMenu::drawBrowser() {
  if (document_.message.bad) label(document_.message.text, bad);
  const auto file = browser_->draw();
  if (!file) return;
  if (dialog_ == Dialog::Open) return open(file->string());
  if (dialog_ == Dialog::SaveAs ? document_.saveAs(*file) : document_.exportTo(*file)) carryOn();
}

void FileMenu::drawDialog() {
  const auto confirmed = [](const char* question, const char* verb) {
    ImGui::TextUnformatted(question);
    return ImGui::Button(verb, {px(90), 0});
  };
  switch (dialog_) {
    case Dialog::None: return;
    case Dialog::Unsaved: return drawQuestion();
    case Dialog::Generate: return drawGenerator();
    case Dialog::Working:
      return ImGui::ProgressBar(static_cast<float>(work_.progress()), {px(260), 0});
    case Dialog::Comments:
      if (confirmed("This file has comments, which a save does not keep.\nThe file as it is now "
                    "will be kept beside it, as a backup.",
                    "Save"))
        saveNow();
      return;
    case Dialog::Delete:
      if (!confirmed("Take this ride out of its folder? A backup stays there.", "Delete")) return;
      document_.deleteFile();
      return cancel();
    case Dialog::Rename:
      textField("name", newName_);
      if (confirmed(document_.message.text.c_str(), "Rename") && document_.rename(newName_))
        cancel();
      return;
    default: return drawBrowser();
  }
}

void FileMenu::drawDialogs() {
  constexpr std::array titles{
      "###dialog",        "Save first?###dialog", "Generate a ride###dialog", "Open###dialog",
      "Save as###dialog", "Export###dialog",      "Working###dialog",         "Share###dialog",
      "Rename###dialog",  "Delete###dialog",      "Comments###dialog"};
  if (work_.ready()) finishWork();
  if (busy() && !ImGui::IsPopupOpen("###dialog")) ImGui::OpenPopup("###dialog");
  const ImVec2 middle = toImGui(fromImGui(ImGui::GetIO().DisplaySize) / 2.0);
  ImGui::SetNextWindowPos(middle, ImGuiCond_Always, {0.5F, 0.5F});
  if (!ImGui::BeginPopupModal(titles.at(static_cast<std::size_t>(dialog_)), nullptr,
                              ImGuiWindowFlags_AlwaysAutoResize))
    return;
  drawDialog();
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {px(90), 0})) cancel();
  if (!busy()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace heartline
