#include "heartline/studio/document.hpp"

#include <utility>

#include "heartline/design/edit.hpp"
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

/// Holds the path of the file that an autosave belongs to.
fs::path originOf(fs::path autosave) {
  return autosave.replace_extension(".origin");
}

bool isThere(const fs::path& file) {
  std::error_code absent;
  return fs::exists(file, absent);
}

}  // namespace

Document::Document(fs::path autosave)
    : autosave_(std::move(autosave)),
      draft_(templateCourse(Template::Blank)),
      saved_(ride().course) {
  if (isThere(autosave_)) recover();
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

void Document::recover() {
  Course lost;
  if (!guarded([&] { lost = parseCourse(readFile(autosave_), autosave_).ride.course; })) {
    std::error_code failure;
    fs::rename(autosave_,
               unusedPath(autosave_.parent_path(), autosave_.filename().string(), ".damaged"),
               failure);
    if (failure) autosave_.clear();
    return;
  }
  guarded([&] { file_ = readFile(originOf(autosave_)); });
  fileTime_ = timeOf(file_);
  if (!guarded([&] { saved_ = parseCourse(readFile(file_), file_).ride.course; })) file_.clear();
  autosaved_ = lost;
  draft_ = Draft(std::move(lost));
  message = {"Recovered the work that was not saved."};
}

void Document::startFrom(Course course) {
  draft_ = Draft(std::move(course));
  saved_ = ride().course;
  file_.clear();
  message = {};
  autosave();
}

void Document::discard() {
  draft_ = Draft(saved_);
  autosave();
}

bool Document::open(const std::string& name) {
  return guarded([&] {
    LoadedRide loaded = loadRide(name);
    startFrom(std::move(loaded.ride.course));
    if (isRideFile(name) && !isTraceFile(name)) file_ = fs::absolute(name);
    fileTime_ = timeOf(file_);
    message = loaded.warnings.empty() ? Message{"Opened " + name}
                                      : Message{loaded.warnings.front(), true};
  });
}

bool Document::saveAs(const fs::path& file) {
  return guarded([&] {
    writeFile(file, courseText(ride().course));
    file_ = file;
    fileTime_ = timeOf(file);
    saved_ = ride().course;
    message = {"Saved as " + file.string()};
    autosave();
  });
}

bool Document::exportTo(const fs::path& file) {
  return guarded([&] {
    writeFile(file, noLimitsCsv(ride().track.frames()));
    message = {"Exported to " + file.string()};
  });
}

void Document::advance(double seconds) {
  sinceLook_ += seconds;
  if (sinceLook_ < 1) return;
  sinceLook_ = 0;
  reloadIfChanged();
  autosave();
}

void Document::autosave() {
  if (autosave_.empty() || autosaved_ == (unsaved() ? std::optional(ride().course) : std::nullopt))
    return;
  if (unsaved()) {
    guarded([&] {
      writeFile(originOf(autosave_), file_.string());
      writeFile(autosave_, courseText(ride().course));
      autosaved_ = ride().course;
    });
    return;
  }
  autosaved_.reset();
  std::error_code absent;
  fs::remove(autosave_, absent);
  fs::remove(originOf(autosave_), absent);
}

void Document::reloadIfChanged() {
  if (file_.empty() || std::exchange(fileTime_, timeOf(file_)) == timeOf(file_)) return;
  guarded([&] {
    saved_ = parseCourse(readFile(file_), file_).ride.course;
    draft_.settle();
    draft_.attempt([&](const Ride&) { return saved_; });
    draft_.settle();
    message = {"The file changed on disk, and has been reloaded. Undo brings back what was here."};
  });
}

}  // namespace heartline
