// The sound device. Without one, everything here quietly does nothing.
#pragma once

#include <array>
#include <atomic>
#include <variant>

#include <SDL.h>

#include "heartline/audio/synth.hpp"

namespace heartline {

class Speaker {
 public:
  using Message = std::variant<Cue, Ambience, Song>;

  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// From one thread only. It is dropped if the device has fallen far behind.
  void send(const Message& message);

 private:
  static void fill(void* self, Uint8* bytes, int count);

  Synth synth_;
  // A ring with one writer and one reader, so neither ever waits for the other.
  std::array<Message, 256> ring_{};
  std::atomic<std::size_t> written_{0};
  std::atomic<std::size_t> read_{0};
  bool started_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace heartline
