// The studio's File menu and its dialogs. Nothing unsaved is dropped without a question.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "browser.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/studio/document.hpp"

namespace heartline {

class FileMenu {
 public:
  FileMenu(Document& document, std::filesystem::path rides, double patience)
      : document_(document), rides_(std::move(rides)), patience_(patience) {}

  void drawItems();
  void drawDialogs();
  bool busy() const { return dialog_ != Dialog::None; }
  void cancel();

  /// Does that at once, or after the designer has chosen to save or to discard.
  void whenSaved(std::function<void()> action);
  void open(const std::string& name, const std::function<void()>& then = {});
  void browseToOpen() { browse(Dialog::Open, ""); }
  void save();
  void saveAs() { browse(Dialog::SaveAs, ".toml"); }

  /// What is left to do, on this thread, once some slow work has ended.
  using Finish = std::function<void()>;
  /// Runs the work as a job, behind a dialog with its progress and a button to cancel it.
  void waitFor(std::function<Finish()> work);

  /// Whether another course has taken the place of the last since this was asked.
  bool takeReplaced() { return std::exchange(replaced_, false); }

  std::string namesOnShow() const { return browser_ ? browser_->namesOnShow() : ""; }

 private:
  enum class Dialog {
    None,
    Unsaved,
    Generate,
    Open,
    SaveAs,
    Export,
    Working,
    Share,
    Rename,
    Delete,
    Comments
  };

  void drawNewMenu();
  void drawQuestion();
  void drawGenerator();
  void drawBrowser();
  void drawDialog();
  void saveNow();
  void browse(Dialog dialog, const std::string& extension);
  void startFrom(std::function<Course()> make);
  void carryOn();
  void finishWork();

  Document& document_;
  std::filesystem::path rides_;
  double patience_;
  Job<Finish> work_;
  Dialog dialog_ = Dialog::None;
  std::optional<Browser> browser_;
  std::function<void()> waiting_;
  bool replaced_ = true;
  std::string newName_;
  int seed_ = 1;
  int difficulty_ = 2;
};

}  // namespace heartline
