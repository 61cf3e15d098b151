#include "heartline/modes/party.hpp"

#include <algorithm>

#include "heartline/course/sight.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/proof/bots.hpp"

namespace heartline {
namespace {

/// With its fraction.
double exactTickAt(const Motion& motion, double distance) {
  const int tick = tickAt(motion, distance);
  if (tick == 0) return 0;
  const double before = motion.ticks[tick - 1].distance;
  const double step = motion.ticks[tick].distance - before;
  return tick - 1 + (step > 0 ? std::min(1.0, (distance - before) / step) : 1);
}

std::string deedOf(const Chart& chart, const Happening& happening) {
  const Points& points = happening.events.points;
  if (points.moments > 0) {
    const auto mark = std::find_if(chart.marks.rbegin(), chart.marks.rend(), [&](const Mark& one) {
      return one.tick - rules2::attemptTicks <= happening.tick;
    });
    const bool perfect = points.moments >= happening.multiplier * rules2::perfectScore;
    return (perfect ? "Perfect: " : "Good: ") + inWords(titleOf(*mark));
  }
  if (happening.events.ringSet) return "A whole set of rings";
  if (points.gems > 0) return "A gem";
  if (points.stars > 0) return "A star";
  if (points.lateDodges > 0) return "A late dodge";
  if (points.rings > 0) return "A ring";
  return points.coins > 0 ? "A coin" : "A hazard passed";
}

}  // namespace

std::vector<Play> playsFor(const Party& party, const Ride& ride) {
  Play first(Mode::Scored, ride);
  first.session.setNoFail(true);
  std::vector<Play> plays(party.members.size(), first);
  for (std::size_t i = 0; i < plays.size(); ++i) {
    checkpoint();
    Session& session = plays[i].session;
    if (!party.members[i].source) session.setPilot(humanInputs(ride, session.chart(), 1 + i));
  }
  return plays;
}

void keepAhead(Session& car, const Session& last, const Motion& motion, int seat, double seconds,
               double waited) {
  const bool glides = car.over() || last.over();
  const double wanted =
      exactTickAt(motion, cartAt(motion, last.moment().tick).distance + seat * carPitch);
  const double riding = last.countdown() > 0 ? 0 : secondsOf(wanted - car.moment().tick);
  car.advance(glides ? seconds : std::min(waited, car.countdown()) + std::max(0.0, riding));
}

Moment momentInTrain(const Session& car, const Session& last, const Ride& ride, int seat,
                     int cars) {
  const double reached = cartAt(ride.motion, last.moment().tick).distance;
  const double glided = cartAt(ride.motion, last.moment()).distance - reached;
  // An open track ends soon after its gate, so a long train has less room in which to stop.
  const double room = ride.curve.closed() ? 1 : 1 - (cars - 1) * carPitch / (runOut - 2);
  Moment moment = car.moment();
  moment.shift = reached + room * glided + seat * carPitch - cartAt(ride.motion, moment).distance;
  moment.clock = last.moment().clock + 0.9 * seat;
  return moment;
}

std::int64_t partyScoreOf(const Session& session) {
  const std::int64_t score = session.state().score;
  if (std::ssize(session.hits()) < rules::lives) return score;
  const std::int64_t whole = session.hits()[rules::lives - 1].state.score;
  return whole + (score - whole) / 2;
}

Highlight highlightOf(const Session& session) {
  const bool out = std::ssize(session.hits()) >= rules::lives;
  const int outAt = out ? session.hits()[rules::lives - 1].state.tick : maxRideTicks;
  Highlight best{"Held on to the end"};
  int heartbeat = 0;
  for (const Happening& happening : session.log()) {
    const Points& points = happening.events.points;
    const int share = happening.tick > outAt ? 2 : 1;
    if (const int earned = (points.total() - points.lives) / share; earned > best.points)
      best = {deedOf(session.chart(), happening), earned};
    heartbeat = (happening.events.heartbeatBegan ? 0 : heartbeat) + points.heartbeat / share;
    if (heartbeat > best.points) best = {"One Heartbeat", heartbeat};
  }
  return best;
}

int placeAmong(std::span<const std::int64_t> scores, std::int64_t score) {
  return static_cast<int>(
      std::count_if(scores.begin(), scores.end(), [&](auto other) { return other > score; }));
}

void award(Party& party, std::span<const std::int64_t> scores) {
  for (std::size_t i = 0; i < scores.size(); ++i) {
    party.members[i].points += cupPoints.at(placeAmong(scores, scores[i]));
    party.members[i].total += scores[i];
  }
}

Party nextRound(Party party) {
  ++party.ridden;
  party.round = party.onLastRide() ? 0 : party.round + 1;
  for (Member& member : party.members) {
    if (party.round == 0) member = {member.name, member.colour, member.source};
  }
  return party;
}

std::vector<std::int64_t> standingsOf(const Party& party) {
  constexpr std::int64_t pastAnyTotal = 1'000'000'000'000;
  std::vector<std::int64_t> figures;
  figures.reserve(party.members.size());
  for (const Member& member : party.members)
    figures.push_back(member.points * pastAnyTotal + member.total);
  return figures;
}

int tickOfFirstCar(const Motion& motion, int tick, int cars) {
  return tickAt(motion, motion.ticks.at(tick).distance - (cars - 1) * carPitch) - 1;
}

std::vector<Beacon> beaconsFor(const Ride& ride, const Chart& chart, int cars) {
  Sight sight(ride);
  const std::vector<CourseObject> hazards = hazardsOf(ride.course);
  const auto warning =
      static_cast<int>(std::ceil(requiredWarning(ride.course.difficulty) * ticksPerSecond));
  std::vector<Beacon> beacons;
  for (const ChartObject& hazard : stripped(chart, false).objects) {
    checkpoint();
    const int due = tickOfFirstCar(ride.motion, hazard.enter, cars) - warning;
    const double seen = sight
                            .warningOf(objectAt(ride.course, hazard.source), hazards,
                                       secondsOf(hazard.enter - due + 2))
                            .seconds;
    if (seen < secondsOf(hazard.enter - due))
      beacons.push_back({hazard, due, hazard.enter - static_cast<int>(seen * ticksPerSecond)});
  }
  return beacons;
}

}  // namespace heartline
