// The values that a piece may hold.
#pragma once

#include <optional>

#include "heartline/course/piece.hpp"

namespace heartline {

/// The first, by its name in files. What is not a number passes every limit.
std::optional<Sentence> limitPassedBy(const PieceShape& shape);

}  // namespace heartline
