#include "heartline/files/theme_file.hpp"

#include <charconv>
#include <cstdint>
#include <utility>
#include <vector>

#include "heartline/platform/disk.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

Colour colourOf(const TomlValue& value) {
  const std::string text = value.text();
  const char* end = text.data() + text.size();
  std::uint32_t hex = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, hex, 16).ptr != end)
    value.mustBe("a colour such as \"#19c3cf\"");
  return rgb(hex);
}

template <typename Read>
auto filledList(const TomlValue& table, const char* key, Read read) {
  const TomlValue list = table.require(key);
  std::vector<decltype(read(list))> values;
  for (const TomlValue& item : list.items(256)) values.push_back(read(item));
  if (values.empty()) list.mustBe("a list of one or more");
  return values;
}

void readColours(const TomlValue& table,
                 std::initializer_list<std::pair<const char*, Colour*>> keys) {
  for (const auto& [key, into] : keys) *into = colourOf(table.require(key));
}

void readSky(const TomlValue& sky, Theme& t) {
  t.sunBearing = glm::radians(sky.require("sun_bearing").number(-360, 360));
  t.sunElevation = glm::radians(sky.require("sun_elevation").number(0, 80));
  t.sunSize = glm::radians(sky.require("sun_size").number(0.1, 10));
  t.night = sky.require("night").boolean();
  t.moteCount = sky.require("mote_count").integer(0, 500);
  readColours(sky, {{"sun", &t.sun},
                    {"sunlight", &t.sunlight},
                    {"skylight", &t.skylight},
                    {"groundlight", &t.groundlight},
                    {"zenith", &t.zenith},
                    {"sky", &t.sky},
                    {"horizon", &t.horizon},
                    {"glare", &t.glare},
                    {"cloud", &t.cloud},
                    {"cloud_shade", &t.cloudShade},
                    {"motes", &t.motes}});
  if (const auto aurora = sky.find("aurora")) t.aurora = colourOf(*aurora);
}

void readLand(const TomlValue& land, Theme& t) {
  const auto prop = [](const TomlValue& value) { return value.choice(propNames); };
  t.skyline = land.require("skyline").choice(skylineNames);
  t.woodland = land.require("woodland").number(0, 1);
  t.tallProps = filledList(land, "tall_props", prop);
  t.lowProps = filledList(land, "low_props", prop);
  const auto landmark = [](const TomlValue& value) { return value.choice(landmarkNames); };
  t.landmarks = filledList(land, "landmarks", landmark);
  if (land.find("monuments")) t.monuments = filledList(land, "monuments", landmark);
  const auto piece = [](const TomlValue& value) { return value.choice(setPieceKinds); };
  if (land.find("set_pieces")) t.setPieces = filledList(land, "set_pieces", piece);
  if (const auto tunnel = land.find("tunnel")) {
    t.tunnel = piece(*tunnel);
    if (!hasRoof(t.tunnel)) tunnel->mustBe("a set piece that has a roof");
  }
  t.leaves = filledList(land, "leaves", colourOf);
  t.accents = filledList(land, "accents", colourOf);
  readColours(land, {{"mountain", &t.mountain},
                     {"lowland", &t.lowland},
                     {"upland", &t.upland},
                     {"patches", &t.patches},
                     {"shore", &t.shore},
                     {"rock", &t.rock},
                     {"shallows", &t.shallows},
                     {"depths", &t.depths},
                     {"trunk", &t.trunk},
                     {"needles", &t.needles}});
}

Tune readTune(const TomlValue& music) {
  const auto notes = [&](const char* key, int lowest) {
    return filledList(music, key,
                      [&](const TomlValue& value) { return value.integer(lowest, 16); });
  };
  return {music.require("tempo").number(40, 240),
          music.require("root").integer(48, 72),
          notes("scale", 0),
          notes("chords", 1),
          notes("bass", 0),
          notes("melody", 0),
          music.require("overtone").number(0.5, 8)};
}

Theme readTheme(std::string_view text, const std::filesystem::path& file, bool afterHours) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  Theme t;
  readSky(root.require(afterHours ? "after_hours" : "sky"), t);
  readLand(root.require("land"), t);
  readColours(root.require("coaster"), {{"rail", &t.rail},
                                        {"spine", &t.spine},
                                        {"lane", &t.lane},
                                        {"support", &t.support},
                                        {"canopy", &t.canopy}});
  if (const auto build = root.require("coaster").find("build")) t.build = build->choice(buildNames);
  t.tune = readTune(root.require("music"));
  return t;
}

Theme shippedTheme(const std::string& name, bool afterHours) {
  const std::filesystem::path file =
      assetFolder() / "themes" / ((isTheme(name) ? name : themeNames[0]) + ".toml");
  return readTheme(readFile(file), file, afterHours);
}

}  // namespace

Theme parseTheme(std::string_view text, const std::filesystem::path& file) {
  return readTheme(text, file, false);
}

Theme loadTheme(const std::string& name) {
  return shippedTheme(name, false);
}

Theme themeOf(const Course& course) {
  return shippedTheme(course.theme, course.afterHours);
}

}  // namespace heartline
