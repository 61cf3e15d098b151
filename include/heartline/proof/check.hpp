#pragma once

#include "heartline/proof/figures.hpp"
#include "heartline/proof/finding.hpp"

namespace heartline {

struct Report {
  Figures figures;
  Findings problems;  ///< Breaches of the fairness rules.
  Findings warnings;  ///< Shortfalls against the pacing floor, and forces past the limits.
  std::optional<double> minWarningTime{};

  bool ok() const { return problems.empty(); }
};

Findings pacingWarnings(const Ride& ride, const Figures& figures);

Report check(const Ride& ride);

}  // namespace heartline
