#include "heartline/app/shelves.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "heartline/files/replay_file.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/store.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/check.hpp"

namespace heartline {

namespace {

/// Reading a pipe or a device might never end.
bool canBeListed(const std::filesystem::path& file) {
  std::error_code reportedOnOpening;
  return !std::filesystem::is_other(file, reportedOnOpening);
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
              "Nothing here yet. Build a ride in the Studio, or put course files and other tools' "
              "tracks in " +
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
  return shelf;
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
  Preview preview;
  if (card.source.empty()) {
    preview.ride = dailyRide(date);
    preview.recordKey = dailyKey(date);
    preview.remark = "The same for everybody, until midnight UTC";
  } else if (isReplayFile(card.source)) {
    preview.replay = loadReplay(card.source);
    preview.ride = bake(preview.replay->course);
    preview.remark =
        preview.replay->result.finished ? "A run to the finish" : "A run that ended early";
  } else if (card.tour) {
    preview.ride = loadRide(card.source).ride;
    preview.recordKey = card.source;
  } else {
    {
      const JobPart loading(0, 0.7);
      preview.ride = loadRide(card.source).ride;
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
  return {.remark = error.what()};
} catch (const std::exception& error) {
  return {.remark = located(card.source.empty() ? card.name : card.source, 0, error.what())};
}

}  // namespace heartline
