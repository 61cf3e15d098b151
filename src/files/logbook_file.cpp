#include <fmt/format.h>

#include "heartline/files/player_files.hpp"
#include "toml_reader.hpp"
#include "toml_writer.hpp"

namespace heartline {
namespace {

constexpr std::size_t mostLogRows = 100'000;

Logbook::Figures readFigures(const TomlValue& list) {
  Logbook::Figures figures;
  for (const TomlValue& row : list.items(mostLogRows)) {
    const double figure = row.require("figure").number(0, static_cast<double>(largestFigure));
    figures[row.require("name").text()] = static_cast<std::int64_t>(figure);
  }
  return figures;
}

std::string figuresText(const char* key, const Logbook::Figures& figures) {
  std::string text = fmt::format("{} = [\n", key);
  for (const auto& [name, figure] : figures)
    text += fmt::format("  {{ name = {}, figure = {} }},\n", tomlString(name), figure);
  return text + "]\n";
}

}  // namespace

Logbook parseLogbook(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  root.requireVersion("format", logbookFormat);
  Logbook logbook{readFigures(root.require("totals")), readFigures(root.require("bests"))};
  for (const TomlValue& day : root.require("days").items(mostLogRows))
    logbook.days.insert(day.text());
  return logbook;
}

std::string logbookText(const Logbook& logbook) {
  std::string text =
      fmt::format("format = {}\n{}{}days = [\n", logbookFormat,
                  figuresText("totals", logbook.totals), figuresText("bests", logbook.bests));
  for (const std::string& day : logbook.days) text += fmt::format("  {},\n", tomlString(day));
  return text + "]\n";
}

}  // namespace heartline
