#include "heartline/files/player_files.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "heartline/platform/file_error.hpp"
#include "heartline/player/challenges.hpp"
#include "heartline/player/display.hpp"
#include "heartline/player/name.hpp"
#include "toml_reader.hpp"
#include "toml_writer.hpp"

namespace heartline {
namespace {

std::int64_t scoreIn(const TomlValue& row) {
  return static_cast<std::int64_t>(row.require("score").number(0, 1e15));
}

void readCodes(const TomlValue& table, Device device, Codes& codes) {
  for (const auto& [action, name] : actionNames) {
    const auto list = table.find(name);
    if (!list) continue;
    std::array<int, 2> pair{unbound, unbound};
    const std::vector<TomlValue> items = list->items(pair.size());
    for (std::size_t i = 0; i < items.size(); ++i)
      pair.at(i) = items[i].integer(unbound, highestCode);
    codes.at(static_cast<std::size_t>(action)) = pair;
  }
  if (!table.find(nameOf(actionNames, Action::Heartbeat))) makeRoomForHeartbeat(codes, device);
}

std::string codesText(const char* table, const Codes& codes) {
  std::string text = fmt::format("\n[{}]\n", table);
  for (const auto& [action, name] : actionNames) {
    const auto& [first, second] = codes.at(static_cast<std::size_t>(action));
    text += fmt::format("{} = [{}, {}]\n", name, first, second);
  }
  return text;
}

void readPlayer(const TomlValue& root, Settings& s) {
  if (const auto name = root.find("name")) s.name = cleanName(name->text());
  if (const auto names = root.find("party_names")) {
    const std::vector<TomlValue> items = names->items(mostPlayers);
    for (std::size_t i = 0; i < items.size(); ++i) s.partyNames.at(i) = cleanName(items[i].text());
  }
  if (const auto scale = root.find("scale")) s.scale = scale->number(1, largestScale);
  if (const auto found = root.find("stepped_down")) s.steppedDown = found->choice(qualityNames);
  root.read("no_fail", s.noFail);
  root.read("text_size", 1, largestText, s.textSize);
  root.read("high_contrast", s.view.highContrast);
  if (const auto rider = root.find("rider"))
    s.outfit.rider = static_cast<RiderKind>(rider->integer(0, riderRewards.size() - 1));
  if (const auto car = root.find("car"))
    s.outfit.car = static_cast<CarKind>(car->integer(0, carRewards.size() - 1));
}

}  // namespace

Profile parseProfile(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  root.requireVersion("format", profileFormat);
  Profile profile;
  for (const TomlValue& row : root.require("bests").items(1'000'000)) {
    Best best{scoreIn(row)};
    row.read("medals", 0, topMedal, best.medals);
    row.read("assisted", best.assisted);
    submit(profile, row.require("ride").text(), best);
  }
  if (const auto slowed = root.find("slowed")) {
    for (const TomlValue& row : slowed->items(1'000'000))
      submit(profile, row.require("ride").text(), {scoreIn(row), 0, true});
  }
  return profile;
}

std::string profileText(const Profile& profile) {
  std::string text = fmt::format("format = {}\nbests = [\n", profileFormat);
  for (const auto& [key, best] : profile.bests) {
    text += fmt::format("  {{ ride = {}, score = {}, medals = {}, assisted = {} }},\n",
                        tomlString(key), best.score, best.medals, best.assisted);
  }
  if (!profile.slowed.empty()) text += "]\nslowed = [\n";
  for (const auto& [key, score] : profile.slowed)
    text += fmt::format("  {{ ride = {}, score = {} }},\n", tomlString(key), score);
  return text + "]\n";
}

Settings parseSettings(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  root.requireVersion("format", settingsFormat);
  Settings s;
  if (const auto quality = root.find("quality")) s.quality = quality->choice(qualityNames);
  root.read("width", smallestWindow, largestWindow, s.size.x);
  root.read("height", smallestWindow, largestWindow, s.size.y);
  root.read("fullscreen", s.fullscreen);
  root.read("front_seat", s.view.frontSeat);
  root.read("roll", 0, 1, s.view.roll);
  root.read("field_of_view", 50, 90, s.view.fieldOfView);
  root.read("shake", 0, 1, s.view.shake);
  root.read("reduced_motion", s.view.reducedMotion);
  root.read("music_volume", 0, 1, s.volumes.music);
  root.read("ride_volume", 0, 1, s.volumes.ride);
  root.read("cue_volume", 0, 1, s.volumes.cues);
  root.read("sound_delay", leastLatency, mostLatency, s.latency);
  root.read("speed", slowestSpeed, 1, s.speed);
  root.read("rumble", s.rumble);
  root.read("imperial", s.units.imperial);
  root.read("ghost", s.ghost);
  root.read("cart", 0, liveries.size() - 1, s.livery);
  readPlayer(root, s);
  if (const auto keys = root.find("keys")) readCodes(*keys, Device::Keyboard, s.bindings.keys);
  if (const auto buttons = root.find("buttons"))
    readCodes(*buttons, Device::Gamepad, s.bindings.buttons);
  return s;
}

std::string settingsText(const Settings& s) {
  std::string text;
  const auto put = [&](const char* key, const auto& value) {
    text += fmt::format("{} = {}\n", key, value);
  };
  put("format", settingsFormat);
  if (s.quality) put("quality", tomlString(nameOf(qualityNames, *s.quality)));
  put("width", s.size.x);
  put("height", s.size.y);
  put("fullscreen", s.fullscreen);
  put("front_seat", s.view.frontSeat);
  put("roll", s.view.roll);
  put("field_of_view", s.view.fieldOfView);
  put("shake", s.view.shake);
  put("reduced_motion", s.view.reducedMotion);
  put("music_volume", s.volumes.music);
  put("ride_volume", s.volumes.ride);
  put("cue_volume", s.volumes.cues);
  if (s.latency != 0) put("sound_delay", s.latency);
  put("speed", s.speed);
  put("rumble", s.rumble);
  if (s.units.imperial) put("imperial", true);
  put("ghost", s.ghost);
  put("cart", s.livery);
  if (!s.name.empty()) put("name", tomlString(s.name));
  if (auto names = s.partyNames; names != Settings{}.partyNames) {
    for (std::string& name : names) name = tomlString(name);
    put("party_names", fmt::format("[{}]", fmt::join(names, ", ")));
  }
  if (s.scale) put("scale", *s.scale);
  if (s.steppedDown) put("stepped_down", tomlString(nameOf(qualityNames, *s.steppedDown)));
  if (s.noFail) put("no_fail", true);
  if (s.textSize != 1) put("text_size", s.textSize);
  if (s.view.highContrast) put("high_contrast", true);
  if (s.outfit != Outfit{}) {
    put("rider", static_cast<int>(s.outfit.rider));
    put("car", static_cast<int>(s.outfit.car));
  }
  return text + codesText("keys", s.bindings.keys) + codesText("buttons", s.bindings.buttons);
}

}  // namespace heartline
