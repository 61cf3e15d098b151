// The player's folder. Nothing here throws: what goes wrong becomes a message, and play goes on.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "heartline/player/logbook.hpp"
#include "heartline/player/profile.hpp"
#include "heartline/player/settings.hpp"

namespace heartline {

class Store {
 public:
  /// With an empty path, nothing is read or kept. It clears away what killed saves have left.
  explicit Store(std::filesystem::path folder = {});
  /// The same, and it tells the player why.
  static Store unavailable(const std::string& cause);

  // A damaged file is set aside under another name. One from a newer game, or one that cannot be
  // read for the moment, is left alone, and nothing is saved over it.
  Profile loadProfile();
  Settings loadSettings();
  Logbook loadLogbook();
  std::optional<Replay> loadGhost(const std::string& recordKey);

  /// Also takes in any records that another running copy of the game has saved. Records that
  /// cannot go in the profile wait in a file beside it.
  void save(Profile& profile);
  void save(const Settings& settings);
  void saveGhost(const std::string& recordKey, const Replay& replay);
  /// Adds the entry to the logbook as its file now has it, which another running copy of the game
  /// may have changed.
  void enter(const Logbook& entry);
  /// Tries again whatever could not be saved.
  void saveIfOwed(Profile& profile);

  std::filesystem::path fileOfGhost(const std::string& recordKey) const;
  /// The ghost of the record that a run at that speed competes with, or failing that the other.
  std::optional<Replay> loadGhost(const Profile& profile, const std::string& recordKey,
                                  bool slowed);
  /// For a new best that is in the profile already.
  void saveGhost(const Profile& profile, const std::string& recordKey, const Replay& replay,
                 bool slowed);

  /// Writes a new file in a subfolder, named after `title`, and says where.
  void keep(const char* subfolder, const std::string& title, const char* extension,
            std::string_view bytes);
  /// Among My rides, unless it is there already. Returns its file, or nothing if it has none.
  std::filesystem::path keepRide(const std::string& title, const Course& course);

  std::filesystem::path path(const std::string& name) const {
    return folder_.empty() ? folder_ : folder_ / name;
  }

  /// For the player, once.
  std::vector<std::string> takeMessages() { return std::exchange(messages_, {}); }

 private:
  template <typename Parse>
  auto load(const std::string& name, Parse parse) -> std::optional<decltype(parse("", {}))>;
  void setAside(const std::filesystem::path& file, const std::string& cause);
  bool write(const std::filesystem::path& file, std::string_view bytes);

  std::filesystem::path folder_;
  std::set<std::filesystem::path> protected_;
  std::set<std::filesystem::path> unreadable_;  ///< When last tried.
  bool settingsUnseen_ = false;  ///< The game runs on defaults, which must not replace them.
  bool profileOwed_ = false;
  std::optional<Settings> owedSettings_;
  Logbook owedEntries_;
  std::map<std::string, Replay> owedGhosts_;
  std::vector<std::string> messages_;
};

inline constexpr const char* ridesFolder = "rides";
inline constexpr const char* replaysFolder = "replays";
inline constexpr const char* photosFolder = "photos";

/// Any text as a file's name: its letters and digits in lower case, with dashes between.
std::string fileNameFor(std::string_view title);

/// A path in the folder that nothing has yet: the stem, numbered if need be.
std::filesystem::path unusedPath(const std::filesystem::path& folder, const std::string& stem,
                                 const std::string& extension);

/// What a folder holds, by name, but for hidden things. Empty if it cannot be read.
std::vector<std::filesystem::path> contentsOf(const std::filesystem::path& folder);

}  // namespace heartline
