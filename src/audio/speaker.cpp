#include "heartline/audio/speaker.hpp"

#include <chrono>
#include <utility>

namespace heartline {
namespace {

constexpr int bufferFrames = 512;  // 11 ms.

double systemTime() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

static_assert(std::atomic<std::size_t>::is_always_lock_free &&
              std::is_trivially_copyable_v<Speaker::Message>);

Speaker::Speaker() : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
  findDevice();
}

void Speaker::findDevice() {
  if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING) return;
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  SDL_AudioSpec wanted{};
  wanted.freq = sampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = bufferFrames;
  wanted.callback = fill;
  wanted.userdata = this;
  if (started_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool Speaker::post(const Letter& letter) {
  if (written_ - read_ == ring_.size()) return false;
  ring_[written_ % ring_.size()] = letter;
  kept_[written_ % kept_.size()] = track_;
  ++written_;
  return true;
}

void Speaker::send(const Message& message) {
  post({message});
}

void Speaker::follow(std::shared_ptr<const Soundtrack> track, Playback playback, double latency) {
  playback.track = track.get();
  latency += 1.0 * bufferFrames / sampleRate;  // Any device plays one buffer as it fills the next.
  if (post({{}, Fix{playback, systemTime(), latency}})) track_ = std::move(track);
}

void Speaker::fill(void* self, Uint8* bytes, int count) {
  Speaker& speaker = *static_cast<Speaker*>(self);
  const std::span samples(reinterpret_cast<float*>(bytes), count / sizeof(float));
  const std::size_t written = speaker.written_;
  const auto forEachLetter = [&](auto open) {
    for (std::size_t i = speaker.read_; i != written; ++i)
      open(speaker.ring_[i % speaker.ring_.size()]);
  };
  // The place comes first, since cues are timed against it.
  forEachLetter([&](const Letter& letter) {
    if (letter.fix) speaker.follower_.set(*letter.fix);
  });
  speaker.synth_.set(
      speaker.follower_.next(systemTime(), static_cast<double>(samples.size()) / 2 / sampleRate));
  forEachLetter([&](const Letter& letter) {
    if (!letter.fix)
      std::visit([&](auto& message) { speaker.synth_.set(message); }, letter.message);
  });
  speaker.read_ = written;
  speaker.synth_.render(samples);
}

}  // namespace heartline
