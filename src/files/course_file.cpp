#include "heartline/files/course_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/course/theme.hpp"
#include "heartline/design/laying.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/sim/validate.hpp"
#include "piece_file.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

std::vector<TomlValue> itemsOf(const TomlValue& root, const char* key) {
  const auto list = root.find(key);
  return list ? list->items(maxObjects) : std::vector<TomlValue>{};
}

CurveShape readShape(const TomlValue& track) {
  CurveShape shape;
  if (const auto kind = track.find("curve")) shape.kind = kind->choice(curveKinds);
  if (const auto closed = track.find("closed")) shape.closed = closed->boolean();
  shape.points = readVectors(track.require("points"));
  return shape;
}

FrameSettings readFrames(const TomlValue& table, FrameSettings frames) {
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
  table.read("filled", object.filled);
  if (const auto lanes = table.find("lanes")) {
    object.lanes = {};
    for (const TomlValue& lane : lanes->items(everyLane.size())) {
      object.lanes = object.lanes.with(lane.choice(laneNames));
    }
  }
  return object;
}

/// The song's name becomes a full path, so the course can be saved anywhere.
Music readMusic(const TomlValue& table, const std::filesystem::path& courseFile) {
  Music music;
  if (const auto name = table.find("file"); name && !name->text().empty()) {
    std::error_code noWorkingFolder;
    music.file = std::filesystem::absolute(courseFile.parent_path() / name->text(), noWorkingFolder)
                     .lexically_normal()
                     .string();
  }
  if (const auto beats = table.find("beats")) {
    for (const TomlValue& beat : beats->items(maxBeats)) music.beats.push_back(beat.number());
  }
  table.read("seconds", music.seconds);
  if (const auto tune = table.find("tune")) music.tune = tune->integer();
  return music;
}

/// Only the types are checked here. `bakeValid` judges the values.
Course readCourse(const TomlValue& root, const std::filesystem::path& file) {
  Course course{file.stem().string()};
  const int format = root.requireVersion("format", courseFormat);
  if (format > 1) {
    course.rules = root.find("rules") ? root.requireVersion("rules", newestRules) : 2;
    if (const auto author = root.find("author")) course.author = author->text();
    root.read("after_hours", course.afterHours);
    if (const auto music = root.find("music")) course.music = readMusic(*music, file);
    for (const TomlValue& piece : itemsOf(root, "set_pieces"))
      course.setPieces.push_back(
          {piece.require("kind").choice(setPieceKinds), piece.require("at").number()});
  }
  if (const auto name = root.find("name")) course.name = name->text();
  if (const auto theme = root.find("theme")) course.theme = lowerCase(theme->text());
  if (const auto difficulty = root.find("difficulty")) course.difficulty = difficulty->integer();
  if (format > 1 && root.find("pieces")) {
    readPieces(root, course);
    course.frames.mode = FrameMode::Authored;
  } else {
    const TomlValue track = root.require("track");
    course.shape = readShape(track);
    if (const auto ups = track.find("ups")) course.ups = readVectors(*ups);
  }
  if (const auto frames = root.find("frames")) course.frames = readFrames(*frames, course.frames);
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
  if (place.table == "track" && !value.find("track")) return value;
  if (!place.table.empty()) value = value.require(place.table);
  if (place.row) {
    // `closed` adds a piece that the file does not list.
    const std::vector<TomlValue> rows = value.items(maxObjects);
    value = rows.at(std::min(*place.row, rows.size() - 1));
  }
  if (place.table == "track" && !place.key.empty() && !value.find(place.key)) return value;
  if (!place.key.empty()) value = value.require(place.key);
  return place.item ? value.items(maxPoints).at(*place.item) : value;
}

LoadedRide parse(std::string_view text, const std::filesystem::path& file, bool unfinished) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  try {
    Course course = laid(readCourse(root, file));
    if (const auto faults = pieceFaultsOf(course); !faults.empty() && !unfinished)
      valueAt(root, faults[0].place).fail(faults[0].what());
    LoadedRide loaded{bakeValid(std::move(course)), document.unknownKeys()};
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

}  // namespace

LoadedRide parseCourse(std::string_view text, const std::filesystem::path& file) {
  return parse(text, file, false);
}

LoadedRide parseDraft(std::string_view text, const std::filesystem::path& file) {
  return parse(text, file, true);
}

}  // namespace heartline
