#include <algorithm>

#include <fmt/core.h>

#include "heartline/files/course_file.hpp"
#include "piece_file.hpp"
#include "toml_writer.hpp"

namespace heartline {
namespace {

/// A list of inline tables, one to a line. An empty list is left out.
template <typename Item, typename Fields>
void addTables(std::string& text, const char* key, const std::vector<Item>& items, Fields fields) {
  if (items.empty()) return;
  text += fmt::format("\n{} = [\n", key);
  for (const Item& item : items) text += fmt::format("  {{ {} }},\n", fields(item));
  text += "]\n";
}

std::string sectionFields(const Section& section) {
  return fmt::format(R"(kind = "{}", from = {}, to = {}{})", nameOf(sectionKinds, section.kind),
                     section.from, section.to,
                     section.drives() ? fmt::format(", speed = {}", section.speed) : "");
}

std::string objectFields(const CourseObject& object) {
  std::string lanes;
  for (const auto& [lane, name] : laneNames) {
    if (object.lanes.has(lane)) lanes += fmt::format(R"({}"{}")", lanes.empty() ? "" : ", ", name);
  }
  const ObjectTraits& traits = traitsOf(object.kind);
  std::string fields =
      fmt::format(R"(kind = "{}", at = {}, lanes = [{}])", traits.name, object.at, lanes);
  if (traits.stretches) fields += fmt::format(", length = {}", object.length);
  if (object.height != Height::Middle)
    fields += fmt::format(R"(, height = "{}")", nameOf(heightNames, object.height));
  return object.filled ? fields + ", filled = true" : fields;
}

void addFrames(std::string& text, const FrameSettings& frames) {
  text += fmt::format("\n[frames]\nmode = \"{}\"\n", nameOf(frameModes, frames.mode));
  if (frames.samples) text += fmt::format("samples = {}\n", *frames.samples);
  if (frames == FrameSettings{frames.mode, frames.samples}) return;
  text +=
      fmt::format("vertical_weight = {}\nhorizontal_weight = {}\nsmoothing = {}\nsplit = \"{}\"\n",
                  frames.verticalWeight, frames.horizontalWeight, frames.smoothing,
                  nameOf(splits, frames.split));
}

void addMusic(std::string& text, const Music& music) {
  if (music == Music{}) return;
  text += "\n[music]\n";
  if (!music.file.empty()) text += fmt::format("file = {}\n", tomlString(music.file));
  if (music.seconds > 0) text += fmt::format("seconds = {}\n", music.seconds);
  if (music.tune > 0) text += fmt::format("tune = {}\n", music.tune);
  if (music.beats.empty()) return;
  text += "beats = [";
  for (std::size_t i = 0; i < music.beats.size(); ++i)
    text += fmt::format("{} {},", i % 8 == 0 ? "\n " : "", music.beats[i]);
  text += "\n]\n";
}

}  // namespace

std::string courseText(const Course& course) {
  const bool fitsFormat1 = course.rules == 1 && course.frames.mode != FrameMode::Rider2 &&
                           course.author.empty() && !course.afterHours &&
                           course.setPieces.empty() && course.pieces.empty() &&
                           course.music == Music{} &&
                           std::none_of(course.objects.begin(), course.objects.end(),
                                        [](auto& object) { return object.filled; });
  std::string text = fitsFormat1
                         ? "format = 1\n"
                         : fmt::format("format = {}\nrules = {}\n", courseFormat, course.rules);
  text += fmt::format("name = {}\n", tomlString(course.name));
  if (!course.author.empty()) text += fmt::format("author = {}\n", tomlString(course.author));
  text += fmt::format("theme = {}\ndifficulty = {}\n", tomlString(course.theme), course.difficulty);
  if (course.afterHours) text += "after_hours = true\n";
  addTables(text, "set_pieces", course.setPieces, [](const SetPiece& piece) {
    return fmt::format(R"(kind = "{}", at = {})", nameOf(setPieceKinds, piece.kind), piece.at);
  });
  std::vector<Section> sections = course.sections;
  std::erase_if(sections, [](const Section& section) { return section.ofPiece; });
  addTables(text, "sections", sections, sectionFields);
  addTables(text, "rolls", course.rolls, [](const RollKey& key) {
    return fmt::format("at = {}, angle = {}", key.at, key.angle);
  });
  addTables(text, "objects", course.objects, objectFields);
  addMusic(text, course.music);
  addFrames(text, course.frames);
  const Physics& physics = course.physics;
  text += fmt::format("\n[physics]\nstart_speed = {}\ngravity = {}\nfriction = {}\ndrag = {}\n",
                      physics.startSpeed, physics.gravity, physics.friction, physics.drag);
  if (!course.pieces.empty()) return text + piecesText(course);
  text += fmt::format("\n[track]\ncurve = \"{}\"\nclosed = {}\n",
                      nameOf(curveKinds, course.shape.kind), course.shape.closed);
  text += vectorsText("points", course.shape.points);
  if (!course.ups.empty()) text += vectorsText("ups", course.ups);
  return text;
}

std::string courseText(Course course, const std::filesystem::path& file) {
  const std::filesystem::path song = course.music.file;
  std::error_code apart;
  if (std::filesystem::equivalent(song, file.parent_path() / song.filename(), apart))
    course.music.file = song.filename().string();
  return courseText(course);
}

}  // namespace heartline
