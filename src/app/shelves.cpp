#include "heartline/app/shelves.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/check.hpp"

namespace heartline {

namespace {

/// Reading a pipe or a device might never end.
bool canBeListed(const std::filesystem::path& file) {
  std::error_code reportedOnOpening;
  return !std::filesystem::is_other(file, reportedOnOpening);
}

bool isFolder(const std::filesystem::path& file) {
  std::error_code reportedOnOpening;
  return std::filesystem::is_directory(file, reportedOnOpening);
}

std::vector<std::filesystem::path> inAlphabet(std::vector<std::filesystem::path> files) {
  std::stable_sort(files.begin(), files.end(), [](auto& a, auto& b) {
    return lowerCase(a.filename().string()) < lowerCase(b.filename().string());
  });
  return files;
}

void addSongs(Shelf& shelf, const std::filesystem::path& folder) {
  for (const std::filesystem::path& file : inAlphabet(contentsOf(folder))) {
    if (isSongFile(file) && canBeListed(file) && !isFolder(file))
      shelf.cards.push_back({file.stem().string(), file.string()});
  }
}

std::string remarkOn(const Replay& replay) {
  std::string words = replay.result.finished ? "A run to the finish" : "A run that ended early";
  if (replay.endless) words = "Seed " + seedText({replay.endless->generator, replay.endless->seed});
  if (replay.chart.noFail) words += ", with no-fail";
  return replay.player.empty() ? words : words + ", by " + replay.player;
}

}  // namespace

Shelf tourShelf(const TourRides& tour, const Profile& profile) {
  Shelf shelf{"Tour",
              "",
              {},
              {{"Ride", Choice::Ride}, {"Practise", Choice::Practise}},
              suggestedRide(tour, profile)};
  for (const TourRide& ride : tour) shelf.cards.push_back({ride.name, ride.id, &ride});
  return shelf;
}

Shelf dailyShelf(const Date& date) {
  return {
      "Daily", "", {{dateText(date)}}, {{"Ride", Choice::Ride}, {"Practise", Choice::Practise}}};
}

Shelf ridesShelf(const std::filesystem::path& folder) {
  Shelf shelf{"My rides",
              "Build a ride in the Studio, or put songs, course files and other tools' tracks in " +
                  (folder.empty() ? "your rides folder." : folder.string()),
              {},
              {{"Ride", Choice::Ride}, {"Practise", Choice::Practise}, {"Edit", Choice::Rework}}};
  for (const std::filesystem::path& file : contentsOf(folder)) {
    // A track beside a course of its name has been exported from that, or imported into it.
    std::error_code absent;
    const bool twin =
        isTraceFile(file) &&
        std::filesystem::exists(std::filesystem::path(file).replace_extension(".toml"), absent);
    if (isRideFile(file) && canBeListed(file) && !twin)
      shelf.cards.push_back({nameInFile(file), file.string()});
  }
  addSongs(shelf, folder);
  return shelf;
}

Card songsCard() {
  return {"Ride to a song…", musicFolder().string()};
}

Shelf songsShelf(const std::filesystem::path& folder) {
  Shelf shelf{"Songs", "There is nothing in " + folder.string()};
  if (folder != folder.parent_path())
    shelf.cards.push_back({"Up a folder", folder.parent_path().string()});
  shelf.selected = static_cast<int>(shelf.cards.size());
  addSongs(shelf, folder);
  for (const std::filesystem::path& file : inAlphabet(contentsOf(folder))) {
    if (isFolder(file)) shelf.cards.push_back({file.filename().string() + " /", file.string()});
  }
  if (shelf.selected == std::ssize(shelf.cards)) shelf.selected = 0;
  return shelf;
}

Shelf coastersShelf(const std::filesystem::path& file) try {
  Shelf shelf{"Coasters",
              "This park has changed. Open it again.",
              {},
              {{"Ride", Choice::Ride}, {"Practise", Choice::Practise}, {"Edit", Choice::Rework}}};
  for (const std::string& name : coastersToChooseFrom(file))
    shelf.cards.push_back({name, file.string(), nullptr, name});
  return shelf;
} catch (const FileError& error) {
  return {"Coasters", withoutFolder(error.what(), file)};
}

Shelf difficultiesShelf() {
  return {"Your song",
          "",
          {{"Gentle"}, {"Lively"}, {"Wild"}, {"Fierce"}, {"Relentless"}},
          {{"Ride", Choice::Ride}, {"Practise", Choice::Practise}, {"Edit", Choice::Rework}},
          usualDifficulty - 1};
}

Preview previewOf(const Recording& song, int difficulty) {
  Preview preview{songRide(song, difficulty).ride};
  preview.figures = figuresOf(*preview.ride);
  preview.recordKey = keyOf(chartOf(*preview.ride));
  preview.remark = fmt::format("{}{}{:.0f} beats a minute. Proved fair", song.artist,
                               song.artist.empty() ? "" : ". ", song.tempo);
  return preview;
}

Shelf replaysShelf(std::vector<std::filesystem::path> files) {
  Shelf shelf{"Replays",
              "Nothing here yet. Save a replay at the end of a ride, or drop one on this window.",
              {},
              {{"Watch", Choice::Watch}, {"Race it", Choice::Race}}};
  std::reverse(files.begin(), files.end());  // Their names start with the date.
  for (const std::filesystem::path& file : files) {
    if (isReplayFile(file) && canBeListed(file))
      shelf.cards.push_back({file.stem().string(), file.string()});
  }
  return shelf;
}

bool isReplayFile(const std::filesystem::path& file) {
  return lowerCase(file.extension().string()) == replayExtension;
}

Preview previewOf(const Card& card, const Date& date) try {
  if (isFolder(card.source) && !isRideFile(card.source) && !isReplayFile(card.source))
    return {.remark = "Look for a song in " + card.source +
                      ", or drop an MP3, Ogg, FLAC or WAV file on this window.",
            .leadsOn = true};
  if (isSongFile(card.source))
    return {.remark =
                "This song becomes a coaster that climbs where it is quiet, drops where it "
                "bursts in, and puts its hazards on the beat.",
            .leadsOn = true};
  if (const auto names =
          card.coaster ? std::vector<std::string>{} : coastersToChooseFrom(card.source);
      !names.empty())
    return {.remark = "This park holds " + someOf(names, 12) + ".", .leadsOn = true};
  Preview preview;
  if (card.source.empty()) {
    preview.ride = dailyRide(date);
    preview.recordKey = dailyKey(date);
    preview.daily = dailyOf(date, *preview.ride);
    preview.remark = "The same for everybody, until midnight UTC";
  } else if (isReplayFile(card.source)) {
    preview.replay = loadReplay(card.source);
    preview.ride = bake(preview.replay->course);
    preview.remark = remarkOn(*preview.replay);
  } else if (card.tour) {
    preview.ride = loadRide(card.source).ride;
    preview.recordKey = card.tour->recordKey();
  } else {
    {
      const JobPart loading(0, 0.7);
      LoadedRide loaded = loadRide(card.source, {.coaster = card.coaster});
      preview.notes = accountOf(loaded, card.source);
      preview.ride = std::move(loaded.ride);
    }
    const JobPart checking(0.7, 1);
    preview.recordKey = keyOf(chartOf(*preview.ride));
    const std::size_t problems = check(*preview.ride).problems.size();
    preview.remark = problems == 0
                         ? "Proved fair"
                         : fmt::format("Not proved fair: the Studio lists {} to mend", problems);
  }
  preview.figures = figuresOf(*preview.ride);
  return preview;
} catch (const FileError& error) {
  return {.remark = withoutFolder(error.what(), card.source)};
} catch (const std::exception& error) {
  const std::filesystem::path file = card.source.empty() ? card.name : card.source;
  return {.remark = located(file.filename(), 0, error.what())};
}

}  // namespace heartline
