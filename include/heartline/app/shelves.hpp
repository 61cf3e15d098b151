// Fills the lists of rides and replays.
#pragma once

#include <filesystem>
#include <vector>

#include "heartline/modes/daily.hpp"
#include "heartline/song/recording.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

Shelf tourShelf(const TourRides& tour, const Profile& profile);
Shelf dailyShelf(const Date& date);
Shelf ridesShelf(const std::filesystem::path& folder);
/// Newest first.
Shelf replaysShelf(std::vector<std::filesystem::path> files);

bool isReplayFile(const std::filesystem::path& file);

/// A file that does not open gives a preview that says why.
Preview previewOf(const Card& card, const Date& date);

/// The last card of My rides, which leads to the player's music.
Card songsCard();
/// The folder above, the folders within, and the songs.
Shelf songsShelf(const std::filesystem::path& folder);
/// A card for each, from the easiest.
Shelf difficultiesShelf();
/// Throws FileError.
Preview previewOf(const Recording& song, int difficulty);

/// Of a park.
Shelf coastersShelf(const std::filesystem::path& file);

}  // namespace heartline
