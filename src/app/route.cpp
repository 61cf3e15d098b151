#include "route.hpp"

#include "heartline/app/shelves.hpp"
#include "heartline/files/replay_file.hpp"

namespace heartline::route {

Load toFile(const std::string& file, bool designing) {
  return {std::filesystem::path(file).filename().string(), [=]() -> Destination {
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

Load toTourRide(const std::string& id, const std::string& name) {
  return {name, [id] {
            Play play(Mode::Scored, loadRide(id).ride);
            play.recordKey = play.source = id;
            return Board{std::move(play)};
          }};
}

}  // namespace heartline::route
