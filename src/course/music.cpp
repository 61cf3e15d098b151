#include "heartline/course/music.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "heartline/course/theme.hpp"

namespace heartline {

double tempoOfPark(std::string_view theme) {
  constexpr std::array<double, themeNames.size()> tempos{124, 108, 132, 138};
  const auto park = std::find(themeNames.begin(), themeNames.end(), theme) - themeNames.begin();
  return tempos.at(park % tempos.size());  // An unknown one is the meadow.
}

BeatGrid::BeatGrid(std::vector<double> times)
    : times_(std::move(times)), first_(std::floor(times_[0] / (times_[1] - times_[0]))) {}

double BeatGrid::secondsAt(double beat) const {
  const double place = beat - first_;
  const double whole = std::clamp(std::floor(place), 0.0, static_cast<double>(times_.size() - 2));
  const auto i = static_cast<std::size_t>(whole);
  return times_[i] + (place - whole) * (times_[i + 1] - times_[i]);
}

double BeatGrid::beatAt(double seconds) const {
  const auto next = std::upper_bound(times_.begin() + 1, times_.end() - 1, seconds);
  return first_ + static_cast<double>(next - times_.begin()) +
         (seconds - *next) / (*next - *(next - 1));
}

BeatGrid beatsOf(const Music& music, std::string_view theme) {
  return music.beats.size() < 2 ? BeatGrid(tempoOfPark(theme)) : BeatGrid(music.beats);
}

}  // namespace heartline
