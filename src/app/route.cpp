#include "route.hpp"

#include "heartline/app/shelves.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/proof/par.hpp"

namespace heartline::route {
namespace {

Board boardingOf(const Party& party, const Ride& ride) {
  Boarding boarding{party, playsFor(party, ride), {}};
  Play first = boarding.plays.front();
  boarding.beacons =
      beaconsFor(ride, first.session.chart(), static_cast<int>(party.members.size()));
  return {.play = std::move(first), .party = std::make_shared<Boarding>(std::move(boarding))};
}

}  // namespace

Load toParty(const Party& party) {
  return {party.title, [party] {
            const std::string& source = party.rides.at(party.round);
            if (!isSongFile(source))
              return boardingOf(party, source.empty() ? dailyRide(today()) : loadRide(source).ride);
            const auto song = std::make_shared<Recording>(listenTo(source));
            Board board = boardingOf(party, songRide(*song).ride);
            board.song = song;
            return board;
          }};
}

Load toBotsParty(const Ride& ride, const std::string& source, int players) {
  Party party{{}, ride.course.name, {source}};
  for (int i = 0; i < players; ++i) party.members.push_back({partyColours.at(i).name, i});
  return {party.title, [party, ride] { return boardingOf(party, ride); }};
}

Load toReplay(Mode mode, const Replay& replay) {
  return {replay.course.name, [=] { return Board{Play(mode, replay)}; }};
}

Load toFile(const std::string& file, bool designing) {
  return {std::filesystem::path(file).filename().string(), [=]() -> Destination {
            if (isSongFile(file)) return Visit{Screen::Song, file};
            if (isReplayFile(file)) return Board{Play(Mode::Scored, loadReplay(file))};
            if (!coastersToChooseFrom(file).empty()) return Visit{Screen::Coasters, file};
            const LoadedRide loaded = loadRide(file);
            Play play(Mode::Scored, loaded.ride);
            play.notes = accountOf(loaded, file);
            play.source = file;
            play.recordKey = keyOf(play.session.chart());
            return Board{std::move(play), designing};
          }};
}

void handOverIfAsked(Play& play, const GameOptions& options) {
  if (options.par)
    play.session.setPilot(parInputs(play.session.chart()));
  else if (options.autoplay || options.benchmark || options.film)
    handToBot(play);
}

Load toSong(const GameOptions& options) {
  return {std::filesystem::path(*options.ride).stem().string(), [options] {
            std::optional<JobPart> part(std::in_place, 0, 0.6);
            const auto song = std::make_shared<Recording>(listenTo(*options.ride));
            part.emplace(0.6, 1);
            Play play(Mode::Scored, songRide(*song, options.difficulty).ride);
            play.recordKey = keyOf(play.session.chart());
            handOverIfAsked(play, options);
            return Board{.play = std::move(play),
                         .designing = options.designer,
                         .filmed = options.film,
                         .song = song};
          }};
}

Load toTourRide(const std::string& id, const std::string& name, Mode mode) {
  return {name, [id, mode] {
            Play play(mode, loadRide(id).ride);
            play.source = id;
            if (mode == Mode::Scored) play.recordKey = tourKeyOf(id);
            return Board{std::move(play)};
          }};
}

}  // namespace heartline::route
