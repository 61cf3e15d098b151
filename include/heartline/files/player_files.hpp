// The profile, settings, logbook and Tour: TOML, as docs/player-files.md describes them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "heartline/player/logbook.hpp"
#include "heartline/player/settings.hpp"
#include "heartline/player/tour.hpp"

namespace heartline {

inline constexpr int profileFormat = 1;
inline constexpr int settingsFormat = 1;
inline constexpr int logbookFormat = 1;

// `file` only names the text. Each reader throws FileError.
Profile parseProfile(std::string_view text, const std::filesystem::path& file);
Settings parseSettings(std::string_view text, const std::filesystem::path& file);
Logbook parseLogbook(std::string_view text, const std::filesystem::path& file);

std::string logbookText(const Logbook& logbook);
std::string profileText(const Profile& profile);
std::string settingsText(const Settings& settings);

TourRides loadTour();

}  // namespace heartline
