// NoLimits 2's parks. docs/importing.md has what is known of the format.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "chunks.hpp"
#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "heartline/platform/job.hpp"
#include "park_track.hpp"

namespace heartline {
namespace {

constexpr unsigned newestPark = 2;
constexpr std::size_t mostCoasters = 1000;
constexpr std::size_t mostVertices = 200'000;  // Also of a track's other parts.
constexpr std::size_t firstVertex = 76;
constexpr std::size_t vertexSize = 56;

/// A coaster, with its longest track unread.
struct Coaster {
  std::string name;
  double aboveRails;
  Chunk track;
  double length;  ///< From vertex to vertex.
  int otherTracks;
};

std::size_t vertexCountOf(const Chunk& track) {
  const std::size_t count = track.whole(firstVertex - 4);
  if (count > (track.size() - firstVertex) / vertexSize)
    track.fail(fmt::format("it is too small for the {} vertices that it claims", count));
  if (count > mostVertices) track.fail("it has more than 200,000 vertices");
  return count;
}

NurbsVertex vertexOf(const Chunk& track, std::size_t index) {
  const std::size_t at = firstVertex + index * vertexSize;
  const auto part = [&](std::size_t axis) {
    return track.number(at + 8 * axis, "a vertex", -maxCoordinate, maxCoordinate);
  };
  return {{part(0), part(1), part(2)},
          track.number(at + 24, "a weight", 1e-9, 1e9),
          track.byte(at + 33) != 0};
}

double roughLengthOf(const Chunk& track) {
  double length = 0;
  Vec3 last{0};
  for (std::size_t i = 0, count = vertexCountOf(track); i < count; ++i) {
    const Vec3 next = vertexOf(track, i).position;
    if (i > 0) length += glm::distance(last, next);
    last = next;
  }
  return length;
}

double speedIn(const Chunk& chunk, std::size_t at) {
  return std::min(maxSpeed, std::abs(chunk.number(at, "a speed", -1e6, 1e6)));
}

/// With none given, it is as brisk as it needs to be.
double rateIn(const Chunk& chunk, std::size_t at) {
  const double rate = at + 8 <= chunk.size() ? chunk.number(at, "an acceleration", -1e6, 1e6) : 0;
  return rate > 0 ? rate : HUGE_VAL;
}

/// Brakes and stations may have tyres, and those may launch. Each flag comes before its figures.
void readTyres(const Chunk& chunk, std::size_t fitted, std::size_t launches, Machine& machine) {
  if (chunk.size() < launches + 17 || chunk.byte(fitted) == 0) return;
  const bool launch = chunk.byte(launches) != 0;
  machine.speed = speedIn(chunk, launch ? launches + 9 : fitted + 2);
  machine.acceleration = rateIn(chunk, launch ? launches + 1 : fitted + 10);
}

std::optional<Machine> machineOf(const Chunk& section) {
  const std::size_t afterName = section.endOfText(4);
  const auto part = [&](const char* name) {
    const std::optional<std::size_t> at = section.find(name, afterName);
    return at ? std::optional(section.child(*at)) : std::nullopt;
  };
  if (const auto lift = part("LIFT")) return Machine{.speed = speedIn(*lift, 8)};
  if (const auto launch = part("TRNS")) {
    const double speed = speedIn(*launch, 1);
    return Machine{0, 0, speed, rateIn(*launch, 9), speed, rateIn(*launch, 17)};
  }
  Machine machine;
  if (const auto brake = part("BRKE")) {
    readTyres(*brake, 67, 93, machine);
    const bool stops = brake->size() > 35 && brake->byte(35) != 0;
    machine.limit = std::max(machine.speed, stops ? 0 : speedIn(*brake, 10));
    machine.deceleration = stops ? HUGE_VAL : rateIn(*brake, 2);
    return machine;
  }
  const auto station = part("STTN");
  if (!station) return std::nullopt;
  readTyres(*station, 0, 66, machine);
  machine.limit = machine.speed;
  machine.station = true;
  return machine;
}

ParkTrack parkTrackOf(const Chunk& chunk) {
  constexpr double mostRoll = 1e6;
  const std::size_t count = vertexCountOf(chunk);
  ParkTrack track{chunk.byte(0) != 0, {}, {}, {{}}};
  track.vertices.reserve(count);
  for (std::size_t i = 0; i < count; ++i) track.vertices.push_back(vertexOf(chunk, i));
  const auto last = static_cast<double>(count - (track.closed ? 0 : 1));
  const auto placeIn = [&](const Chunk& part) {
    return std::clamp(part.number(0, "a place", -1, last + 2), 0.0, last);
  };
  const auto rollIn = [&](const Chunk& part, std::size_t at, double place, bool strict) {
    return ParkTrack::Roll{place, part.number(at, "a roll", -mostRoll, mostRoll),
                           part.byte(at + 8) != 0, strict};
  };
  std::size_t parts = 0;
  chunk.forEachChild(firstVertex + count * vertexSize + 60, [&](const Chunk& part) {
    if (++parts > mostVertices) chunk.fail("it has more than 200,000 parts");
    if (part.name() == "ROLL")
      track.rolls.push_back(rollIn(part, 8, placeIn(part), part.byte(17) != 0));
    if (part.name() == "SECT") track.stretches.front().machine = machineOf(part);
    // A separator with no section changes only the look of the track.
    if (const auto at = part.name() == "SEPA" ? part.find("SECT", 8) : std::nullopt)
      track.stretches.push_back({placeIn(part), machineOf(part.child(*at))});
  });
  if (!track.closed || track.rolls.empty()) track.rolls.push_back(rollIn(chunk, 1, 0, true));
  if (!track.closed) track.rolls.push_back(rollIn(chunk, 10, last, true));
  return track;
}

/// None if it has no track, as when it only holds scenery.
std::optional<Coaster> coasterOf(const Chunk& chunk) {
  enum Spline { OnRails, OnHeartline, AtOffset };
  const std::size_t fields = chunk.endOfText(0);
  const unsigned spline = chunk.byte(fields + 3);
  double above = spline == OnHeartline ? heartlineHeight : 0;
  if (spline == AtOffset) above = chunk.number(fields + 12, "the spline's offset", -100, 100);
  std::optional<Coaster> found;
  int tracks = 0;
  const std::size_t first = chunk.find("CUTK", chunk.endOfText(fields + 20)).value_or(chunk.size());
  chunk.forEachChild(first, [&](const Chunk& part) {
    const double length = part.name() == "CUTK" ? roughLengthOf(part) : 0;
    tracks += static_cast<int>(length > 0);
    if (length > (found ? found->length : 0)) found = {chunk.text(0), above, part, length, 0};
  });
  if (found) found->otherTracks = tracks - 1;
  return found;
}

Chunk wholePark(std::string_view bytes, const std::filesystem::path& file) {
  const Chunk park(bytes, file);
  if (!bytes.starts_with(park.name())) park.fail("it is not there, so this is no NoLimits 2 park");
  if (park.byte(0) > newestPark)
    park.fail(fmt::format("its version, {}, is newer than this game reads. Export the track as CSV",
                          park.byte(0)));
  return park;
}

/// In the park's order, each with a name of its own.
std::vector<Coaster> coastersOf(std::string_view bytes, const std::filesystem::path& file) {
  const Chunk park = wholePark(bytes, file);
  std::vector<Coaster> coasters;
  std::size_t seen = 0;
  park.forEachChild(4, [&](const Chunk& chunk) {
    if (chunk.name() != "COAS") return;
    if (++seen > mostCoasters) chunk.fail("the park has more than 1,000 coasters");
    checkpoint();
    std::optional<Coaster> coaster = coasterOf(chunk);
    if (!coaster) return;
    if (coaster->name.empty()) coaster->name = file.stem().string();
    const auto taken = [&](const Coaster& other) {
      return lowerCase(other.name) == lowerCase(coaster->name);
    };
    if (std::any_of(coasters.begin(), coasters.end(), taken))
      coaster->name += fmt::format(" ({})", coasters.size() + 1);
    coasters.push_back(std::move(*coaster));
  });
  std::size_t claimed = 0;
  for (const char next : bytes.substr(4, 4))
    claimed = claimed << 8U | static_cast<unsigned char>(next);
  if (claimed > park.size())
    park.fail(fmt::format("it claims {} bytes and only {} follow, so it is cut off", claimed,
                          park.size()));
  if (coasters.empty()) park.fail("it holds no coaster with a track");
  return coasters;
}

std::string namesOf(std::span<const Coaster> coasters) {
  std::vector<std::string> names;
  names.reserve(coasters.size());
  for (const Coaster& coaster : coasters) names.push_back(coaster.name);
  return someOf(names, 12);
}

}  // namespace

std::vector<std::string> coastersIn(std::string_view bytes, const std::filesystem::path& file) {
  std::vector<std::string> names;
  for (Coaster& coaster : coastersOf(bytes, file)) names.push_back(std::move(coaster.name));
  return names;
}

RawTrace readParkFile(std::string_view bytes, const std::filesystem::path& file,
                      const std::optional<std::string>& name) {
  const std::vector<Coaster> coasters = coastersOf(bytes, file);
  const auto chosen =
      name ? std::find_if(coasters.begin(), coasters.end(),
                          [&](auto& one) { return lowerCase(one.name) == lowerCase(*name); })
           : std::max_element(coasters.begin(), coasters.end(),
                              [](auto& a, auto& b) { return a.length < b.length; });
  if (chosen == coasters.end())
    throw FileError(
        file, 0, fmt::format("it has no coaster named \"{}\", only {}", *name, namesOf(coasters)));
  try {
    RawTrace trace = traceOf(parkTrackOf(chosen->track), chosen->aboveRails);
    trace.name = chosen->name;
    if (!name && coasters.size() > 1)
      trace.warnings.push_back(fmt::format(
          "it holds {}. This is the longest; --coaster picks another", namesOf(coasters)));
    if (chosen->otherTracks > 0)
      trace.notes.push_back(
          fmt::format("Took the longest of its {} tracks.", chosen->otherTracks + 1));
    return trace;
  } catch (const std::invalid_argument& error) {
    chosen->track.fail(error.what());
  }
}

}  // namespace heartline
