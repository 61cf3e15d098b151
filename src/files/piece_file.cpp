#include "piece_file.hpp"

#include <fmt/format.h>

#include "heartline/design/elements.hpp"
#include "toml_writer.hpp"

namespace heartline {
namespace {

Vec3 readVector(const TomlValue& item) {
  const std::vector<TomlValue> parts = item.items(maxPoints);
  if (parts.size() != 3) item.mustBe(fmt::format("three numbers each, not {}", parts.size()));
  return {parts[0].number(), parts[1].number(), parts[2].number()};
}

/// One value, values that are spread evenly, or pairs of a time and a value.
Keys readKeys(const TomlValue& list, double seconds) {
  if (!list.isList()) return {{0, list.number()}};
  const std::vector<TomlValue> items = list.items(maxKeys);
  Keys keys;
  for (const TomlValue& item : items) {
    if (item.isList() != items[0].isList()) item.mustBe("all numbers or all [time, value] pairs");
    if (item.isList()) {
      const std::vector<TomlValue> pair = item.items(maxKeys);
      if (pair.size() != 2) item.mustBe("[time, value] pairs");
      keys.emplace_back(pair[0].number(), pair[1].number());
    } else {
      const double share =
          keys.empty() ? 0
                       : static_cast<double>(keys.size()) / static_cast<double>(items.size() - 1);
      keys.emplace_back(share * seconds, item.number());
    }
  }
  return keys;
}

Forces readForces(const TomlValue& table) {
  Forces forces{table.require("seconds").number()};
  table.require("normal");
  for (const Channel& channel : channels) {
    if (const auto list = table.find(channel.name))
      forces.*channel.keys = readKeys(*list, forces.seconds);
  }
  if (const auto ends = table.find("ends")) forces.ends = ends->choice(endsNames);
  return forces;
}

const char* sizeKeyOf(ElementKind kind) {
  return isSizedByHeight(kind) ? "height" : "length";
}

Element readElement(const TomlValue& table, ElementKind kind) {
  Element element{kind};
  table.require(sizeKeyOf(kind));
  if (driveOf(kind)) table.require("speed");
  table.read("length", element.length);
  table.read("height", element.height);
  table.read("turn", element.turn);
  table.read("bank", element.bank);
  table.read("speed", element.speed);
  return element;
}

PieceShape readShapeOfPiece(const TomlValue& table) {
  const TomlValue kind = table.require("kind");
  const std::string word = lowerCase(kind.text());
  if (word == "force") return readForces(table);
  if (word == "points") {
    const auto ups = table.find("ups");
    return FreePoints{readVectors(table.require("points")),
                      ups ? readVectors(*ups) : std::vector<Vec3>{}};
  }
  if (word == "home") {
    WayHome home;
    table.read("radius", home.radius);
    table.read("height", home.height);
    table.read("speed", home.speed);
    if (const auto way = table.find("way")) home.way = way->integer();
    return home;
  }
  if (const auto element = valueNamed(elementKinds, word)) return readElement(table, *element);
  kind.mustBe(
      fmt::format(R"(force, points, home, {}, not "{}")", listOf(elementKinds), kind.text()));
}

std::string fieldsOf(const Element& element) {
  const std::string_view required = sizeKeyOf(element.kind);
  std::string text;
  for (const auto& [key, value] : {std::pair{"length", element.length},
                                   {"height", element.height},
                                   {"turn", element.turn},
                                   {"bank", element.bank}}) {
    if (value != 0 || key == required) text += fmt::format("{} = {}\n", key, value);
  }
  if (driveOf(element.kind) || element.speed != 0)
    text += fmt::format("speed = {}\n", element.speed);
  return text;
}

std::string fieldsOf(const Forces& forces) {
  std::string text = fmt::format("seconds = {}\n", forces.seconds);
  for (const Channel& channel : channels) {
    std::vector<std::string> pairs;
    for (const Vec2& key : forces.*channel.keys)
      pairs.push_back(fmt::format("[{}, {}]", key.x, key.y));
    text += fmt::format("{} = [{}]\n", channel.name, fmt::join(pairs, ", "));
  }
  return text + fmt::format("ends = \"{}\"\n", nameOf(endsNames, forces.ends));
}

std::string fieldsOf(const FreePoints& free) {
  return vectorsText("points", free.points) +
         (free.ups.empty() ? "" : vectorsText("ups", free.ups));
}

std::string fieldsOf(const WayHome& home) {
  return fmt::format("radius = {}\nheight = {}\nspeed = {}\nway = {}\n", home.radius, home.height,
                     home.speed, home.way);
}

}  // namespace

std::vector<Vec3> readVectors(const TomlValue& list) {
  std::vector<Vec3> vectors;
  for (const TomlValue& item : list.items(maxPoints)) vectors.push_back(readVector(item));
  return vectors;
}

std::string vectorsText(const char* key, const std::vector<Vec3>& vectors) {
  std::string text = fmt::format("{} = [\n", key);
  for (const Vec3& v : vectors) text += fmt::format("  [{}, {}, {}],\n", v.x, v.y, v.z);
  return text + "]\n";
}

void readPieces(const TomlValue& root, Course& course) {
  const TomlValue list = root.require("pieces");
  for (const TomlValue& item : list.items(maxPieces)) {
    const TomlValue table = item.named(fmt::format("piece {}", course.pieces.size() + 1));
    const auto name = table.find("name");
    course.pieces.push_back({readShapeOfPiece(table), name ? name->text() : ""});
  }
  if (course.pieces.empty()) list.mustBe("a list of at least one piece");
  const auto track = root.find("track");
  if (!track) return;
  if (const auto points = track->find("points"))
    points->fail("a track has either points or pieces; put these in a piece of kind \"points\"");
  if (const auto start = track->find("start")) {
    if (const auto position = start->find("position"))
      course.start.position = readVector(*position);
    if (const auto heading = start->find("heading"))
      course.start.heading = radiansOfHeading(heading->number(-36'000, 36'000));
  }
  bool closed = false;
  track->read("closed", closed);
  if (closed && !std::holds_alternative<WayHome>(course.pieces.back().shape))
    course.pieces.emplace_back().shape = WayHome{};
}

std::string piecesText(const Course& course) {
  const Vec3& start = course.start.position;
  std::string text =
      fmt::format("\n[track]\nstart = {{ position = [{}, {}, {}], heading = {} }}\n", start.x,
                  start.y, start.z, roundedTo(glm::degrees(course.start.heading), 1e6));
  for (const Piece& piece : course.pieces) {
    text += fmt::format("\n[[pieces]]\nkind = \"{}\"\n", kindOf(piece.shape));
    if (!piece.name.empty()) text += fmt::format("name = {}\n", tomlString(piece.name));
    text += std::visit([](const auto& shape) { return fieldsOf(shape); }, piece.shape);
  }
  return text;
}

}  // namespace heartline
