// Choosing a file to open or to write.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace heartline {

class Browser {
 public:
  /// With an extension, the file is one to write, and `name` is the one suggested.
  Browser(const std::filesystem::path& folder, std::string extension = "", std::string name = "")
      : extension_(std::move(extension)), name_(std::move(name)) {
    enter(folder);
  }

  /// Draws into the current window, and returns the file once it is chosen.
  std::optional<std::filesystem::path> draw();
  std::string namesOnShow() const;

 private:
  struct Entry {
    std::filesystem::path path;
    bool folder;
  };

  void enter(const std::filesystem::path& folder);
  bool drawEntries();

  std::string extension_;
  std::string name_;
  std::string folder_;
  std::vector<Entry> entries_;
};

}  // namespace heartline
