// The sound device. Without one, everything here quietly does nothing.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <variant>

#include <SDL.h>

#include "heartline/audio/follower.hpp"
#include "heartline/audio/synth.hpp"

namespace heartline {

class Speaker {
 public:
  using Message = std::variant<Cue, Ambience, Song>;

  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Opens the default one, unless the one that it has is still playing.
  void findDevice();

  /// From one thread only. It is dropped if the device has fallen far behind.
  void send(const Message& message);
  /// Where the ride is now in that track, which is kept for as long as the device may read it.
  void follow(std::shared_ptr<const Soundtrack> track, Playback playback, double latency);

 private:
  struct Letter {
    Message message{};
    std::optional<Fix> fix{};  ///< In place of the message.
  };

  bool post(const Letter& letter);
  static void fill(void* self, Uint8* bytes, int count);

  Synth synth_;
  Follower follower_;
  // A ring with one writer and one reader, so neither ever waits for the other.
  std::array<Letter, 256> ring_{};
  std::shared_ptr<const Soundtrack> track_;
  /// Beside each letter, the track that was in use until it. The writer lets go of that when it
  /// comes round again, so the reader never frees one.
  std::array<std::shared_ptr<const Soundtrack>, 256> kept_{};
  std::atomic<std::size_t> written_{0};
  std::atomic<std::size_t> read_{0};
  bool started_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace heartline
