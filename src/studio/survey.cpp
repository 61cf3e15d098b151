#include "survey.hpp"

#include <utility>

#include "heartline/design/edit.hpp"
#include "heartline/design/laying.hpp"

namespace heartline {
namespace {

std::optional<Ride> closedIfItCanBe(const Ride& ride) try {
  if (ride.curve.closed()) return std::nullopt;
  return bakeValid(closeCircuit(ride));
} catch (const Refusal&) {
  return std::nullopt;  // The button says why.
}

}  // namespace

void Survey::follow(const Ride& ride, const Desk& desk) {
  takeForces(std::exchange(sheet.chart, objectsChartOf(ride)));
  sheet.par.clear();
  sheet.beats = beatsOf(ride.course.music, ride.course.theme);
  plots.clear();
  for (const Measure measure : desk.graphs) plots.push_back(plotOf(ride, measure));
  closed.reset();
  extras_ = {};
  stale_ = extrasStale_ = true;
  drawGuides(ride, desk);
}

void Survey::takeForces(Chart from) {
  Chart& chart = sheet.chart;
  if (!hasJump(chart.rules)) return;
  chart.marks = std::move(from.marks);
  chart.hang = std::move(from.hang);
  chart.hang.resize(chart.lastTick + 1);
}

void Survey::drawGuides(const Ride& ride, const Desk& desk) {
  guides.reset(ride.curve.at(0).position);
  drawRibbon(Pen(guides), ride, desk.measure, warnings_);
  if (desk.compared) drawComparison(Pen(guides), ride, *desk.compared);
  drawGrid(Pen(guides), ride);
}

void Survey::await(double patience) const {
  if (checking_.ready(patience)) extras_.ready(patience);
}

void Survey::collect(const Ride& ride, const Desk& desk, bool inGesture) {
  if (checking_.ready()) {
    Checked checked = checking_.take();
    report = std::move(checked.report);
    takeForces(std::move(checked.chart));
    warnings_ = std::move(checked.warnings);
    if (desk.measure == Measure::Warning) drawGuides(ride, desk);
  }
  if (extras_.ready()) {
    Extras extras = extras_.take();
    closed = std::move(extras.closed);
    sheet.par = std::move(extras.par);
  }
  // In a drag each check runs to its end, or none ever would.
  if (!(inGesture && checking_.pending()) && std::exchange(stale_, false)) {
    checking_ = Job<Checked>([ride, measure = desk.measure] {
      Checked checked{check(ride),
                      measure == Measure::Warning ? warningTimes(ride) : std::vector<double>{}};
      checked.chart = chartOf(ride);
      Findings& problems = checked.report.problems;
      auto place = problems.begin();
      for (const InvalidCourse& fault : pieceFaultsOf(ride.course))
        place = problems.insert(place, findingOf("piece", ride.course.pieces[*fault.place.row].from,
                                                 fault.sentence)) +
                1;
      return checked;
    });
  }
  if (inGesture || !std::exchange(extrasStale_, false)) return;
  extras_ = Job<Extras>([ride, withPar = desk.parLine] {
    return Extras{closedIfItCanBe(ride), withPar ? parLineOf(ride) : std::vector<Vec3>{}};
  });
}

}  // namespace heartline
