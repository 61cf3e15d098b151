// The pieces in a course file.
#pragma once

#include <string>
#include <vector>

#include "heartline/course/course.hpp"
#include "toml_reader.hpp"

namespace heartline {

/// A list of three numbers each.
std::vector<Vec3> readVectors(const TomlValue& list);
std::string vectorsText(const char* key, const std::vector<Vec3>& vectors);

/// Reads `track.start`, `track.closed` and the pieces. Only their types are checked.
void readPieces(const TomlValue& root, Course& course);
/// The [track] table and the pieces.
std::string piecesText(const Course& course);

}  // namespace heartline
