#include "preferences.hpp"

#include <utility>

namespace heartline {

Quality qualityOf(const Settings& settings) {
  return settings.quality.value_or(settings.steppedDown.value_or(qualityFor(rendererName())));
}

Preferences::Preferences(Commons& commons, bool fixed, bool watchesPace)
    : commons_(commons), applied_(commons.settings), fixed_(fixed) {
  if (watchesPace) pace_.emplace();
  if (!fixed && scale() != 1) commons.window.resize(Vec2(applied_.size) * scale());
  if (applied_.fullscreen && !fixed) commons.window.setFullscreen(true);
  commons.window.enlargeText(applied_.textSize);
}

bool Preferences::handle(const SDL_Event& event) {
  Settings& settings = commons_.settings;
  if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == SDLK_F11) {
    settings.fullscreen = !settings.fullscreen;
    return true;
  }
  if (event.type != SDL_WINDOWEVENT || event.window.event != SDL_WINDOWEVENT_RESIZED) return false;
  if (!fixed_ && !settings.fullscreen)
    settings.size =
        glm::clamp(glm::ivec2(Vec2{event.window.data1, event.window.data2} / scale() + 0.5),
                   glm::ivec2{smallestWindow}, glm::ivec2{largestWindow});
  return true;
}

double Preferences::scale() const {
  return commons_.settings.scale.value_or(commons_.window.displayScale());
}

void Preferences::watchPace(double seconds, bool riding) {
  Settings& settings = commons_.settings;
  // Desktops hold back a window that is not in front.
  if (!pace_ || settings.quality || SDL_GetKeyboardFocus() == nullptr) return;
  tooSlow_ = pace_->endsSlowSpell(seconds, commons_.window.refreshRate()) || tooSlow_;
  if (riding || !std::exchange(tooSlow_, false)) return;
  const std::optional<Quality> lower = qualityBelow(qualityOf(settings));
  if (!lower) return;
  settings.steppedDown = lower;
  pace_.emplace();
  commons_.notice = {std::string("The picture was too slow, so its quality is now ") +
                     nameOf(qualityNames, *lower) + ". Settings can raise it."};
}

void Preferences::advance(double seconds, bool riding) {
  watchPace(seconds, riding);
  const Settings& settings = commons_.settings;
  if (saveIn_ && (*saveIn_ -= seconds) <= 0) saveNow();
  if (settings == applied_) return;
  if (settings.quality != applied_.quality || settings.steppedDown != applied_.steppedDown)
    commons_.stage.setQuality(qualityOf(settings));
  if (settings.scale != applied_.scale && !fixed_)
    commons_.window.resize(Vec2(settings.size) * scale());
  if (settings.fullscreen != applied_.fullscreen)
    commons_.window.setFullscreen(settings.fullscreen);
  commons_.window.enlargeText(settings.textSize);
  applied_ = settings;
  saveIn_ = 0.5;  // Not at every step of a slider.
}

void Preferences::saveNow() {
  if (std::exchange(saveIn_, std::nullopt) || commons_.settings != applied_)
    commons_.store.save(commons_.settings);
}

}  // namespace heartline
