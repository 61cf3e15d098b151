#include "heartline/audio/speaker.hpp"

namespace heartline {

static_assert(std::atomic<std::size_t>::is_always_lock_free &&
              std::is_trivially_copyable_v<Speaker::Message>);

Speaker::Speaker() : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
  SDL_AudioSpec wanted{};
  wanted.freq = sampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = 768;  // 16 ms.
  wanted.callback = fill;
  wanted.userdata = this;
  if (started_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::send(const Message& message) {
  if (written_ - read_ == ring_.size()) return;
  ring_[written_ % ring_.size()] = message;
  ++written_;
}

void Speaker::fill(void* self, Uint8* bytes, int count) {
  Speaker& speaker = *static_cast<Speaker*>(self);
  for (; speaker.read_ != speaker.written_; ++speaker.read_) {
    std::visit([&](const auto& message) { speaker.synth_.set(message); },
               speaker.ring_[speaker.read_ % speaker.ring_.size()]);
  }
  speaker.synth_.render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
}

}  // namespace heartline
