#include "heartline/files/replay_file.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/files/course_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

constexpr std::string_view checksumKey = "\nchecksum = ";

/// FNV-1a over all that precedes the checksum, but for what an editor may change unasked: spaces,
/// line ends and a byte-order mark.
std::string checksumOf(std::string_view text) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text.substr(0, text.rfind(checksumKey))) {
    if (static_cast<unsigned char>(byte) > ' ')
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return fmt::format("{:016x}", hash);
}

std::vector<TomlValue> rowOf(const TomlValue& row, std::size_t count) {
  std::vector<TomlValue> cells = row.items(count);
  if (cells.size() != count) row.mustBe(fmt::format("rows of {}", count));
  return cells;
}

Chart readChart(const TomlValue& table, const Course& course) {
  Chart chart{
      {}, table.require("last_tick").integer(1, maxRideTicks), table.require("arrives").boolean()};
  for (const TomlValue& row : table.require("objects").items(3 * maxObjects)) {
    const std::vector<TomlValue> cells = rowOf(row, 5);
    const int enter =
        cells[2].integer(chart.objects.empty() ? 1 : chart.objects.back().enter, chart.lastTick);
    chart.objects.push_back({cells[0].choice(objectKinds),
                             {static_cast<unsigned>(cells[1].integer(1, 7))},
                             enter,
                             cells[3].integer(enter, chart.lastTick),
                             cells[4].integer(0, static_cast<int>(course.objects.size()) - 1)});
  }
  for (const TomlValue& row : table.require("thrills").items(maxRideTicks)) {
    const std::vector<TomlValue> cells = rowOf(row, 2);
    const int first =
        cells[0].integer(chart.thrills.empty() ? 0 : chart.thrills.back().last + 1, chart.lastTick);
    chart.thrills.push_back({first, cells[1].integer(first, chart.lastTick)});
  }
  return chart;
}

std::vector<Input> readInputs(const TomlValue& list, int ticks) {
  std::vector<Input> inputs;
  Input held;
  for (const TomlValue& row : list.items(maxRideTicks)) {
    const std::vector<TomlValue> cells = rowOf(row, 4);
    inputs.resize(cells[0].integer(static_cast<int>(inputs.size()), maxRideTicks), held);
    held = {0, cells[2].integer(0, 1) == 1, cells[3].integer(0, 1) == 1};
    inputs.push_back({cells[1].integer(-1, 1), held.duck, held.raise});
  }
  inputs.resize(std::max<std::size_t>(inputs.size(), ticks), held);
  return inputs;
}

Result readResult(const TomlValue& table) {
  return {table.require("finished").boolean(), table.require("ticks").integer(0, maxRideTicks),
          table.require("hits").integer(0, maxRideTicks),
          table.require("coins").integer(0, maxRideTicks),
          static_cast<std::int64_t>(table.require("score").number(0, 1e15))};
}

}  // namespace

std::string replayText(const Replay& replay) {
  const Result& result = replay.result;
  const Chart& chart = replay.chart;
  std::string text = fmt::format(
      "format = {}\nrules = {}\nresult = {{ finished = {}, ticks = {}, hits = {}, coins = {}, "
      "score = {} }}\n",
      replayFormat, chart.rules, result.finished, result.ticks, result.hits, result.coins,
      result.score);
  text += "\ninputs = [ # tick, steer, duck, hands\n";
  Input held;
  for (std::size_t tick = 0; tick < replay.inputs.size(); ++tick) {
    const Input input = replay.inputs[tick];
    if (input != held)
      text += fmt::format("  [{}, {}, {:d}, {:d}],\n", tick, input.steer, input.duck, input.raise);
    held = {0, input.duck, input.raise};
  }
  text += fmt::format("]\n\nchart.last_tick = {}\nchart.arrives = {}\nchart.thrills = [\n",
                      chart.lastTick, chart.arrives);
  for (const Thrill& thrill : chart.thrills)
    text += fmt::format("  [{}, {}],\n", thrill.first, thrill.last);
  text += "]\nchart.objects = [ # kind, lane bits, enter, leave, index in the course\n";
  for (const ChartObject& o : chart.objects)
    text += fmt::format("  [\"{}\", {}, {}, {}, {}],\n", nameOf(objectKinds, o.kind), o.lanes.bits,
                        o.enter, o.leave, o.source);
  text += "]\n\ncourse = '''\n";
  // An apostrophe can only be in one of the course's strings, where an escape means the same.
  for (const char letter : courseText(replay.course))
    text += letter == '\'' ? "\\u0027" : std::string(1, letter);
  text += "'''\n";
  return fmt::format("{}{}\"{}\"\n", text, checksumKey, checksumOf(text));
}

LoadedReplay parseReplay(std::string_view text, const std::filesystem::path& file) {
  TomlDocument document(text, file);
  const TomlValue root = document.root();
  root.requireVersion("format", replayFormat);
  const int playedBy = root.requireVersion("rules", rules::version);
  const bool intact = root.require("checksum").text() == checksumOf(text);
  Course course =
      parseCourse(root.require("course").text(), file.string() + " (its course)").ride.course;
  Chart chart = readChart(root.require("chart"), course);
  chart.rules = playedBy;
  const Result result = readResult(root.require("result"));
  return {{std::move(course), std::move(chart), readInputs(root.require("inputs"), result.ticks),
           result},
          intact};
}

Replay parseSoundReplay(std::string_view text, const std::filesystem::path& file) {
  auto [replay, intact] = parseReplay(text, file);
  if (!intact || resultOf(playThrough(replay.chart, replay.inputs)) != replay.result)
    throw FileError(file, 0, "the replay has been altered since it was recorded");
  return std::move(replay);
}

Replay loadReplay(const std::filesystem::path& file) {
  return parseSoundReplay(readFile(file), file);
}

}  // namespace heartline
