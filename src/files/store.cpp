#include "heartline/files/store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "heartline/files/player_files.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"

namespace heartline {

namespace fs = std::filesystem;

template <typename Parse>
auto Store::load(const std::string& name, Parse parse) -> std::optional<decltype(parse("", {}))> {
  const fs::path file = path(name);
  if (std::error_code absent; protected_.contains(file) || !fs::exists(file, absent))
    return std::nullopt;
  try {
    return parse(readFile(file), file.filename());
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
  if (folder_.empty() || protected_.contains(file)) return false;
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
  return load("profile.toml", parseProfile).value_or(Profile{});
}

Settings Store::loadSettings() {
  return load("settings.toml", parseSettings).value_or(Settings{});
}

std::optional<Replay> Store::loadGhost(const std::string& recordKey) {
  return load("ghosts/" + recordKey + replayExtension, parseSoundReplay);
}

void Store::save(Profile& profile) {
  for (const auto& [key, best] : loadProfile().bests) submit(profile, key, best);
  write(path("profile.toml"), profileText(profile));
}

void Store::save(const Settings& settings) {
  loadSettings();  // It may have been damaged, or replaced by a newer game, since the start.
  write(path("settings.toml"), settingsText(settings));
}

void Store::saveGhost(const std::string& recordKey, const Replay& replay) {
  const std::optional<Replay> kept = loadGhost(recordKey);
  if (kept && kept->chart == replay.chart && kept->result.score > replay.result.score) return;
  write(path("ghosts/" + recordKey + replayExtension), replayText(replay));
}

void Store::keep(const char* subfolder, const std::string& title, const char* extension,
                 std::string_view bytes) {
  const fs::path file = unusedPath(path(subfolder), fileNameFor(title), extension);
  if (folder_.empty())
    messages_.emplace_back("Not saved: there is no folder for the player's files.");
  if (write(file, bytes)) messages_.push_back("Saved as " + file.string());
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
