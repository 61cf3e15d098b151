#include "heartline/design/import.hpp"

#include <algorithm>

#include "heartline/course/corridor.hpp"
#include "heartline/course/dimensions.hpp"
#include "heartline/course/terrain.hpp"
#include "heartline/design/drives.hpp"
#include "heartline/design/placer.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/figures.hpp"
#include "heartline/proof/rideable.hpp"
#include "reshape.hpp"

namespace heartline {
namespace {

constexpr double pointSpacing = 1.5;
constexpr double shortestRide = 20;

using Notes = std::vector<Sentence>;

/// Such as "0–40 and 310–322".
std::string stretchesText(std::span<const Vec2> stretches) {
  std::vector<Vec2> joined;
  for (const Vec2& stretch : stretches) {
    if (joined.empty() || stretch.x > joined.back().y + 1) joined.push_back(stretch);
    joined.back().y = stretch.y;
  }
  std::vector<std::string> each;
  each.reserve(joined.size());
  for (const Vec2& stretch : joined)
    each.push_back(std::to_string(std::lround(stretch.x)) + "–" +
                   std::to_string(std::lround(stretch.y)) + " m");
  return someOf(each, 4);
}

void noteSections(std::span<const Section> sections, Notes& notes) {
  for (const auto& [kind, name] : sectionKinds) {
    std::vector<Vec2> stretches;
    for (const Section& section : sections) {
      if (section.kind == kind) stretches.emplace_back(section.from, section.to);
    }
    if (stretches.empty()) continue;
    notes.push_back(kind == SectionKind::Narrow
                        ? say(Say::Narrowed, stretchesText(stretches))
                        : say(Say::AddedDrive, name, stretchesText(stretches)));
  }
}

Course drivenCourse(const Trace& trace, FrameMode mode, Notes* notes = nullptr) {
  Course course{.name = trace.name,
                .difficulty = 2,
                .shape = trace.shape,
                .ups = trace.ups,
                .rules = newestRules};
  course.frames.mode = mode;
  const Curve curve(course.shape);
  const bool designed = !trace.machines.empty();
  Drives drives = designed ? followMachines(curve, trace.machines) : planDrives(curve);
  const std::vector<Vec2> crawls = designed ? hurryCrawls(curve, drives) : std::vector<Vec2>{};
  course.physics = drives.physics;
  course.physics.startSpeed = drives.startSpeed;
  course.sections = std::move(drives.sections);
  if (notes == nullptr) return course;
  if (!designed) noteSections(course.sections, *notes);
  if (!crawls.empty()) notes->push_back(say(Say::Hurried, stretchesText(crawls)));
  if (course.physics.friction < Physics{}.friction)
    notes->push_back(
        say(Say::LessFriction, 100 * (1 - course.physics.friction / Physics{}.friction)));
  return course;
}

/// How far to raise the ride so that it stands just above the ground; 0 if it does.
double liftFor(const Ride& ride) {
  const Corridor corridor(ride);
  double lowest = HUGE_VAL;
  for (std::size_t i = 0; i < corridor.size(); ++i)
    lowest = std::min(lowest, corridor.lowestPoint(i) - groundLevel);
  return lowest > 0.2 && lowest < 12 ? 0 : roundedTo(1.5 - lowest, 10);
}

/// Sections over each place where the full-width ride would meet itself. Two that would leave too
/// little wide track between them to use are one.
std::vector<Section> narrowsFor(const Ride& ride) {
  constexpr double margin = 3;
  const Corridor corridor(ride);
  std::vector<Section> narrows;
  for (std::size_t i = 0; i < corridor.size(); ++i) {
    if (!corridor.overlapOf(i)) continue;
    const double at = std::round(corridor.distanceOf(i));
    if (narrows.empty() || at - narrows.back().to > 3 * size::taperLength) {
      narrows.push_back({SectionKind::Narrow, std::max(0.0, at - margin)});
    }
    narrows.back().to = at + margin;
  }
  return narrows;
}

/// The pairs of distances at which the ride meets itself, as seen from both sides.
std::vector<Vec2> meetingsOf(const Ride& ride) {
  const Corridor corridor(ride);
  std::vector<Vec2> meetings;
  for (std::size_t i = 0; i < corridor.size(); ++i) {
    const auto other = corridor.overlapOf(i);
    if (!other) continue;
    meetings.emplace_back(corridor.distanceOf(i), corridor.distanceOf(*other));
    i += 20;  // One push moves these too.
  }
  return meetings;
}

/// Eases apart the places that would meet even in a narrow section.
void partCrossings(Trace& trace, FrameMode mode, Notes& notes) {
  constexpr int mostPushes = 12;
  constexpr std::size_t mostMeetings = 100;  // With more it is a heap, which no easing will part.
  int pushes = 0;
  for (; pushes < mostPushes; ++pushes) {
    Course course = drivenCourse(trace, mode);
    course.sections.push_back({SectionKind::Narrow, 0, maxTrackLength});
    const Ride ride = bake(std::move(course));
    const std::vector<Vec2> meetings = meetingsOf(ride);
    if (meetings.empty() || meetings.size() > mostMeetings) break;
    for (const Vec2& meeting : meetings) {
      if (meeting.x < meeting.y) pushApart(trace, ride.curve, meeting.x, meeting.y);
    }
  }
  if (pushes == 0) return;
  notes.push_back(say(Say::EasedApart, 2 * pushes * pushStep));
}

Imported attempt(const Trace& source, FrameMode mode) {
  Notes notes;
  Trace trace = respaced(source, pointSpacing);
  if (const double moved = easeBends(trace); moved > 0) {
    trace = respaced(trace, pointSpacing);
    notes.push_back(say(Say::RoundedBends, moved));
  }
  partCrossings(trace, mode, notes);
  const double lift = liftFor(bake(drivenCourse(trace, mode)));
  if (lift != 0) {
    notes.push_back(say(lift > 0 ? Say::Raised : Say::Lowered, std::abs(lift)));
  }
  for (Vec3& point : trace.shape.points) point = roundedTo(point + lift * worldUp, 1e4);
  for (Vec3& up : trace.ups) up = roundedTo(up, 1e4);

  Course course = drivenCourse(trace, mode, &notes);
  const std::vector<Section> narrows = narrowsFor(bake(course));
  course.sections.insert(course.sections.end(), narrows.begin(), narrows.end());
  noteSections(narrows, notes);
  Imported imported{bake(std::move(course)), {}, {}, std::move(notes)};
  imported.problems = rideabilityProblems(imported.ride);
  return imported;
}

bool samplesAtPoints(const Ride& ride) {
  const Centreline& line = ride.track.line;
  const std::vector<double>& distances = ride.curve.pointDistances();
  if (distances.size() != line.size()) return false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (std::abs(distances[i] - line.distanceOf(i)) > 0.01 * line.spacing) return false;
  }
  return true;
}

/// The file's up is exact and our tangent an estimate, so a slight disagreement goes the file's
/// way.
Frame authoredFrame(CurvePoint point, const Vec3& up) {
  if (std::abs(glm::dot(point.forward, up)) < 0.05 * glm::length(up)) {
    point.forward = directionAcross(point.forward, glm::normalize(up)).value_or(point.forward);
  }
  return frameFrom(point, up);
}

void furnish(Ride& ride) {
  {
    const JobPart placing(0.4, 0.7);
    ride.course.objects = placeObjects(ride, 1, {.ringsInTwists = true});
  }
  const JobPart proving(0.7, 1);
  weedOut(ride);
}

void noteForces(const Ride& ride, const Figures& figures, Notes& notes) {
  const Findings found = forceWarnings(ride);
  if (!found.empty())
    notes.push_back(say(Say::PastForceLimits, found.front().at, figures.minG, figures.maxG,
                        figures.maxLateralG));
}

/// A coaster is far wider than it is tall.
void noteIfOnItsSide(const Trace& trace, Notes& notes) {
  Vec3 low = trace.shape.points.front();
  Vec3 high = low;
  for (const Vec3& point : trace.shape.points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  const Vec3 size = high - low;
  if (trace.ups.empty() && size.y > 150 && size.y > 2 * size.z) {
    notes.push_back(say(Say::MayLieOnItsSide, size.y));
  }
}

}  // namespace

Imported importTrace(const Trace& trace, std::optional<FrameMode> mode) {
  Notes notes;
  Trace line = closedIfTouching(trace);
  if (line.unitless) {
    const double factor = coasterScaleOf(line);
    line = scaled(std::move(line), factor);
    notes.push_back(say(Say::ScaledWithoutUnits, factor));
  }
  noteIfOnItsSide(line, notes);
  line = respaced(line, 0.5);
  if (const auto gap = bridgeGap(line)) notes.push_back(say(Say::BridgedGap, *gap));
  if (startAtStation(line)) notes.push_back(say(Say::StartedAtStation));

  checkpoint(0.1);
  // The other modes are for comparing, and most could not be ridden.
  const FrameMode banking = mode && isRiders(*mode) ? *mode : modeFor(trace);
  Imported imported = attempt(line, banking);
  checkpoint(0.35);
  const double length = imported.ride.curve.length();
  const double largestFactor = 0.99 * maxTrackLength / Curve(line.shape).length();
  for (const double factor : {1.1, 1.25, 1.5, 2.0, 3.0}) {
    if (imported.problems.empty() || factor > largestFactor) break;
    Imported larger = attempt(scaled(line, factor), banking);
    if (!larger.problems.empty()) continue;
    const Finding& first = imported.problems.front();
    notes.push_back(say(Say::ScaledToPass, factor, first.at, first.kind));
    imported = std::move(larger);
  }
  if (length < shortestRide) {
    imported.problems = {findingOf("short", 0, say(Say::TooShortToRide, length))};
  }
  if (imported.problems.empty()) {
    if (mode) reframe(imported.ride, {*mode});
    furnish(imported.ride);
    const Figures figures = figuresOf(imported.ride);
    imported.steps.push_back(
        say(Say::PlacedObjects, figures.hazards, figures.rings, figures.coins));
    noteForces(imported.ride, figures, imported.steps);
  }
  imported.steps.insert(imported.steps.begin(), notes.begin(), notes.end());
  imported.notes = trace.notes;
  for (const Sentence& step : imported.steps) imported.notes.push_back(inWords(step));
  return imported;
}

FrameMode modeFor(const Trace& trace) {
  return trace.ups.empty() ? FrameMode::Rider2 : FrameMode::Authored;
}

std::vector<Frame> framesOf(const Trace& trace, const FrameSettings& settings) {
  const Trace line = closedIfTouching(trace);
  const double factor = line.unitless ? coasterScaleOf(line) : 1;
  Course course = drivenCourse(scaled(line, factor), settings.mode);
  course.frames = settings;
  const Ride ride = bake(std::move(course));

  std::vector<Frame> frames;
  if (settings.mode == FrameMode::Authored && (!settings.samples || samplesAtPoints(ride))) {
    for (std::size_t i = 0; i < line.ups.size(); ++i)
      frames.push_back(authoredFrame(ride.curve.at(ride.curve.pointDistances()[i]), line.ups[i]));
  } else {
    frames = ride.track.frames();
  }
  for (Frame& frame : frames) frame.position /= factor;
  return frames;
}

double bankingErrorOf(const Trace& trace, FrameMode mode) {
  constexpr int samples = 1000;
  const std::vector<Frame> designed = framesOf(trace, {FrameMode::Authored, samples});
  const std::vector<Frame> found = framesOf({"", trace.shape}, {mode, samples});
  double sum = 0;
  for (std::size_t i = 0; i < std::min(designed.size(), found.size()); ++i)
    sum += std::abs(rollBetween(designed[i].up, found[i].up, found[i].forward));
  return glm::degrees(sum / samples);
}

}  // namespace heartline
