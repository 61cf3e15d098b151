#include "heartline/files/replay_file.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/design/generate.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/platform/disk.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/player/name.hpp"
#include "toml_reader.hpp"
#include "toml_writer.hpp"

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

ChartObject readChartObject(const TomlValue& row, const Chart& chart, const Course& course) {
  const bool jumps = hasJump(chart.rules);
  const std::vector<TomlValue> cells = rowOf(row, jumps ? 7 : 5);
  const int enter =
      cells[2].integer(chart.objects.empty() ? 1 : chart.objects.back().enter, chart.lastTick);
  const std::size_t sources = course.objects.size() + (jumps ? course.sections.size() : 0);
  const ChartObject object{cells[0].choice(chartKinds),
                           {static_cast<unsigned>(cells[1].integer(1, 7))},
                           enter,
                           cells[3].integer(enter, chart.lastTick),
                           cells[4].integer(0, static_cast<int>(sources) - 1),
                           jumps ? cells[5].choice(heightNames) : Height::Middle,
                           jumps ? cells[6].integer(0, 3 * maxObjects) : 0};
  if (traitsOf(object.kind).since > chart.rules) row.mustBe("of kinds that its rules have");
  if (jumps && objectAt(course, object.source).kind != object.kind)
    row.mustBe("of the kinds that the course has there");
  return object;
}

void readForces(const TomlValue& table, Chart& chart) {
  chart.chainLength = table.require("chain_length").integer(1, 3 * maxObjects);
  const TomlValue changes = table.require("hang");
  for (const TomlValue& row : changes.items(maxRideTicks + 1)) {
    const std::vector<TomlValue> cells = rowOf(row, 2);
    const int room = chart.lastTick + 1 - static_cast<int>(chart.hang.size());
    chart.hang.insert(
        chart.hang.end(), cells[1].integer(1, room),
        static_cast<std::uint8_t>(cells[0].integer(rules2::shortestHang, rules2::longestHang)));
  }
  if (std::ssize(chart.hang) <= chart.lastTick) changes.mustBe("as long as the ride");
  for (const TomlValue& row : table.require("marks").items(maxRideTicks)) {
    const std::vector<TomlValue> cells = rowOf(row, 4);
    const int tick =
        cells[1].integer(chart.marks.empty() ? 0 : chart.marks.back().last + 1, chart.lastTick);
    chart.marks.push_back({cells[0].choice(featureNames), tick,
                           cells[2].integer(tick, chart.lastTick), cells[3].integer(-999, 999)});
  }
}

Chart readChart(const TomlValue& table, const Course& course, int playedBy) {
  Chart chart{{},
              table.require("last_tick").integer(1, maxRideTicks),
              table.require("arrives").boolean(),
              {},
              playedBy};
  table.read("no_fail", chart.noFail);
  for (const TomlValue& row : table.require("objects").items(4 * maxObjects))
    chart.objects.push_back(readChartObject(row, chart, course));
  if (hasJump(playedBy)) {
    readForces(table, chart);
    return chart;
  }
  for (const TomlValue& row : table.require("thrills").items(maxRideTicks)) {
    const std::vector<TomlValue> cells = rowOf(row, 2);
    const int first =
        cells[0].integer(chart.thrills.empty() ? 0 : chart.thrills.back().last + 1, chart.lastTick);
    chart.thrills.push_back({first, cells[1].integer(first, chart.lastTick)});
  }
  return chart;
}

InputChanges readChanges(const TomlValue& list, bool jumps) {
  InputChanges changes;
  for (const TomlValue& row : list.items(maxRideTicks)) {
    const std::vector<TomlValue> cells = rowOf(row, jumps ? 5 : 4);
    changes.push_back(
        {cells[0].integer(changes.empty() ? 0 : changes.back().tick + 1, maxRideTicks),
         {cells[1].integer(-1, 1), cells[2].integer(0, 1) == 1, cells[3].integer(0, 1) == 1,
          jumps && cells[4].integer(0, 1) == 1}});
  }
  return changes;
}

Result readResult(const TomlValue& table, bool jumps) {
  return {table.require("finished").boolean(),
          table.require("ticks").integer(0, maxRideTicks),
          table.require("hits").integer(0, maxRideTicks),
          table.require("coins").integer(0, maxRideTicks),
          static_cast<std::int64_t>(table.require("score").number(0, 1e15)),
          jumps ? table.require("gems").integer(0, maxRideTicks) : 0};
}

EndlessRun readEndless(const TomlValue& table, bool jumps) {
  constexpr std::size_t mostLegs = 2000;  // About 20 hours.
  EndlessRun run{table.requireVersion("generator", newestGenerator),
                 table.require("seed").integer(0, 999'999),
                 {},
                 readResult(table.require("result"), jumps),
                 table.require("metres").integer(0, 100'000'000)};
  for (const TomlValue& leg : table.require("legs").items(mostLegs))
    run.laterLegs.push_back(readChanges(leg, jumps));
  return run;
}

std::string changeText(const InputChange& change, bool jumps) {
  const Input& input = change.input;
  return fmt::format("[{}, {}, {:d}, {:d}{}],", change.tick, input.steer, input.duck, input.raise,
                     jumps ? fmt::format(", {:d}", input.heartbeat) : "");
}

std::string inputsText(const std::vector<Input>& inputs, bool jumps) {
  std::string text =
      fmt::format("\ninputs = [ # tick, steer, duck, {}\n", jumps ? "jump, heartbeat" : "hands");
  for (const InputChange& change : changesIn(inputs))
    text += "  " + changeText(change, jumps) + "\n";
  return text + "]\n";
}

std::string resultText(const Result& result, bool jumps) {
  return fmt::format("{{ finished = {}, ticks = {}, hits = {}, coins = {}, score = {}{} }}",
                     result.finished, result.ticks, result.hits, result.coins, result.score,
                     jumps ? fmt::format(", gems = {}", result.gems) : "");
}

std::string endlessText(const EndlessRun& run, bool jumps) {
  std::string text = fmt::format(
      "\nendless.generator = {}\nendless.seed = {}\nendless.metres = {}\nendless.result = "
      "{}\nendless.legs = [ # the inputs of each after the first\n",
      run.generator, run.seed, run.metres, resultText(run.result, jumps));
  for (const InputChanges& leg : run.laterLegs) {
    text += "  [";
    for (const InputChange& change : leg) text += changeText(change, jumps);
    text += "],\n";
  }
  return text + "]\n";
}

std::string thrillsText(const Chart& chart) {
  std::string text = "chart.thrills = [\n";
  for (const Thrill& thrill : chart.thrills)
    text += fmt::format("  [{}, {}],\n", thrill.first, thrill.last);
  return text + "]\n";
}

std::string forcesText(const Chart& chart) {
  constexpr int inALine = 10;
  std::string text =
      fmt::format("chart.chain_length = {}\nchart.hang = [ # ticks in the air, for how many ticks",
                  chart.chainLength);
  int count = 0;
  for (auto from = chart.hang.begin(); from != chart.hang.end(); ++count) {
    const auto to = std::find_if(from, chart.hang.end(), [&](int hang) { return hang != *from; });
    text += fmt::format("{} [{}, {}],", count % inALine == 0 ? "\n " : "", int{*from}, to - from);
    from = to;
  }
  text += "\n]\nchart.marks = [ # name, tick, last tick, tenths of a g\n";
  for (const Mark& mark : chart.marks)
    text += fmt::format("  [\"{}\", {}, {}, {}],\n", nameOf(featureNames, mark.feature), mark.tick,
                        mark.last, mark.tenths);
  return text + "]\n";
}

std::string chartText(const Chart& chart) {
  const bool jumps = hasJump(chart.rules);
  std::string text = fmt::format(
      "\nchart.last_tick = {}\nchart.arrives = {}\n{}chart.objects = [ # kind, lane bits, enter, "
      "leave, index in the course{}\n",
      chart.lastTick, chart.arrives, jumps ? forcesText(chart) : thrillsText(chart),
      jumps ? ", height, rings in the set that it ends" : "");
  for (const ChartObject& o : chart.objects)
    text += fmt::format(
        "  [\"{}\", {}, {}, {}, {}{}],\n", traitsOf(o.kind).name, o.lanes.bits, o.enter, o.leave,
        o.source,
        jumps ? fmt::format(", \"{}\", {}", nameOf(heightNames, o.height), o.closesSet) : "");
  return text + (chart.noFail ? "]\nchart.no_fail = true\n" : "]\n");
}

}  // namespace

std::string replayText(const Replay& replay) {
  const bool jumps = hasJump(replay.chart.rules);
  std::string text = fmt::format("format = {}\nrules = {}\nresult = {}\n",
                                 jumps || replay.chart.noFail ? replayFormat : 1,
                                 replay.chart.rules, resultText(replay.result, jumps));
  if (!replay.player.empty()) text += fmt::format("player = {}\n", tomlString(replay.player));
  if (replay.endless) text += endlessText(*replay.endless, jumps);
  text += inputsText(replay.inputs, jumps) + chartText(replay.chart) + "\ncourse = '''\n";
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
  Chart chart = readChart(root.require("chart"), course, playedBy);
  const Result result = readResult(root.require("result"), hasJump(playedBy));
  Replay replay{std::move(course), std::move(chart),
                inputsFrom(readChanges(root.require("inputs"), hasJump(playedBy)), result.ticks),
                result};
  if (const auto player = root.find("player")) replay.player = cleanName(player->text());
  if (const auto run = root.find("endless")) {
    replay.endless = readEndless(*run, hasJump(playedBy));
    if (replay.endless->generator != playedBy || replay.chart.noFail)
      run->mustBe("by its generator's own rules");
  }
  return {std::move(replay), intact};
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
