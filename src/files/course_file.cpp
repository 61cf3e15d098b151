#include "heartline/files/course_file.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/course/theme.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/sim/chart.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

std::vector<TomlValue> itemsOf(const TomlValue& root, const char* key) {
  const auto list = root.find(key);
  return list ? list->items(maxObjects) : std::vector<TomlValue>{};
}

std::vector<Vec3> readVectors(const TomlValue& list) {
  std::vector<Vec3> vectors;
  for (const TomlValue& item : list.items(maxPoints)) {
    const std::vector<TomlValue> parts = item.items(maxPoints);
    if (parts.size() != 3) item.mustBe(fmt::format("three numbers each, not {}", parts.size()));
    const auto part = [&](int i) { return parts[i].number(-maxCoordinate, maxCoordinate); };
    vectors.emplace_back(part(0), part(1), part(2));
  }
  return vectors;
}

CurveShape readShape(const TomlValue& track) {
  CurveShape shape;
  if (const auto kind = track.find("curve")) shape.kind = kind->choice(curveKinds);
  if (const auto closed = track.find("closed")) shape.closed = closed->boolean();
  shape.points = readVectors(track.require("points"));
  return shape;
}

FrameSettings readFrames(const TomlValue& table) {
  FrameSettings frames;
  if (const auto mode = table.find("mode")) frames.mode = mode->choice(frameModes);
  if (const auto split = table.find("split")) frames.split = split->choice(splits);
  if (const auto count = table.find("samples"))
    frames.samples = count->integer(minSamples, maxSamples);
  if (const auto window = table.find("smoothing")) frames.smoothing = window->integer(0, 10'000);
  table.read("vertical_weight", 0, 1000, frames.verticalWeight);
  table.read("horizontal_weight", 0, 1000, frames.horizontalWeight);
  return frames;
}

Physics readPhysics(const TomlValue& table) {
  Physics physics;
  table.read("start_speed", 0, maxSpeed, physics.startSpeed);
  table.read("gravity", 0.01, 100, physics.gravity);
  table.read("friction", 0, 1, physics.friction);
  table.read("drag", 0, 1, physics.drag);
  return physics;
}

double readDistance(const TomlValue& value, double length) {
  const double distance = value.number(0, std::numeric_limits<double>::max());
  if (distance > length + 1e-6) {
    value.mustBe(fmt::format("on the track, which is {:.2f} m long, not {:g}", length, distance));
  }
  return distance;
}

Section readSection(const TomlValue& table, double length) {
  const TomlValue to = table.require("to");
  // A section may run off the end of the track: "to the end" should not need the exact length.
  Section section{table.require("kind").choice(sectionKinds),
                  readDistance(table.require("from"), length), to.number(0, 1e9)};
  if (section.to <= section.from) to.mustBe(fmt::format("beyond from ({:g})", section.from));
  if (section.drives()) section.speed = table.require("speed").number(0, maxSpeed);
  return section;
}

std::vector<Section> readSections(const std::vector<TomlValue>& tables, double length) {
  std::vector<Section> sections;
  sections.reserve(tables.size());
  for (const TomlValue& table : tables) sections.push_back(readSection(table, length));
  if (const auto pair = overlapAmong(sections)) {
    const Section& before = sections[pair->front()];
    tables[pair->back()].fail(fmt::format("this section overlaps the {} from {:g} to {:g} m",
                                          nameOf(sectionKinds, before.kind), before.from,
                                          before.to));
  }
  return sections;
}

std::vector<Vec3> readUps(const TomlValue& track, const Course& course) {
  const auto list = track.find("ups");
  if (!list && course.frames.mode == FrameMode::Authored)
    track.fail("authored frames need track.ups, an up vector for each point");
  if (!list) return {};
  std::vector<Vec3> ups = readVectors(*list);
  if (ups.size() != course.shape.points.size())
    list->mustBe(fmt::format("one for each of the {} points, not {}", course.shape.points.size(),
                             ups.size()));
  return ups;
}

CourseObject readObject(const TomlValue& table, double length) {
  CourseObject object{table.require("kind").choice(objectKinds),
                      readDistance(table.require("at"), length)};
  if (object.kind == ObjectKind::Beam) object.lanes = LaneSet::all();
  if (const auto lanes = table.find("lanes")) {
    object.lanes = {};
    for (const TomlValue& lane : lanes->items(everyLane.size())) {
      object.lanes = object.lanes.with(lane.choice(laneNames));
    }
    if (object.lanes == LaneSet{}) lanes->mustBe("one or more of " + listOf(laneNames));
  }
  return object;
}

double lengthOf(const CurveShape& shape, const TomlValue& points) {
  try {
    return Curve(shape).length();
  } catch (const std::invalid_argument& error) {
    points.fail(error.what());
  }
}

}  // namespace

LoadedRide parseCourse(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  root.requireVersion("format", courseFormat);

  Course course;
  course.name = file.stem().string();
  if (const auto name = root.find("name")) course.name = name->text();
  if (const auto theme = root.find("theme")) course.theme = lowerCase(theme->text());
  if (const auto difficulty = root.find("difficulty"))
    course.difficulty = difficulty->integer(1, hardest);
  const TomlValue track = root.require("track");
  course.shape = readShape(track);
  if (const auto frames = root.find("frames")) course.frames = readFrames(*frames);
  if (const auto physics = root.find("physics")) course.physics = readPhysics(*physics);

  const double length = lengthOf(course.shape, track.require("points"));
  course.ups = readUps(track, course);
  for (const TomlValue& key : itemsOf(root, "rolls")) {
    course.rolls.push_back(
        {readDistance(key.require("at"), length), key.require("angle").number(-36'000, 36'000)});
  }
  course.sections = readSections(itemsOf(root, "sections"), length);
  const std::vector<TomlValue> objects = itemsOf(root, "objects");
  for (const TomlValue& object : objects) course.objects.push_back(readObject(object, length));

  LoadedRide loaded{bake(std::move(course)), document.unknownKeys()};
  if (!isTheme(loaded.ride.course.theme))
    loaded.warnings.push_back(
        located(file, 0,
                fmt::format("there is no theme \"{}\", so the ride stands in the meadow",
                            loaded.ride.course.theme)));
  const Chart chart = chartOf(loaded.ride);
  if (const auto crowded = firstCrowded(chart)) {
    objects[chart.objects[*crowded].source].fail(
        fmt::format("more than {} objects share this place", maxObjectsAtOnce));
  }
  return loaded;
}

}  // namespace heartline
