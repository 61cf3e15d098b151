// Wavefront OBJ, as Blender exports a curve: `v` lines, and perhaps `l` lines that join them.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "sheet.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

constexpr int noVertex = -1;

struct Wire {
  std::vector<Vec3> points;
  std::vector<std::array<int, 2>> neighbours;
  std::vector<bool> leads;  ///< Whether an `l` line goes on from that vertex.
  bool joined = false;
};

void readJoins(const Sheet& line, Wire& wire) {
  const auto count = static_cast<double>(wire.points.size());
  int last = noVertex;
  for (const std::string& cell : std::span(line.cells()).subspan(1)) {
    if (cell.starts_with('#')) break;
    const double number = numberFrom(cell.substr(0, cell.find('/'))).value_or(0);
    if (std::abs(number) < 1 || !(std::abs(number) <= count))
      line.fail(fmt::format("\"{:.40}\" is not one of the {} vertices above", cell, count));
    const auto next = static_cast<int>(number < 0 ? count + number : number - 1);
    for (const auto& [from, to] : {std::pair{last, next}, {next, last}}) {
      if (last == noVertex || last == next) break;
      auto& [first, second] = wire.neighbours[from];
      if (first == to || second == to) continue;
      if (second != noVertex) line.fail(fmt::format("the line forks at vertex {}", from + 1));
      (first == noVertex ? first : second) = to;
      wire.leads[last] = wire.joined = true;
    }
    last = next;
  }
}

Wire wireOf(std::string_view text, const std::filesystem::path& file) {
  Sheet sheet(text, file);
  sheet.fixSeparator(' ');
  Wire wire;
  bool faces = false;
  while (sheet.next()) {
    const std::string kind = lowerCase(sheet.cells().front());
    faces = faces || kind == "f";
    if (kind == "l") readJoins(sheet, wire);
    if (kind != "v") continue;
    if (wire.points.size() == maxPoints) sheet.fail(tooManyPoints);
    const Vec3 point{sheet.number(1), sheet.number(2), sheet.number(3)};
    wire.points.push_back(point);
    wire.neighbours.push_back({noVertex, noVertex});
    wire.leads.push_back(false);
  }
  if (faces && !wire.joined)
    throw FileError(file, 0, "this is a surface, not a line; export the track's centreline alone");
  if (wire.points.empty()) throw FileError(file, 0, "there are no v lines of x, y and z");
  return wire;
}

CurveShape strandFrom(int start, const Wire& wire, std::vector<bool>& used) {
  CurveShape strand;
  const std::array<int, 2>& first = wire.neighbours[start];
  for (int at = start; at != noVertex;) {
    used[at] = true;
    strand.points.push_back(wire.points[at]);
    const std::array<int, 2>& near = wire.neighbours[at];
    const auto* next =
        std::find_if(near.begin(), near.end(), [&](int i) { return i != noVertex && !used[i]; });
    at = next == near.end() ? noVertex : *next;
  }
  strand.closed = first[1] != noVertex;
  if (!wire.leads[start]) std::reverse(strand.points.begin(), strand.points.end());
  return strand;
}

}  // namespace

RawTrace readObjFile(std::string_view text, const std::filesystem::path& file) {
  const Wire wire = wireOf(text, file);
  RawTrace trace;
  if (!wire.joined) trace.shape.points = wire.points;
  std::vector<bool> used(wire.points.size());
  int strands = 0;
  double longest = 0;
  // Open lines go first, from their ends. What is left are rings.
  for (const bool rings : {false, true}) {
    for (int i = 0; i < std::ssize(used); ++i) {
      const std::array<int, 2>& near = wire.neighbours[i];
      if (used[i] || near[0] == noVertex || (near[1] != noVertex) != rings) continue;
      CurveShape strand = strandFrom(i, wire, used);
      ++strands;
      if (lengthThrough(strand.points) <= longest) continue;
      longest = lengthThrough(strand.points);
      trace.shape = std::move(strand);
    }
  }
  if (strands > 1)
    trace.warnings.push_back(fmt::format("it holds {} lines, and this is the longest", strands));
  trace.unitless = lengthThrough(trace.shape.points) < shortestInMetres;
  return trace;
}

}  // namespace heartline
