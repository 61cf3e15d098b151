#include "heartline/modes/party.hpp"

#include "heartline/course/random.hpp"
#include "heartline/course/sight.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/proof/bots.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

Party partyOf(int members, int rides = 1) {
  Party party{{}, "", std::vector<std::string>(rides)};
  for (int i = 0; i < members; ++i) party.members.push_back({partyColours.at(i).name, i, i});
  return party;
}

}  // namespace

TEST_CASE("A train keeps its cars a pitch apart, and each meets what a lone rider would") {
  const Ride ride = loadRide(GENERATE("first-drop", "heartline")).ride;
  std::vector<Play> cars = playsFor(partyOf(mostPlayers), ride);
  const std::vector<Input> inputs = humanInputs(ride, cars[0].session.chart(), 1);
  for (Play& car : cars) {
    car.session.setPilot(inputs);
    car.session.restart(1);
  }
  Session& last = cars[0].session;
  const auto distanceOf = [&](const Moment& moment) {
    return cartAt(ride.motion, moment).distance;
  };
  Random random(19);
  double worstDrawn = 0;
  double worstPlayed = 0;
  while (last.moment().overFor < 3) {
    const double seconds = random.between(0.002, 0.1);
    const double waited = std::min(seconds, last.countdown());
    last.advance(seconds);
    const double rear = distanceOf(momentInTrain(last, last, ride, 0, mostPlayers));
    for (int seat = 1; seat < mostPlayers; ++seat) {
      Session& car = cars[seat].session;
      keepAhead(car, last, ride.motion, seat, seconds, waited);
      const Moment moment = momentInTrain(car, last, ride, seat, mostPlayers);
      worstDrawn = std::max(worstDrawn, std::abs(distanceOf(moment) - rear - seat * carPitch));
      if (last.state().tick > 0 && !car.over())
        worstPlayed = std::max(worstPlayed, std::abs(moment.shift));
    }
  }
  CHECK(worstDrawn < 0.001);
  CHECK(worstPlayed < 0.05);  // The rules have each car where it is drawn.
  for (const Play& car : cars) CHECK(car.session.state() == playThrough(last.chart(), inputs));
}

TEST_CASE("The first car of four has the ride's warning of each hazard, by sight or by a beacon") {
  int beaconsInAll = 0;
  for (const std::string& id : shippedRideIds()) {
    const Ride ride = loadRide(id).ride;
    const Chart chart = objectsChartOf(ride);
    const std::vector<Beacon> beacons = beaconsFor(ride, chart, mostPlayers);
    beaconsInAll += static_cast<int>(beacons.size());
    Sight sight(ride);
    for (const ChartObject& hazard : stripped(chart, false).objects) {
      int meets = hazard.enter;
      while (meets > 0 && ride.motion.ticks[meets].distance + 3 * carPitch >
                              ride.motion.ticks[hazard.enter].distance)
        --meets;
      double known =
          hazard.enter -
          ticksPerSecond *
              sight.warningOf(objectAt(ride.course, hazard.source), hazardsOf(ride.course), 3)
                  .seconds;
      for (const Beacon& beacon : beacons) {
        if (beacon.hazard == hazard && beacon.to + 2 >= known) known = beacon.from;
      }
      CAPTURE(id, hazard.enter);
      CHECK(secondsOf(meets - known + 1) >= requiredWarning(ride.course.difficulty));
    }
  }
  CHECK(beaconsInAll > 0);
}

TEST_CASE("Nobody in a party is out: with no lives they ride on for half points") {
  const Ride ride = bake(test::jumpCourse(400, {{ObjectKind::Coin, 20},
                                                {ObjectKind::Barrier, 60},
                                                {ObjectKind::Barrier, 120},
                                                {ObjectKind::Barrier, 180},
                                                {ObjectKind::Gem, 300}}));
  Session session = playsFor(partyOf(2), ride).front().session;
  session.seek(session.chart().lastTick, {});
  CHECK(session.state().outcome == Outcome::Finished);
  CHECK(session.state().lives == 0);
  CHECK(partyScoreOf(session) == 50 + 600 / 2);
  CHECK(highlightOf(session).deed == "A gem");
  CHECK(highlightOf(session).points == 300);
}

TEST_CASE("A cup gives points by place, settles a tie by score, and everybody has every seat") {
  Party party = partyOf(4, 4);
  const std::array<std::vector<std::int64_t>, 4> rounds{
      {{900, 800, 100, 100}, {100, 990, 50, 0}, {5, 5, 5, 5}, {7, 7, 8, 0}}};
  std::array<unsigned, 4> seatsHad{};
  for (const auto& scores : rounds) {
    for (int member = 0; member < 4; ++member) seatsHad.at(member) |= 1U << party.seatOf(member);
    award(party, scores);
    if (!party.onLastRide()) party = nextRound(party);
  }
  CHECK(seatsHad == std::array{15U, 15U, 15U, 15U});
  std::vector<int> points(4);
  std::transform(party.members.begin(), party.members.end(), points.begin(),
                 [](const Member& member) { return member.points; });
  CHECK(points == std::vector{16, 16, 14, 9});
  const std::vector<std::int64_t> standings = standingsOf(party);
  CHECK(placeAmong(standings, standings[1]) == 0);
  CHECK(placeAmong(standings, standings[0]) == 1);
  CHECK(standingsOf(nextRound(party)) == std::vector<std::int64_t>(4, 0));
}

}  // namespace heartline
