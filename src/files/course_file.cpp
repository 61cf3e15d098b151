#include "heartline/files/course_file.hpp"

#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/course/theme.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/sim/validate.hpp"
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
    const Vec3 vector{parts[0].number(), parts[1].number(), parts[2].number()};
    vectors.push_back(vector);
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
  if (const auto count = table.find("samples")) frames.samples = count->integer();
  if (const auto window = table.find("smoothing")) frames.smoothing = window->integer();
  table.read("vertical_weight", frames.verticalWeight);
  table.read("horizontal_weight", frames.horizontalWeight);
  return frames;
}

Physics readPhysics(const TomlValue& table) {
  Physics physics;
  table.read("start_speed", physics.startSpeed);
  table.read("gravity", physics.gravity);
  table.read("friction", physics.friction);
  table.read("drag", physics.drag);
  return physics;
}

Section readSection(const TomlValue& table) {
  Section section{table.require("kind").choice(sectionKinds), table.require("from").number(),
                  table.require("to").number()};
  if (section.drives()) section.speed = table.require("speed").number();
  return section;
}

CourseObject readObject(const TomlValue& table) {
  CourseObject object{table.require("kind").choice(objectKinds), table.require("at").number()};
  object = asKind(object, object.kind);
  if (spansTrack(object.kind)) object.lanes = LaneSet::all();
  if (traitsOf(object.kind).stretches) table.read("length", object.length);
  if (const auto height = traitsOf(object.kind).floats ? table.find("height") : std::nullopt)
    object.height = height->choice(heightNames);
  if (const auto lanes = table.find("lanes")) {
    object.lanes = {};
    for (const TomlValue& lane : lanes->items(everyLane.size())) {
      object.lanes = object.lanes.with(lane.choice(laneNames));
    }
  }
  return object;
}

/// Only the types are checked here. `bakeValid` judges the values.
Course readCourse(const TomlValue& root, std::string defaultName) {
  Course course{std::move(defaultName)};
  if (root.requireVersion("format", courseFormat) > 1) {
    course.rules = root.find("rules") ? root.requireVersion("rules", newestRules) : 2;
    if (const auto author = root.find("author")) course.author = author->text();
    root.read("after_hours", course.afterHours);
    for (const TomlValue& piece : itemsOf(root, "set_pieces"))
      course.setPieces.push_back(
          {piece.require("kind").choice(setPieceKinds), piece.require("at").number()});
  }
  if (const auto name = root.find("name")) course.name = name->text();
  if (const auto theme = root.find("theme")) course.theme = lowerCase(theme->text());
  if (const auto difficulty = root.find("difficulty")) course.difficulty = difficulty->integer();
  const TomlValue track = root.require("track");
  course.shape = readShape(track);
  if (const auto ups = track.find("ups")) course.ups = readVectors(*ups);
  if (const auto frames = root.find("frames")) course.frames = readFrames(*frames);
  if (const auto physics = root.find("physics")) course.physics = readPhysics(*physics);
  for (const TomlValue& key : itemsOf(root, "rolls"))
    course.rolls.push_back({key.require("at").number(), key.require("angle").number()});
  for (const TomlValue& section : itemsOf(root, "sections"))
    course.sections.push_back(readSection(section));
  for (const TomlValue& object : itemsOf(root, "objects"))
    course.objects.push_back(readObject(object));
  return course;
}

TomlValue valueAt(TomlValue value, const CoursePlace& place) {
  if (!place.table.empty()) value = value.require(place.table);
  if (place.row) value = value.items(maxObjects).at(*place.row);
  if (!place.key.empty()) value = value.require(place.key);
  return place.item ? value.items(maxPoints).at(*place.item) : value;
}

}  // namespace

LoadedRide parseCourse(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  try {
    LoadedRide loaded{bakeValid(readCourse(root, file.stem().string())), document.unknownKeys()};
    if (!isTheme(loaded.ride.course.theme))
      loaded.warnings.push_back(
          located(file, 0,
                  fmt::format("there is no theme \"{}\", so the ride stands in the meadow",
                              loaded.ride.course.theme)));
    return loaded;
  } catch (const InvalidCourse& invalid) {
    valueAt(root, invalid.place).fail(invalid.what());
  }
}

}  // namespace heartline
