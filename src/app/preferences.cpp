#include "preferences.hpp"

#include <utility>

namespace heartline {

Quality qualityOr(const std::optional<Quality>& chosen) {
  return chosen.value_or(qualityFor(rendererName()));
}

Preferences::Preferences(Commons& commons, bool fixed)
    : commons_(commons), applied_(commons.settings), fixed_(fixed) {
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
    settings.size = glm::clamp({event.window.data1, event.window.data2}, glm::ivec2{smallestWindow},
                               glm::ivec2{largestWindow});
  return true;
}

void Preferences::advance(double seconds) {
  const Settings& settings = commons_.settings;
  if (saveIn_ && (*saveIn_ -= seconds) <= 0) saveNow();
  if (settings == applied_) return;
  if (settings.quality != applied_.quality) commons_.stage.setQuality(qualityOr(settings.quality));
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
