// Cuts a ride into takes, and chooses the camera for each.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "heartline/platform/job.hpp"
#include "siting.hpp"
#include "vantages.hpp"

namespace heartline {
namespace {

constexpr int shortestTake = 2 * ticksPerSecond;
constexpr int usualTake = 7 * ticksPerSecond / 2;
constexpr double dronesReach = 3000;  // Metres of track. Each drone's flight takes a search.

enum class Framing {
  Flight,
  CloseFlight,
  FarFlight,
  Stand,
  Lead,
  Nose,
  Shoulder,
  Chase,
  FrontSeat
};

/// Views from outside, of the face and from on board come in turn.
constexpr std::array framings{Framing::Flight,    Framing::Lead,        Framing::Nose,
                              Framing::Shoulder,  Framing::Stand,       Framing::Nose,
                              Framing::FrontSeat, Framing::CloseFlight, Framing::Chase,
                              Framing::FarFlight, Framing::Lead,        Framing::Stand};

/// A giant is seen to catch up and to pass, and then from the chase to leave.
std::optional<Take> giantTakeFor(const Site& site, int from) {
  const Visit* visit = visitAt(site.visits, from);
  if (visit == nullptr) return std::nullopt;
  for (const int until : {7 * ticksPerSecond / 2, 6 * ticksPerSecond}) {
    const Take take{from, visit->from + until};
    if (take.to - take.from < shortestTake) continue;
    const std::optional<Take> close = twoShotFor(site, *visit, take, 5);
    return close ? close : twoShotFor(site, *visit, take, 6.2).value_or(take);
  }
  const Take farewell{from, visit->from + 17 * ticksPerSecond / 2};
  return farewell.to - farewell.from >= shortestTake ? std::optional(farewell) : std::nullopt;
}

/// A flight that looks across the train at a herd, if one runs in that take.
std::optional<Take> herdFlightFor(const Site& site, const Take& take) {
  const bool races = std::ranges::any_of(site.gallops, [&](const Gallop& gallop) {
    const int abreast = tickAt(site.ride.motion, gallop.from + 0.6 * Gallop::length);
    return take.from < abreast && abreast < take.to;
  });
  return races ? flightFor(site, take, 1.45, 5.5) : std::nullopt;
}

/// The usual end of a take, or else when a giant comes close, if that is about then.
int cutAfter(const Site& site, int from) {
  for (const Visit& visit : site.visits) {
    const int close = visit.from + 3 * ticksPerSecond / 2;
    if (close >= from + shortestTake && close < from + usualTake + shortestTake) return close;
  }
  return from + usualTake;
}

/// On the sunny side, and level unless the track stands on end.
Take leadFor(const Site& site, Take take) {
  const Frame middle = frameOn(site.ride, (take.from + take.to) / 2);
  take.rig = Rig::Lead;
  take.offset.x = glm::dot(middle.right, site.theme.toSun()) > 0 ? 1 : -1;
  take.level = true;
  for (int tick = take.from; tick <= take.to; tick += 10)
    take.level = take.level && std::abs(frameOn(site.ride, tick).forward.y) < 0.7;
  return take;
}

/// The next inversion's ticks, from the climb into it to the dive out, if it starts before `until`.
std::optional<Take> inversionAfter(const Ride& ride, int from, int until) {
  constexpr int lead = 5 * ticksPerSecond / 4;
  const auto inverted = [&](int tick) { return frameOn(ride, tick).up.y < -0.5; };
  int first = from;
  while (first < until + lead && !inverted(first)) first += 6;
  if (first >= until + lead) return std::nullopt;
  int last = first;
  while (last < first + usualTake && inverted(last)) last += 6;
  return Take{first - lead < from + shortestTake ? from : first - lead, last + lead};
}

std::optional<Take> takeOf(const Site& site, Take take, Framing framing, bool flies) {
  using enum Framing;
  if (framing == Chase || framing == FrontSeat) {
    take.rig = framing == Chase ? Rig::Chase : Rig::FrontSeat;
    return take;
  }
  if (framing == Lead || framing == Nose || framing == Shoulder) {
    take = leadFor(site, take);
    take.close = framing == Nose;
    if (framing == Shoulder) take.rig = Rig::Shoulder;
    return take;
  }
  if (!flies) return std::nullopt;
  if (const auto stand = framing == Stand ? standFor(site, take) : std::nullopt) return stand;
  if (const auto wide = framing == FarFlight ? flightFor(site, take, 2.1, 11) : std::nullopt)
    return wide;
  const double bearing = framing == CloseFlight ? 2.35 : 1.9;
  const std::optional<Take> flight =
      flightFor(site, take, bearing, framing == CloseFlight ? 4.8 : 6.8);
  return flight ? flight : flightFor(site, take, pi - bearing, 4.8);
}

}  // namespace

std::vector<Take> takesOf(const Site& site) {
  const Ride& ride = site.ride;
  const int end = ride.motion.lastTick();
  std::vector<Take> takes;
  std::size_t turn = 0;
  for (int from = 0; from < end - shortestTake; from = takes.back().to) {
    checkpoint();
    if (const auto withGiant = giantTakeFor(site, from)) {
      takes.push_back(*withGiant);

      continue;
    }
    const bool flies = cartAt(ride.motion, from).distance < dronesReach;
    const std::optional<Take> inversion =
        flies ? inversionAfter(ride, from, from + usualTake + shortestTake) : std::nullopt;
    Take take{from, cutAfter(site, from)};
    if (inversion) take.to = inversion->from == from ? inversion->to : inversion->from;
    if (inversion && inversion->from == from) {
      takes.push_back(loopFlightFor(site, take).value_or(leadFor(site, take)));
      continue;
    }
    if (const auto withHerd = herdFlightFor(site, take)) {
      takes.push_back(*withHerd);
      continue;
    }
    std::optional<Take> found;
    while (!found || (!takes.empty() && found->rig == takes.back().rig))
      found = takeOf(site, take, framings.at(turn++ % framings.size()), flies);
    takes.push_back(*found);
  }
  // It ends on the rider's face.
  takes.push_back(leadFor(site, {takes.empty() ? 0 : takes.back().to, end}));
  return takes;
}

}  // namespace heartline
