#include "heartline/files/music_file.hpp"

#include "heartline/course/music.hpp"
#include "heartline/course/theme.hpp"
#include "heartline/platform/disk.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

constexpr std::size_t mostInAList = 64;

Pattern readPattern(const TomlValue& value) {
  constexpr std::string_view degrees = "123456789abcdef";
  Pattern pattern;
  std::optional<std::size_t> held;
  for (const char sign : lowerCase(value.text())) {
    if (sign == '|' || static_cast<unsigned char>(sign) <= ' ') continue;
    if (sign == '-' && held) {
      ++pattern[*held].length;
      pattern.emplace_back();
    } else if (sign == '.') {
      held.reset();
      pattern.emplace_back();
    } else {
      const std::size_t degree = sign == 'x' || sign == 'o' ? 0 : degrees.find(sign);
      if (degree == std::string_view::npos)
        value.mustBe("made of 1 to 9, a to f, x, o, dots, and dashes that follow a note");
      held = pattern.size();
      pattern.push_back({1 + static_cast<int>(degree), 1, sign == 'o'});
    }
  }
  if (pattern.empty()) value.mustBe("at least one step long");
  return pattern;
}

BandLine readLine(const TomlValue& table) {
  BandLine line{table.require("on").choice(instrumentNames)};
  if (const auto plays = table.find("plays")) line.plays = plays->choice(playsNames);
  if (line.plays < Plays::Melody) line.pattern = readPattern(table.require("steps"));
  table.read("level", 0, 4, line.level);
  table.read("octave", -3, 3, line.octave);
  table.read("pan", -1, 1, line.pan);
  table.read("layer", 1, 5, line.layer);
  return line;
}

Strain readStrain(const TomlValue& table) {
  Strain strain{{}, readPattern(table.require("melody"))};
  for (const TomlValue& chord : table.require("chords").items(mostInAList))
    strain.chords.push_back(chord.integer(1, 7));
  if (strain.melody.size() != 8 * strain.chords.size())
    table.require("melody").mustBe("eight steps long for each chord");
  return strain;
}

Composition readComposition(const TomlValue& table) {
  Composition tune{table.require("name").text(),
                   table.require("root").integer(48, 72),
                   {},
                   table.require("lead").choice(instrumentNames)};
  for (const TomlValue& step : table.require("scale").items(7))
    tune.scale.push_back(step.integer(0, 11));
  if (tune.scale.size() != 7) table.require("scale").mustBe("seven notes");
  for (std::size_t part = 0; part < tune.strains.size(); ++part)
    tune.strains.at(part) = readStrain(table.require(tunePartNames.at(part).name));
  return tune;
}

}  // namespace

Repertoire parseRepertoire(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  const TomlValue band = root.require("band");
  Repertoire repertoire;
  band.read("level", 0, 4, repertoire.level);
  band.read("pump", 0, 1, repertoire.pump);
  for (std::size_t part = 0; part < repertoire.band.size(); ++part) {
    for (const TomlValue& line : band.require(tunePartNames.at(part).name).items(mostInAList))
      repertoire.band.at(part).push_back(readLine(line));
  }
  for (const TomlValue& tune : root.require("tunes").items(tunesInAPark))
    repertoire.tunes.push_back(readComposition(tune));
  if (repertoire.tunes.empty()) root.require("tunes").mustBe("at least one");
  return repertoire;
}

Repertoire loadRepertoire(const std::string& theme) {
  const std::filesystem::path file =
      assetFolder() / "music" / ((isTheme(theme) ? theme : themeNames[0]) + ".toml");
  return parseRepertoire(readFile(file), file);
}

}  // namespace heartline
