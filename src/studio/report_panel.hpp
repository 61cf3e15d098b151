// What `check` has found.
#pragma once

#include <optional>

#include "heartline/proof/check.hpp"

namespace heartline {

/// Draws into the current window. Returns the place of the finding that was clicked, if any.
/// A report that is not `current` gives no verdict.
std::optional<double> drawReport(const Report& report, bool current = true);

}  // namespace heartline
