#include "heartline/sim/validate.hpp"

#include "heartline/sim/chart.hpp"

namespace heartline {
namespace {

std::string dottedName(const CoursePlace& place) {
  return place.table + (place.table.empty() || place.key.empty() ? "" : ".") + place.key;
}

/// NaN is in no range.
void requireWithin(const CoursePlace& place, double value, double low, double high) {
  if (!(value >= low && value <= high))
    throw InvalidCourse(place, say(Say::OutOfRange, dottedName(place), low, high, value));
}

void requireAtMost(const CoursePlace& place, std::size_t count, std::size_t most) {
  if (count > most)
    throw InvalidCourse(place, say(Say::ListTooLong, dottedName(place), most, count));
}

void requireOnTrack(const CoursePlace& place, double distance, double length) {
  if (!(distance >= 0 && distance <= length + 1e-6))
    throw InvalidCourse(place, say(Say::OffTheTrack, dottedName(place), length, distance));
}

void requireVectors(const char* key, const std::vector<Vec3>& vectors) {
  CoursePlace place{"track", {}, key};
  requireAtMost(place, vectors.size(), maxPoints);
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    place.item = i;
    for (int axis = 0; axis < 3; ++axis)
      requireWithin(place, vectors[i][axis], -maxCoordinate, maxCoordinate);
  }
}

/// Returns its length.
double requireTrack(const Course& course) {
  const std::size_t points = course.shape.points.size();
  requireVectors("points", course.shape.points);
  requireVectors("ups", course.ups);
  if (course.ups.empty() && course.frames.mode == FrameMode::Authored)
    throw InvalidCourse({"track"}, say(Say::NeedsUps));
  if (!course.ups.empty() && course.ups.size() != points)
    throw InvalidCourse({"track", {}, "ups"}, say(Say::UpsDoNotMatch, points, course.ups.size()));
  try {
    return Curve(course.shape).length();
  } catch (const Refusal& refusal) {
    throw InvalidCourse({"track", {}, "points"}, refusal.sentence);
  }
}

void requireInRules(const CoursePlace& place, ObjectKind kind, int rules) {
  const ObjectTraits& traits = traitsOf(kind);
  if (traits.since > rules)
    throw InvalidCourse(place, say(Say::NeedsNewerRules, traits.name, traits.since));
}

void requireSections(const std::vector<Section>& sections, double length, int rules) {
  requireAtMost({"sections"}, sections.size(), maxObjects);
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const Section& section = sections[i];
    requireOnTrack({"sections", i, "from"}, section.from, length);
    // It may run off the end of the track: "to the end" should not need the exact length.
    requireWithin({"sections", i, "to"}, section.to, 0, 1e9);
    if (section.to <= section.from)
      throw InvalidCourse({"sections", i, "to"}, say(Say::EndsBeforeStart, section.from));
    requireWithin({"sections", i, "speed"}, section.speed, 0, maxSpeed);
    if (section.kind != SectionKind::Gap) continue;
    requireInRules({"sections", i, "kind"}, ObjectKind::Gap, rules);
    // Adding 2 m to its start may round either way.
    if (std::abs(section.to - section.from - size::shortestHole) < 1e-9) continue;
    requireWithin({"sections", i, "to"}, section.to, section.from + size::shortestHole,
                  section.from + size::longestHole);
  }
  if (const auto pair = overlapAmong(sections)) {
    // A file can be blamed only for a section that it holds.
    const bool swapped = sections[pair->back()].ofPiece;
    const Section& before = sections[pair->at(swapped ? 1 : 0)];
    throw InvalidCourse(
        {"sections", pair->at(swapped ? 0 : 1)},
        say(Say::SectionsOverlap, nameOf(sectionKinds, before.kind), before.from, before.to));
  }
}

void requireRolls(const std::vector<RollKey>& rolls, double length) {
  requireAtMost({"rolls"}, rolls.size(), maxObjects);
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    requireOnTrack({"rolls", i, "at"}, rolls[i].at, length);
    requireWithin({"rolls", i, "angle"}, rolls[i].angle, -36'000, 36'000);
  }
}

void requireSetPieces(const std::vector<SetPiece>& pieces, double length) {
  requireAtMost({"set_pieces"}, pieces.size(), maxSetPieces);
  for (std::size_t i = 0; i < pieces.size(); ++i)
    requireOnTrack({"set_pieces", i, "at"}, pieces[i].at, length);
}

void requireObjects(const std::vector<CourseObject>& objects, double length, int rules) {
  requireAtMost({"objects"}, objects.size(), maxObjects);
  for (std::size_t i = 0; i < objects.size(); ++i) {
    requireOnTrack({"objects", i, "at"}, objects[i].at, length);
    if (objects[i].lanes == LaneSet{})
      throw InvalidCourse({"objects", i, "lanes"}, say(Say::NeedsLane));
    requireInRules({"objects", i, "kind"}, objects[i].kind, rules);
    if (traitsOf(objects[i].kind).stretches)
      requireWithin({"objects", i, "length"}, objects[i].length, size::shortestHole,
                    size::longestHole);
  }
}

void requireMusic(const Music& music) {
  requireWithin({"music", {}, "tune"}, music.tune, 0, tunesInAPark);
  requireWithin({"music", {}, "seconds"}, music.seconds, 0, longestSong + 1);
  CoursePlace place{"music", {}, "beats"};
  requireAtMost(place, music.beats.size(), maxBeats);
  for (std::size_t i = 0; i < music.beats.size(); ++i) {
    place.item = i;
    requireWithin(place, music.beats[i], 0, longestSong + 1);
    const double gap = i == 0 ? shortestBeat : music.beats[i] - music.beats[i - 1];
    if (gap < shortestBeat || gap > longestBeat)
      throw InvalidCourse(place, say(Say::BeatOutOfStep, shortestBeat, longestBeat));
  }
}

}  // namespace

void requireSettings(const Course& course) {
  const FrameSettings& frames = course.frames;
  const Physics& physics = course.physics;
  requireWithin({"", {}, "rules"}, course.rules, 1, newestRules);
  requireWithin({"", {}, "difficulty"}, course.difficulty, 1, hardest);
  requireWithin({"frames", {}, "samples"}, frames.samples.value_or(minSamples), minSamples,
                maxSamples);
  requireWithin({"frames", {}, "smoothing"}, frames.smoothing, 0, 10'000);
  requireWithin({"frames", {}, "vertical_weight"}, frames.verticalWeight, 0, 1000);
  requireWithin({"frames", {}, "horizontal_weight"}, frames.horizontalWeight, 0, 1000);
  requireWithin({"physics", {}, "start_speed"}, physics.startSpeed, 0, maxSpeed);
  requireWithin({"physics", {}, "gravity"}, physics.gravity, 0.01, 100);
  requireWithin({"physics", {}, "friction"}, physics.friction, 0, 1);
  requireWithin({"physics", {}, "drag"}, physics.drag, 0, 1);
}

Ride bakeValid(Course course) {
  requireSettings(course);
  requireMusic(course.music);
  const double length = requireTrack(course);
  requireRolls(course.rolls, length);
  requireSections(course.sections, length, course.rules);
  requireSetPieces(course.setPieces, length);
  requireObjects(course.objects, length, course.rules);
  Ride ride = bake(std::move(course));
  const Chart chart = objectsChartOf(ride);
  const auto crowded = firstCrowded(chart);
  if (!crowded) return ride;
  const std::size_t source = chart.objects[*crowded].source;
  const std::size_t objects = ride.course.objects.size();
  throw InvalidCourse(
      source < objects ? CoursePlace{"objects", source} : CoursePlace{"sections", source - objects},
      say(Say::Crowded, maxObjectsAtOnce));
}

}  // namespace heartline
