// The studio's course and its file: saving, autosave, recovery and reloading. It draws nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "heartline/design/draft.hpp"

namespace heartline {

class Document {
 public:
  /// Recovers what is in the autosave file, or else starts blank. An empty path keeps no autosave.
  explicit Document(std::filesystem::path autosave);

  Draft& draft() { return draft_; }
  const Ride& ride() const { return draft_.ride(); }
  /// Empty until it has been saved.
  const std::filesystem::path& file() const { return file_; }
  bool unsaved() const { return ride().course != saved_; }

  // These return whether they worked. Either way, `message` says what happened.
  /// A shipped ride or another tool's track opens as a copy with no file.
  bool open(const std::string& name);
  bool saveAs(const std::filesystem::path& file);
  bool exportTo(const std::filesystem::path& file);

  void startFrom(Course course);
  /// Goes back to what was last saved or opened.
  void discard();

  /// Autosaves, and takes in a change made on disk as one more step that can be undone.
  void advance(double seconds);

  struct Message {
    std::string text{};
    bool bad = false;
  };
  Message message;

 private:
  bool guarded(const std::function<void()>& work);
  void recover();
  void autosave();
  void reloadIfChanged();

  std::filesystem::path autosave_;
  Draft draft_;
  Course saved_;
  std::optional<Course> autosaved_;
  std::filesystem::path file_;
  std::filesystem::file_time_type fileTime_;
  double sinceLook_ = 0;
};

}  // namespace heartline
