#include "mixer.hpp"

namespace heartline {
namespace {

Bus busOf(Instrument instrument) {
  if (instrument >= Instrument::Whoop) return Bus::Ride;
  return instrument <= Instrument::Boom ? Bus::Drums : Bus::Band;
}

}  // namespace

void Mixer::strike(const Stroke& stroke) {
  auto* const end = voices_.end() - (stroke.bus == Bus::Cues ? 0 : 16);
  auto* const voice = std::find_if(voices_.begin(), end, [](auto& v) { return !v.sounds(); });
  if (voice != end) voice->strike(stroke, ++struck_);
}

void Mixer::strike(const TrackNote& note, double seconds) {
  strike({patchOf(note.instrument), busOf(note.instrument), note.pitch, note.level, note.pan,
          seconds});
}

void Mixer::damp() {
  for (Voice& voice : voices_) {
    if (voice.stroke().bus != Bus::Cues) voice.damp();
  }
}

Stereo Mixer::mix(const Ambience& ambience, const Stereo& song, double beat) {
  const Vec3 asked{ambience.volumes.music, ambience.volumes.ride, ambience.volumes.cues};
  const Vec3 before = volumes_.value_or(asked * asked);  // The ear takes the square as even.
  const Vec3 volumes = glm::mix(before, asked * asked + 1e-12, blockSeconds / 0.03);
  volumes_ = volumes;

  std::array<Stereo, 4> buses{song};
  Stereo sends;  // To the reverb on the left, and to the echo on the right.
  Block samples;
  for (Voice& voice : voices_) {
    if (!voice.sounds() || !voice.render(samples)) continue;
    const Stroke& stroke = voice.stroke();
    const auto bus = static_cast<int>(stroke.bus);
    const auto pan = static_cast<float>(0.7 * stroke.pan);
    const double volume = volumes[std::max(0, bus - 1)];
    buses.at(bus).add(samples, 1 - pan, 1 + pan);
    sends.add(samples, static_cast<float>(volume * stroke.patch.room),
              static_cast<float>(volume * stroke.patch.echo));
  }
  auto& [music, band, ride, cues] = buses;
  noise_.add(ambience, ride);

  glide(ducked_, 0, 0.25 * beat);
  const double bandBefore = glide(band_, 1 - ducked_, 0.004);
  music.add(band, bandBefore, band_);
  glide(stunned_, 0, 0.35);
  glide(muffled_, stunned_, 0.01);
  const double brightest = 21e3 * std::exp2(-6 * muffled_);
  muffles_[0].pass(music.left, Passes::Low, brightest, 1.4);
  muffles_[1].pass(music.right, Passes::Low, brightest, 1.4);

  Stereo all;
  all.add(music, before.x, volumes.x);
  all.add(ride, before.y, volumes.y);
  all.add(cues, before.z, volumes.z);
  glide(enclosed_, ambience.tunnel ? 1 : 0, 0.1);
  const auto offWalls = static_cast<float>(0.25 * enclosed_);
  for (int i = 0; i < blockSize; ++i) sends.left[i] += offWalls * (all.left[i] + all.right[i]);
  echo_.add(sends.right, 0.75 * beat, all);
  reverb_.add(sends.left, 1.5 + 0.7 * enclosed_, all);
  return limiter_.pass(all);
}

}  // namespace heartline
