#include "heartline/app/seat.hpp"

#include <algorithm>

#include "heartline/ui/hud.hpp"

namespace heartline {

void Seat::steer(const Meaning& meaning) {
  if (meaning.interrupted) play.session.releaseAll();
  if (!sources_.empty() && std::count(sources_.begin(), sources_.end(), meaning.source) == 0)
    return;
  if (meaning.released && *meaning.released <= Action::Raise)
    play.session.release(static_cast<Button>(*meaning.released));
  if (meaning.pressed && *meaning.pressed <= Action::Raise)
    play.session.press(static_cast<Button>(*meaning.pressed));
}

void Seat::feel(std::span<const Cue> cues, const Controls& controls) const {
  const auto rumble = [&](double strength, double seconds) {
    if (sources_.empty()) controls.rumble(strength, seconds);
    for (const int source : sources_) controls.rumble(source, strength, seconds);
  };
  for (const Cue& cue : cues) {
    if (cue.kind == CueKind::Hit) rumble(1, 0.35);
    if (cue.kind == CueKind::ShieldBreak || cue.kind == CueKind::Close) rumble(0.35, 0.1);
  }
}

void Seat::drawHud(const Ui& ui, const std::string& lesson) const {
  heartline::drawHud(ui.canvas, play);
  if (play.mode != Mode::Watch) drawMessages(ui.canvas, ui.keys, play, lesson);
}

}  // namespace heartline
