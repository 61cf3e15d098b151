#include "autosave.hpp"

#include <utility>

#include <fmt/format.h>

#include "heartline/files/course_file.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/file_error.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view baseMark = "# Edited from ";

/// Holds the path of the file that an autosave belongs to.
fs::path originOf(fs::path place) {
  return place.replace_extension(".origin");
}

fs::path lockOf(const fs::path& place) {
  return place.parent_path() / fmt::format(".{}.lock", place.stem().string());
}

fs::path numbered(const fs::path& first, int number) {
  if (number == 1) return first;
  return first.parent_path() /
         fmt::format("{}-{}{}", first.stem().string(), number, first.extension().string());
}

bool isThere(const fs::path& file) {
  std::error_code absent;
  return fs::exists(file, absent);
}

UnsavedWork workIn(const fs::path& place) {
  const std::string text = readFile(place);
  UnsavedWork work{parseDraft(text, place).ride.course};
  if (isThere(originOf(place))) work.file = readFile(originOf(place));
  if (text.starts_with(baseMark))
    work.base = text.substr(baseMark.size(), text.find('\n') - baseMark.size());
  return work;
}

}  // namespace

Autosave::Autosave(const fs::path& first) {
  constexpr int mostPlaces = 100;
  for (int number = 1; !first.empty() && number <= mostPlaces && !recovered; ++number) {
    const fs::path place = numbered(first, number);
    if (lock_ && !isThere(place)) continue;
    auto lock = std::make_unique<FileLock>(lockOf(place));
    if (lock->heldByAnother()) continue;
    if (isThere(place)) tryToRecover(place);
    if (!recovered && (lock_ || isThere(place))) continue;
    place_ = place;
    lock_ = std::move(lock);
  }
}

void Autosave::tryToRecover(const fs::path& place) {
  const auto leaveAlone = [&](const FileError& error) {
    trouble = fmt::format("{}. That unsaved work is left alone.", error.what());
  };
  try {
    recovered = workIn(place);
  } catch (const NewerFile& error) {
    leaveAlone(error);
  } catch (const UnreadableFile& error) {
    leaveAlone(error);
  } catch (const FileError& error) {
    const fs::path aside = unusedPath(place.parent_path(), place.filename().string(), ".damaged");
    std::error_code failure;
    fs::rename(place, aside, failure);
    if (failure) return leaveAlone(error);
    trouble = fmt::format("{}. The damaged file is kept as {}", error.what(), aside.string());
  }
}

void Autosave::keep(const UnsavedWork& work) const {
  if (place_.empty()) return;
  writeFile(originOf(place_), work.file.string());
  writeFile(place_, fmt::format("{}{}\n{}", baseMark, work.base, courseText(work.course)));
}

void Autosave::clear() const {
  if (place_.empty()) return;
  std::error_code absent;
  fs::remove(place_, absent);
  fs::remove(originOf(place_), absent);
}

}  // namespace heartline
