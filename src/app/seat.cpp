#include "heartline/app/seat.hpp"

#include <algorithm>

#include "heartline/ui/hud.hpp"

namespace heartline {
namespace {

std::optional<Button> buttonOf(std::optional<Action> action) {
  if (action == Action::Heartbeat) return Button::Heartbeat;
  if (!action || action > Action::Raise) return std::nullopt;
  return static_cast<Button>(*action);  // The first four are in the same order.
}

}  // namespace

void Seat::steer(const Meaning& meaning) {
  if (meaning.interrupted) play.session.releaseAll();
  if (!sources_.empty() && std::count(sources_.begin(), sources_.end(), meaning.source) == 0)
    return;
  if (const auto button = buttonOf(meaning.released)) play.session.release(*button);
  if (const auto button = buttonOf(meaning.pressed)) play.session.press(*button);
}

void Seat::feel(std::span<const Cue> cues, const Controls& controls) const {
  const auto rumble = [&](double strength, double seconds) {
    if (sources_.empty()) controls.rumble(strength, seconds);
    for (const int source : sources_) controls.rumble(source, strength, seconds);
  };
  for (const Cue& cue : cues) {
    if (cue.kind == CueKind::Hit) rumble(1, 0.35);
    if (cue.kind == CueKind::ShieldBreak || cue.kind == CueKind::Close) rumble(0.35, 0.1);
    if (cue.kind == CueKind::Land || cue.kind == CueKind::Shatter) rumble(0.5, 0.07);
    if (cue.kind == CueKind::Heartbeat) rumble(0.6, 0.3);
    if (cue.kind == CueKind::Crash) rumble(1, 0.9);
  }
}

void Seat::drawHud(const Ui& ui, const std::string& lesson) const {
  heartline::drawHud(ui.canvas, play);
  drawForces(ui.canvas, ui.keys, play);
  if (play.mode != Mode::Watch) drawMessages(ui.canvas, ui.keys, play, lesson);
}

}  // namespace heartline
