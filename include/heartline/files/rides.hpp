// Finds the ride that a user names.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "heartline/files/course_file.hpp"
#include "heartline/files/trace_file.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/song/recording.hpp"

namespace heartline {

inline constexpr const char* firstRideId = "first-drop";

/// After its ride's id.
inline constexpr const char* encoreSuffix = "-encore";

/// In alphabetical order, and with no Encores.
std::vector<std::string> shippedRideIds();
/// The same, with them.
std::vector<std::string> allShippedRideIds();

/// A shipped ride's file, or else the name as a path.
std::filesystem::path fileOfRide(const std::string& name);

/// A course file or another tool's, by its extension.
bool isRideFile(const std::filesystem::path& file);

/// A track that was read, but cannot be made fit to ride.
class Unrideable : public FileError {
 public:
  using FileError::FileError;
};

inline constexpr int usualDifficulty = 2;

/// Its title, or else its file's name.
std::string nameOfSong(const Recording& song);

/// Whatever is amiss with it that still leaves a ride.
std::vector<std::string> warningsAbout(const Recording& song);

/// The ride to that song, with those warnings. Throws Unrideable.
LoadedRide songRide(const Recording& song, int difficulty = usualDifficulty,
                    std::uint64_t seed = 1);

/// `name` is a shipped ride's id, a course file, a song, or another tool's file, which is imported.
/// Throws FileError, or Unrideable.
LoadedRide loadRide(const std::string& name, const TraceOptions& options = {});

/// The same for the studio: see `parseDraft`.
LoadedRide loadDraft(const std::string& name);

/// The name in a course file's first lines, or else the file's own. It reads no more than those.
std::string nameInFile(const std::filesystem::path& file);

/// Throws FileError if the user asks for `authored` frames of a ride without up vectors.
void requireMode(const std::string& name, FrameMode mode, const std::vector<Vec3>& ups);

/// None unless it is a park with more than one. Throws FileError.
std::vector<std::string> coastersToChooseFrom(const std::filesystem::path& file);

/// What a player should be told of an import: the notes, and the warnings without the file's name.
std::vector<std::string> accountOf(const LoadedRide& loaded, const std::filesystem::path& file);

}  // namespace heartline
