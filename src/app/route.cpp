#include "route.hpp"

#include "heartline/app/shelves.hpp"
#include "heartline/files/replay_file.hpp"

namespace heartline::route {

Load toFile(const std::string& file, bool designing) {
  return {std::filesystem::path(file).filename().string(), [=]() -> Destination {
            if (isSongFile(file)) return Visit{Screen::Song, file};
            if (isReplayFile(file)) {
              loadReplay(file);  // A bad one is refused before the player is taken anywhere.
              return Visit{Screen::Replays, file};
            }
            Play play(Mode::Scored, loadRide(file).ride);
            play.source = file;
            play.recordKey = keyOf(play.session.chart());
            return Board{std::move(play), designing};
          }};
}

Load toSong(const GameOptions& options) {
  return {std::filesystem::path(*options.ride).stem().string(), [options] {
            std::optional<JobPart> part(std::in_place, 0, 0.6);
            const auto song = std::make_shared<Recording>(listenTo(*options.ride));
            part.emplace(0.6, 1);
            Play play(Mode::Scored, songRide(*song, options.difficulty).ride);
            play.recordKey = keyOf(play.session.chart());
            if (options.autoplay || options.film) handToBot(play);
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
