#include "heartline/modes/review.hpp"

#include <algorithm>

#include "heartline/proof/par.hpp"

namespace heartline {

Points pointsOfPar(const Chart& chart) {
  Session session(chart);
  session.seek(chart.lastTick, parInputs(chart));
  return session.earned();
}

std::optional<double> latenessOf(const Session& session) {
  const std::vector<Input>& inputs = session.inputs();
  std::vector<int> offsets;
  for (const Mark& mark : session.chart().marks) {
    const bool Input::*button = mark.isCrest() ? &Input::raise : &Input::duck;
    const int end = std::min(static_cast<int>(inputs.size()), mark.tick + rules2::attemptTicks);
    // An input belongs to the tick after its index.
    for (int i = std::max(1, mark.tick - rules2::attemptTicks - 1); i < end; ++i) {
      if (!(inputs[i].*button) || inputs[i - 1].*button) continue;
      offsets.push_back(i + 1 - mark.tick);
      break;
    }
  }
  if (offsets.size() < 2) return std::nullopt;
  std::sort(offsets.begin(), offsets.end());
  return secondsOf((offsets[offsets.size() / 2] + offsets[(offsets.size() - 1) / 2]) / 2.0);
}

Play practiceOfHit(const Ride& ride, const Hit& hit) {
  Play play(Mode::Practice, ride);
  const auto shareAt = [&](int seconds) {
    return std::clamp(1.0 * (hit.state.tick + seconds * ticksPerSecond) / ride.motion.lastTick(),
                      0.0, 1.0);
  };
  play.excerpt = {shareAt(-4), shareAt(3)};
  return play;
}

}  // namespace heartline
