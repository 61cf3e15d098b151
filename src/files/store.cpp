#include "heartline/files/store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "heartline/files/course_file.hpp"
#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"

namespace heartline {

namespace fs = std::filesystem;

namespace {

constexpr const char* profileFile = "profile.toml";
constexpr const char* waitingFile = "profile-waiting.toml";
constexpr const char* settingsFile = "settings.toml";
constexpr const char* logbookFile = "logbook.toml";
constexpr const char* ghostsFolder = "ghosts";

std::string ghostFile(const std::string& recordKey) {
  return fmt::format("{}/{}{}", ghostsFolder, recordKey, replayExtension);
}

std::string slowedKey(const std::string& recordKey) {
  return recordKey + "-slowed";
}

}  // namespace

Store::Store(fs::path folder) : folder_(std::move(folder)) {
  for (const char* name : {".", ghostsFolder, ridesFolder, replaysFolder, photosFolder})
    removeLeftovers(path(name));
}

template <typename Parse>
auto Store::load(const std::string& name, Parse parse) -> std::optional<decltype(parse("", {}))> {
  const fs::path file = path(name);
  const bool toldBefore = unreadable_.erase(file) > 0;
  if (std::error_code unreachable;
      protected_.contains(file) || (!fs::exists(file, unreachable) && !unreachable))
    return std::nullopt;
  try {
    return parse(readFile(file), file.filename());
  } catch (const UnreadableFile& error) {
    unreadable_.insert(file);
    if (!toldBefore) messages_.push_back(fmt::format("{}. The file is left alone.", error.what()));
  } catch (const NewerFile& error) {
    protected_.insert(file);
    messages_.push_back(
        fmt::format("{}. The file is left alone, and nothing will be saved in it.", error.what()));
  } catch (const FileError& error) {
    setAside(file, error.what());
  }
  return std::nullopt;
}

void Store::setAside(const fs::path& file, const std::string& cause) {
  const fs::path aside = unusedPath(file.parent_path(), file.filename().string(), ".damaged");
  std::error_code failure;
  fs::rename(file, aside, failure);
  if (failure) protected_.insert(file);
  messages_.push_back(
      failure ? cause + ". The file is left alone, and nothing will be saved in it."
              : fmt::format("{}. The damaged file is kept as {}", cause, aside.string()));
}

bool Store::write(const fs::path& file, std::string_view bytes) {
  if (folder_.empty() || protected_.contains(file) || unreadable_.contains(file)) return false;
  try {
    std::error_code reportedByTheWrite;
    fs::create_directories(file.parent_path(), reportedByTheWrite);
    writeFile(file, bytes);
    return true;
  } catch (const FileError& error) {
    messages_.push_back(fmt::format("Not saved. {}", error.what()));
    return false;
  }
}

Store Store::unavailable(const std::string& cause) {
  Store store;
  store.messages_.push_back("Nothing will be saved. " + cause);
  return store;
}

Profile Store::loadProfile() {
  Profile profile = load(profileFile, parseProfile).value_or(Profile{});
  merge(profile, load(waitingFile, parseProfile).value_or(Profile{}));
  return profile;
}

Settings Store::loadSettings() {
  const std::optional<Settings> settings = load(settingsFile, parseSettings);
  settingsUnseen_ = unreadable_.contains(path(settingsFile));
  return settings.value_or(Settings{});
}

Logbook Store::loadLogbook() {
  Logbook logbook = load(logbookFile, parseLogbook).value_or(Logbook{});
  logbook.add(owedEntries_);
  return logbook;
}

void Store::enter(const Logbook& entry) {
  owedEntries_.add(entry);
  if (write(path(logbookFile), logbookText(loadLogbook()))) owedEntries_ = {};
}

fs::path Store::fileOfGhost(const std::string& recordKey) const {
  return path(ghostFile(recordKey));
}

std::optional<Replay> Store::loadGhost(const std::string& recordKey) {
  return load(ghostFile(recordKey), parseSoundReplay);
}

void Store::save(Profile& profile) {
  merge(profile, loadProfile());
  const std::string text = profileText(profile);
  const fs::path waiting = path(waitingFile);
  profileOwed_ = !write(path(profileFile), text);
  if (profileOwed_) {
    write(waiting, text);
  } else if (std::error_code absent;
             !protected_.contains(waiting) && !unreadable_.contains(waiting)) {
    fs::remove(waiting, absent);
  }
}

void Store::saveIfOwed(Profile& profile) {
  if (profileOwed_) save(profile);
  if (owedEntries_ != Logbook{}) enter({});
  if (const auto settings = std::exchange(owedSettings_, std::nullopt)) save(*settings);
  for (const auto& [key, replay] : std::exchange(owedGhosts_, {})) saveGhost(key, replay);
}

void Store::save(const Settings& settings) {
  if (settingsUnseen_) {
    messages_.emplace_back(
        "Settings are not saved in this run, because their file could not be read at the start.");
    return;
  }
  load(settingsFile, parseSettings);  // It may have been damaged, or replaced by a newer game.
  owedSettings_.reset();
  if (!write(path(settingsFile), settingsText(settings))) owedSettings_ = settings;
}

void Store::saveGhost(const std::string& recordKey, const Replay& replay) {
  owedGhosts_.erase(recordKey);
  const std::optional<Replay> kept = loadGhost(recordKey);
  // Every seed of Endless competes for one record.
  const bool comparable = kept && (replay.endless || kept->chart == replay.chart);
  if (comparable && kept->wholeResult().score > replay.wholeResult().score) return;
  if (!write(path(ghostFile(recordKey)), replayText(replay))) owedGhosts_[recordKey] = replay;
}

std::optional<Replay> Store::loadGhost(const Profile& profile, const std::string& recordKey,
                                       bool slowed) {
  const bool apart = slowed && profile.slowed.contains(recordKey);
  std::optional<Replay> ghost = apart ? loadGhost(slowedKey(recordKey)) : std::nullopt;
  return ghost ? ghost : loadGhost(recordKey);
}

// The ghosts mirror the profile: one for each of its bests, and one for each slowed score beside.
void Store::saveGhost(const Profile& profile, const std::string& recordKey, const Replay& replay,
                      bool slowed) {
  const auto apart = profile.slowed.find(recordKey);
  if (apart == profile.slowed.end()) return saveGhost(recordKey, replay);
  if (slowed) return saveGhost(slowedKey(recordKey), replay);
  const fs::path slowedFile = path(ghostFile(slowedKey(recordKey)));
  const std::optional<Replay> kept = loadGhost(recordKey);
  if (std::error_code failure;
      kept && kept->wholeResult().score == apart->second && !fs::exists(slowedFile, failure))
    fs::rename(path(ghostFile(recordKey)), slowedFile, failure);
  saveGhost(recordKey, replay);
}

void Store::keep(const char* subfolder, const std::string& title, const char* extension,
                 std::string_view bytes) {
  const fs::path file = unusedPath(path(subfolder), fileNameFor(title), extension);
  if (folder_.empty())
    messages_.emplace_back("Not saved: there is no folder for the player's files.");
  if (write(file, bytes)) messages_.push_back("Saved as " + file.string());
}

fs::path Store::keepRide(const std::string& title, const Course& course) {
  const std::string stem = fileNameFor(title);
  const fs::path fresh = unusedPath(path(ridesFolder), stem, ".toml");
  const std::string text = courseText(course, fresh);
  for (const fs::path& file : contentsOf(path(ridesFolder))) {
    std::error_code unreadable;
    try {
      if (file.stem().string().starts_with(stem) &&
          fs::file_size(file, unreadable) == text.size() && readFile(file) == text)
        return file;
    } catch (const FileError&) {
      continue;  // Then it is of no use as this ride's file.
    }
  }
  return write(fresh, text) ? fresh : fs::path();
}

std::string fileNameFor(std::string_view title) {
  constexpr std::size_t longest = 80;
  std::string name;
  for (const char letter : lowerCase(title)) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continuesALetter = (byte & 0xc0U) == 0x80;
    if (name.size() >= (continuesALetter ? longest + 4 : longest)) break;
    if (byte >= 0x80 || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "ride" : name;
}

fs::path unusedPath(const fs::path& folder, const std::string& stem, const std::string& extension) {
  fs::path file = folder / (stem + extension);
  std::error_code absent;
  for (int number = 2; fs::exists(file, absent); ++number)
    file = folder / fmt::format("{}-{}{}", stem, number, extension);
  return file;
}

std::vector<fs::path> contentsOf(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace heartline
