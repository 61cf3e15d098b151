// Finds the ride that a user names.
#pragma once

#include <string>
#include <vector>

#include "heartline/files/course_file.hpp"

namespace heartline {

inline constexpr const char* firstRideId = "first-drop";

/// In alphabetical order.
std::vector<std::string> shippedRideIds();

/// `name` is a shipped ride's id or a file. Throws FileError.
LoadedRide loadRide(const std::string& name);

}  // namespace heartline
