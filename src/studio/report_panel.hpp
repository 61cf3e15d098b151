// What `check` has found.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "heartline/proof/check.hpp"
#include "widgets.hpp"

namespace heartline {

/// Draws into the current window. Returns the place of the finding that was clicked, if any.
/// A report that is not `current` gives no verdict.
std::optional<double> drawReport(const Report& report, bool current = true,
                                 const Units& units = {});

/// In a few words, and a colour.
std::pair<std::string, ImVec4> verdictOf(const Report& report, bool current);

}  // namespace heartline
