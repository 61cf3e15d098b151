#include "heartline/files/rides.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/design/import.hpp"
#include "heartline/design/song_ride.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/sim/validate.hpp"
#include "toml_reader.hpp"

namespace heartline {

namespace fs = std::filesystem;

namespace {

LoadedRide importRide(const fs::path& file, const TraceOptions& options) try {
  Trace trace = parseTrace(readTraceFile(file), file, options);
  if (options.mode) requireMode(file.string(), *options.mode, trace.ups);
  Imported imported = importTrace(trace, options.mode);
  for (std::string& warning : trace.warnings) warning = located(file, 0, warning);
  if (imported.problems.empty())
    return {bakeValid(std::move(imported.ride.course)), std::move(trace.warnings),
            std::move(imported.notes)};
  const Finding& first = imported.problems.front();
  const Vec3 place = imported.ride.curve.at(first.at).position;
  throw Unrideable(
      file, 0,
      fmt::format("cannot be made rideable: {:.0f} m along, at ({:.0f}, {:.0f}, {:.0f}), {}",
                  first.at, place.x, place.y, place.z, first.message));
} catch (const Refusal& refusal) {
  throw FileError(file, 0, std::string("cannot be made into a ride: ") + refusal.what());
}

/// A course under any other extension than its own is known by its first key.
std::string textOfCourse(const fs::path& file) {
  if (const auto advice = adviceOnForeign(file)) throw FileError(file, 0, *advice);
  std::string text = readFile(file);
  const std::size_t key = text.find("format");
  if (isRideFile(file) || (key != std::string::npos && text.find('=', key) < text.find('\n', key)))
    return text;
  throw FileError(file, 0, adviceOnUnknown(file));
}

}  // namespace

std::vector<std::string> shippedRideIds() {
  std::vector<std::string> ids = allShippedRideIds();
  std::erase_if(ids, [](const std::string& id) { return id.ends_with(encoreSuffix); });
  return ids;
}

std::vector<std::string> allShippedRideIds() {
  std::vector<std::string> ids;
  for (const fs::directory_entry& entry : fs::directory_iterator(assetFolder() / "rides")) {
    if (entry.path().extension() == ".toml") ids.push_back(entry.path().stem().string());
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

bool isRideFile(const fs::path& file) {
  return lowerCase(file.extension().string()) == ".toml" || isTraceFile(file);
}

fs::path fileOfRide(const std::string& name) {
  const std::vector<std::string> ids = allShippedRideIds();
  const bool shipped = std::binary_search(ids.begin(), ids.end(), name);
  return shipped ? assetFolder() / "rides" / (name + ".toml") : fs::path(name);
}

std::string nameOfSong(const Recording& song) {
  return song.title.empty() ? song.file.stem().string() : song.title;
}

std::vector<std::string> warningsAbout(const Recording& song) {
  std::vector<std::string> warnings;
  if (song.cutOff)
    warnings.push_back(
        located(song.file, 0,
                fmt::format("the file is cut off after {:.0f} s, so the ride ends there",
                            song.outline.seconds)));
  if (!song.steady)
    warnings.push_back(
        located(song.file, 0, "it has no steady beat, so the hazards keep a time of their own"));
  return warnings;
}

LoadedRide songRide(const Recording& song, int difficulty, std::uint64_t seed) try {
  LoadedRide loaded{rideToSong(song.outline, difficulty, seed), warningsAbout(song)};
  loaded.ride.course.name = nameOfSong(song);
  loaded.ride.course.music.file = song.file.string();
  return loaded;
} catch (const Refusal& refusal) {
  throw Unrideable(song.file, 0, refusal.what());
}

LoadedRide loadRide(const std::string& name, const TraceOptions& options) {
  const fs::path file = fileOfRide(name);
  if (std::error_code unreachable; !fs::exists(file, unreachable) && !unreachable) {
    throw FileError(file, 0, "no such file or shipped ride (heartline-tool list names those)");
  }
  if (isTraceFile(file)) return importRide(file, options);
  if (options.scale || options.up || options.coaster)
    throw FileError(file, 0, "--scale, --up and --coaster are for other tools' files");
  if (!isSongFile(file)) return parseCourse(textOfCourse(file), file);
  std::optional<JobPart> part(std::in_place, 0, 0.5);
  const Recording song = listenTo(file);
  part.emplace(0.5, 1);
  return songRide(song);
}

LoadedRide loadDraft(const std::string& name) {
  const fs::path file = fileOfRide(name);
  std::error_code reportedByLoading;
  if (isTraceFile(file) || isSongFile(file) || !fs::exists(file, reportedByLoading))
    return loadRide(name);
  return parseDraft(textOfCourse(file), file);
}

std::string nameInFile(const fs::path& file) {
  std::string head(isTraceFile(file) || isSongFile(file) ? 0 : 4096, '\n');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  std::istringstream lines(head);
  for (std::string line; std::getline(lines, line) && !line.starts_with('[');) {
    try {
      TomlDocument document(line + '\n', file);
      if (const auto name = document.root().find("name"); name && !name->text().empty())
        return name->text();
    } catch (const FileError&) {
      break;  // A list has begun, or the file is broken. Opening it will tell.
    }
  }
  return file.stem().string();
}

void requireMode(const std::string& name, FrameMode mode, const std::vector<Vec3>& ups) {
  if (mode == FrameMode::Authored && ups.empty())
    throw FileError(name, 0, "it has no up vectors for authored frames; try rider");
}

std::vector<std::string> coastersToChooseFrom(const fs::path& file) {
  std::vector<std::string> names;
  if (isParkFile(file)) names = coastersIn(readTraceFile(file), file);
  if (names.size() == 1) names.clear();
  return names;
}

std::vector<std::string> accountOf(const LoadedRide& loaded, const fs::path& file) {
  std::vector<std::string> lines;
  if (!isTraceFile(file)) return lines;
  lines.reserve(loaded.warnings.size() + loaded.notes.size());
  for (const std::string& warning : loaded.warnings)
    lines.push_back("Warning: " + warning.substr(located(file, 0, "").size()) + ".");
  lines.insert(lines.end(), loaded.notes.begin(), loaded.notes.end());
  return lines;
}

}  // namespace heartline
