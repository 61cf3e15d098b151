// Which columns of a table hold the track, and in what unit.
#pragma once

#include <array>

#include "sheet.hpp"

namespace heartline {

struct Columns {
  std::size_t count = 0;
  std::vector<std::size_t> position{};  ///< x, y and z. A side profile has no z.
  std::vector<std::size_t> up{};
  std::optional<std::size_t> rowNumber{};
  std::array<std::optional<double>, 3> units{};  ///< In metres, where they are stated.
  std::vector<std::string> ignored{};
  bool numbered = false;  ///< The first row is 0, 1, 2, which may be a header or a point.
};

/// Reads any title and header, and leaves the sheet on its first row of numbers. Throws FileError
/// for a header that it cannot read.
std::optional<Columns> findColumns(Sheet& sheet);

}  // namespace heartline
