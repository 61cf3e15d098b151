#include "heartline/studio/document.hpp"

#include <utility>

#include "autosave.hpp"
#include "heartline/design/piece_edit.hpp"
#include "heartline/files/output.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/files/tables.hpp"
#include "heartline/platform/disk.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

fs::file_time_type timeOf(const fs::path& file) {
  std::error_code absent;
  return fs::last_write_time(file, absent);
}

/// Another build may give another, which costs no more than a needless backup.
std::string fingerprintOf(const std::string& text) {
  return std::to_string(std::hash<std::string>{}(text));
}

bool holds(const fs::path& file, const std::string& fingerprint) {
  std::error_code absent;
  return fs::is_regular_file(file, absent) && fingerprintOf(readFile(file)) == fingerprint;
}

std::string withBackup(const std::string& done, const std::optional<fs::path>& backup) {
  return backup ? done + ". What it held is kept as " + backup->filename().string() : done;
}

}  // namespace

Document::Document(const fs::path& autosave)
    : autosave_(std::make_shared<Autosave>(autosave)),
      draft_(pieceTemplate(Template::Blank)),
      saved_(ride().course) {
  if (!autosave_->trouble.empty()) message = {autosave_->trouble, true};
  if (autosave_->recovered) recover();
}

bool Document::guarded(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const FileError& error) {
    message = {error.what(), true};
    return false;
  }
}

void Document::markSaved(Course course) {
  saved_ = std::move(course);
  base_ = fingerprintOf(courseText(saved_, file_));
  fileTime_ = timeOf(file_);
  fileLost_ = false;
}

void Document::recover() {
  UnsavedWork work = *std::exchange(autosave_->recovered, std::nullopt);
  file_ = work.file;
  if (!guarded([&] { markSaved(parseDraft(readFile(file_), file_).ride.course); })) file_.clear();
  const bool overtaken = !file_.empty() && !work.base.empty() && base_ != work.base;
  base_ = work.base;
  autosaved_ = work.course;
  draft_ = Draft(std::move(work.course));
  message = {"Recovered the work that was not saved."};
  if (overtaken)
    message = {message.text + " Its file has changed since; saving will keep that as a backup.",
               true};
}

void Document::startFrom(Course course) {
  draft_ = Draft(std::move(course));
  file_.clear();
  markSaved(ride().course);
  message = {};
  notes.clear();
  autosave();
}

void Document::discard() {
  draft_ = Draft(saved_);
  markSaved(saved_);
  autosave();
}

bool Document::open(const std::string& name) {
  return guarded([&] { adopt(name, loadDraft(name)); });
}

void Document::adopt(const std::string& name, LoadedRide loaded) {
  startFrom(std::move(loaded.ride.course));
  if (isRideFile(name) && !isTraceFile(name)) file_ = fs::absolute(name);
  fileTime_ = timeOf(file_);
  message =
      loaded.warnings.empty() ? Message{"Opened " + name} : Message{loaded.warnings.front(), true};
  notes = std::move(loaded.notes);
  if ((isTraceFile(name) || isSongFile(name)) && !message.bad)
    message.text += ". Save to keep it among My rides.";
}

bool Document::saveAs(const fs::path& file) {
  return guarded([&] {
    const std::string text = courseText(ride().course, file);
    std::optional<fs::path> backup;
    if (file == file_ && holds(file, base_)) {
      writeFile(file, text);
    } else {
      backup = writeOverSafely(file, text);
    }
    file_ = file;
    markSaved(ride().course);
    message = {withBackup("Saved as " + file.string(), backup)};
    autosave();
  });
}

bool Document::exportTo(const fs::path& file) {
  return guarded([&] {
    const bool whole = lowerCase(file.extension().string()) == ".toml";
    const auto backup = writeOverSafely(
        file, whole ? courseText(ride().course, file) : noLimitsCsv(ride().track.frames()));
    message = {withBackup("Exported to " + file.string(), backup)};
  });
}

bool Document::saveUnder(const std::string& name, const fs::path& file) {
  draft_.settle();
  draft_.attempt([&](const Ride& old) {
    Course course = old.course;
    course.name = name;
    return course;
  });
  draft_.settle();
  return saveAs(file);
}

bool Document::rename(const std::string& name) {
  const fs::path old = file_;
  const fs::path file = old.parent_path() / (fileNameFor(name) + ".toml");
  std::error_code error;
  if (file != old && fs::exists(file, error)) {
    message = {"There is already a " + file.filename().string() + ".", true};
    return false;
  }
  fs::rename(old, file, error);
  if (!error) file_ = file;
  return saveUnder(name, file);
}

bool Document::duplicate() {
  const std::string name = ride().course.name + " copy";
  return saveUnder(name, unusedPath(file_.parent_path(), fileNameFor(name), ".toml"));
}

bool Document::deleteFile() {
  return guarded([&] {
    const fs::path backup = keepBackup(file_, readFile(file_));
    if (std::error_code error; !fs::remove(file_, error))
      throw FileError(file_, 0, error.message());
    message = {withBackup("Deleted " + std::exchange(file_, {}).filename().string(), backup)};
  });
}

bool Document::wouldLoseComments() const try {
  const std::string text = readFile(file_);
  return fingerprintOf(text) != base_ && text.find('#') != std::string::npos;
} catch (const FileError&) {
  return false;  // Nothing is there to lose.
}

void Document::advance(double seconds) {
  sinceLook_ += seconds;
  if (sinceLook_ < 1) return;
  sinceLook_ = 0;
  reloadIfChanged();
  autosave();
}

void Document::autosave() {
  if (autosaved_ == (unsaved() ? std::optional(ride().course) : std::nullopt)) return;
  if (unsaved()) {
    guarded([&] {
      autosave_->keep({ride().course, file_, base_});
      autosaved_ = ride().course;
    });
    return;
  }
  autosaved_.reset();
  autosave_->clear();
}

void Document::reloadIfChanged() {
  if (file_.empty() || std::exchange(fileTime_, timeOf(file_)) == timeOf(file_)) return;
  fileLost_ = !guarded([&] {
    Course onDisk = parseDraft(readFile(file_), file_).ride.course;
    if (onDisk == saved_) return;
    std::string words =
        "The file changed on disk, and has been reloaded. Undo brings back what was here";
    // Undo would not outlast a kill, or leaving the studio.
    if (ride().course != saved_ && ride().course != onDisk)
      words += ", which is also kept as " +
               keepBackup(file_, courseText(ride().course)).filename().string();
    markSaved(std::move(onDisk));
    draft_.settle();
    draft_.attempt([&](const Ride&) { return saved_; });
    draft_.settle();
    message = {words + "."};
  });
}

}  // namespace heartline
