// The track as the studio shows it: a ribbon coloured by a measure, over a grid.
#pragma once

#include <span>
#include <vector>

#include "heartline/course/ride.hpp"
#include "heartline/proof/finding.hpp"
#include "heartline/scenery/mesh.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

enum class Measure { UpY, RollRate, Speed, Normal, Lateral, Warning, Height, Bank, RollSpeed };
inline constexpr Names<Measure, 9> measureNames{{{Measure::UpY, "up.y"},
                                                 {Measure::RollRate, "roll rate"},
                                                 {Measure::Speed, "speed"},
                                                 {Measure::Normal, "normal g"},
                                                 {Measure::Lateral, "lateral g"},
                                                 {Measure::Warning, "warning time"},
                                                 {Measure::Height, "height"},
                                                 {Measure::Bank, "bank"},
                                                 {Measure::RollSpeed, "roll"}}};

struct Scale {
  double low;
  double high;
  const char* unit;
};
Scale scaleOf(Measure measure);
Unit unitOf(Measure measure, const Units& units);

/// Any measure but the warning time, which is slow enough to need `warningTimes`.
double measureAt(const Ride& ride, Measure measure, double distance);

inline constexpr double warningSpacing = 5;
/// For how long a barrier would be seen, every `warningSpacing` metres; 0 where none may stand.
std::vector<double> warningTimes(const Ride& ride);

/// From 0 to 1. It gets lighter all the way, so that it reads without colour too.
Colour rampColour(double share);

/// Track that the cart never reaches is grey.
void drawRibbon(const Pen& pen, const Ride& ride, Measure measure,
                std::span<const double> warnings);
/// The ride's up vectors in green, and those of another mode in pink.
void drawComparison(const Pen& pen, const Ride& ride, FrameMode other);
void drawGrid(const Pen& pen, const Ride& ride);

}  // namespace heartline
