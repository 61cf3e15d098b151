// The studio's course and its file: saving, autosave, recovery and reloading. It draws nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "heartline/design/draft.hpp"
#include "heartline/files/course_file.hpp"

namespace heartline {

class Autosave;

class Document {
 public:
  /// Recovers what a killed studio has left, or else starts blank. An empty path keeps no autosave.
  explicit Document(const std::filesystem::path& autosave);

  Draft& draft() { return draft_; }
  const Ride& ride() const { return draft_.ride(); }
  /// Empty until it has been saved.
  const std::filesystem::path& file() const { return file_; }
  bool unsaved() const { return fileLost_ || ride().course != saved_; }

  // These return whether they worked. Either way, `message` says what happened.
  /// A shipped ride or another tool's track opens as a copy with no file.
  bool open(const std::string& name);
  /// Whatever it replaces that this document did not write is kept as a backup.
  bool saveAs(const std::filesystem::path& file);
  /// A course file by its extension, and else NoLimits 2 CSV.
  bool exportTo(const std::filesystem::path& file);
  /// These three are for a ride with a file. Renaming saves it, and never replaces another.
  bool rename(const std::string& name);
  /// Work goes on in the copy.
  bool duplicate();
  /// A backup is left, and the ride stays open.
  bool deleteFile();
  bool wouldLoseComments() const;

  /// The second half of `open`, for a ride that has been loaded elsewhere.
  void adopt(const std::string& name, LoadedRide loaded);
  void startFrom(Course course);
  /// Goes back to what was last saved or opened.
  void discard();

  /// Autosaves, and takes in a change made on disk as one more step that can be undone.
  void advance(double seconds);
  /// At once.
  void autosave();

  struct Message {
    std::string text{};
    bool bad = false;
  };
  Message message;
  std::vector<std::string> notes;  ///< What importing the ride has changed.

 private:
  bool guarded(const std::function<void()>& work);
  void recover();
  bool saveUnder(const std::string& name, const std::filesystem::path& file);
  void markSaved(Course course);
  void reloadIfChanged();

  std::shared_ptr<Autosave> autosave_;
  Draft draft_;
  Course saved_;
  std::string base_;       ///< The fingerprint of the file as this document would have written it.
  bool fileLost_ = false;  ///< It has gone from the disk, or no longer opens.
  std::optional<Course> autosaved_;
  std::filesystem::path file_;
  std::filesystem::file_time_type fileTime_;
  double sinceLook_ = 0;
};

}  // namespace heartline
