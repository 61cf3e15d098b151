// Where one studio keeps its unsaved work. Each studio that is open has a place of its own.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "heartline/course/course.hpp"
#include "heartline/platform/disk.hpp"

namespace heartline {

struct UnsavedWork {
  Course course;
  std::filesystem::path file{};  ///< That it belongs to, if any.
  std::string base{};            ///< The fingerprint of what that file held.
};

class Autosave {
 public:
  /// Takes the first place with work that a killed studio has left, or else the first that is free.
  /// The places are `first` and its numbered siblings. With an empty path nothing is kept.
  explicit Autosave(const std::filesystem::path& first);

  /// Throws FileError.
  void keep(const UnsavedWork& work) const;
  void clear() const;

  std::optional<UnsavedWork> recovered;
  std::string trouble;  ///< Why some work that is there could not be recovered.

 private:
  void tryToRecover(const std::filesystem::path& place);

  std::filesystem::path place_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace heartline
