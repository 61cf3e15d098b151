#include "decode.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <memory>
#include <span>

#include <fmt/core.h>
#include <sndfile.hh>
#include <soxr.h>

#include "heartline/platform/file_error.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

namespace fs = std::filesystem;

constexpr sf_count_t largestSongFile = sf_count_t{512} << 20U;
constexpr int lowestRate = 4000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;
constexpr std::size_t blockFrames = 8192;

FileError tooLong(const fs::path& file) {
  return {file, 0, fmt::format("the song is longer than {} minutes", longestSong / 60)};
}

/// A file that will not seek from its end. If it did, an MP3 of variable bit rate with no header
/// would have its length guessed from its size, and libsndfile would stop there.
struct Source {
  std::ifstream stream;
  sf_count_t size;

  static Source& of(void* self) { return *static_cast<Source*>(self); }
  static sf_count_t lengthOf(void* self) { return of(self).size; }
  static sf_count_t tell(void* self) { return of(self).stream.tellg(); }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    if (whence == SEEK_END) return -1;
    return of(self).stream.rdbuf()->pubseekoff(offset,
                                               whence == SEEK_SET ? std::ios::beg : std::ios::cur);
  }
  static sf_count_t read(void* bytes, sf_count_t count, void* self) {
    return of(self).stream.rdbuf()->sgetn(static_cast<char*>(bytes), count);
  }
};

Source sourceOf(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) throw UnreadableFile(file, 0, "cannot be opened: " + error.message());
  // Reading a pipe or a device might never end.
  if (!fs::is_regular_file(status)) throw FileError(file, 0, "it is not an ordinary file");
  Source source{std::ifstream(file, std::ios::binary),
                static_cast<sf_count_t>(fs::file_size(file, error))};
  if (!source.stream)
    throw UnreadableFile(file, 0, "cannot be opened: " + std::generic_category().message(errno));
  if (source.size > largestSongFile) throw FileError(file, 0, "the file is larger than 512 MiB");
  return source;
}

void requireReadable(const SndfileHandle& sound, const fs::path& file) {
  if (sound.error() != SF_ERR_NO_ERROR)
    throw FileError(file, 0, "it is not an MP3, Ogg, FLAC or WAV song, or its start is damaged");
  if (sound.samplerate() < lowestRate || sound.samplerate() > highestRate)
    throw FileError(file, 0,
                    fmt::format("it has {} samples a second, and a song may have {} to {}",
                                sound.samplerate(), lowestRate, highestRate));
  if (sound.channels() > mostChannels)
    throw FileError(file, 0, fmt::format("it has more than {} channels", mostChannels));
}

/// Channels past the first two go to both sides. A float file may hold anything, even NaN.
void mixDown(std::span<const float> frames, int channels, std::vector<float>& stereo) {
  const auto sane = [](float value) { return std::abs(value) < 16 ? value : 0; };
  stereo.clear();
  for (auto frame = frames.begin(); frame != frames.end(); frame += channels) {
    float others = 0;
    for (int channel = 2; channel < channels; ++channel) others += 0.4F * sane(frame[channel]);
    // 3 dB is kept in hand, since a decoded song often peaks above full scale.
    stereo.push_back(0.7F * (sane(frame[0]) + others));
    stereo.push_back(0.7F * (sane(frame[channels > 1 ? 1 : 0]) + others));
  }
}

class Resampler {
 public:
  explicit Resampler(int rate) : soxr_(nullptr, soxr_delete), spare_(2 * roomFrames) {
    soxr_io_spec_t formats = soxr_io_spec(SOXR_FLOAT32_I, SOXR_INT16_I);
    formats.flags = SOXR_NO_DITHER;  // Its noise is seeded by the time of day.
    soxr_.reset(soxr_create(rate, sampleRate, 2, nullptr, &formats, nullptr, nullptr));
    if (!soxr_) throw std::bad_alloc();
  }

  /// With nothing to add, it gives up what it still holds.
  void add(std::span<const float> stereo, std::vector<std::int16_t>& samples) {
    std::size_t made = 0;
    soxr_process(soxr_.get(), stereo.empty() ? nullptr : stereo.data(), stereo.size() / 2, nullptr,
                 spare_.data(), roomFrames, &made);
    samples.insert(samples.end(), spare_.data(), spare_.data() + 2 * made);
  }

 private:
  static constexpr std::size_t roomFrames = 2 * blockFrames * sampleRate / lowestRate;

  std::unique_ptr<soxr, void (*)(soxr_t)> soxr_;
  std::vector<std::int16_t> spare_;
};

std::string tagOf(const SndfileHandle& sound, int tag) {
  const char* text = sound.getString(tag);
  return text ? text : "";
}

}  // namespace

Recording decoded(const fs::path& file) {
  Source source = sourceOf(file);
  SF_VIRTUAL_IO reading{Source::lengthOf, Source::seek, Source::read, nullptr, Source::tell};
  SndfileHandle sound(reading, &source);
  requireReadable(sound, file);
  const bool lengthIsKnown = sound.frames() != SF_COUNT_MAX;
  const double stated =
      lengthIsKnown ? static_cast<double>(sound.frames()) / sound.samplerate() : 0;
  if (stated > longestSong + 0.5) throw tooLong(file);

  Recording song{fs::absolute(file).lexically_normal(), tagOf(sound, SF_STR_TITLE),
                 tagOf(sound, SF_STR_ARTIST)};
  song.samples.reserve(2 * static_cast<std::size_t>((stated + 1) * sampleRate));
  Resampler resampler(sound.samplerate());
  std::vector<float> block(blockFrames * sound.channels());
  std::vector<float> stereo;
  double& seconds = song.outline.seconds;
  do {
    const sf_count_t frames = std::max<sf_count_t>(0, sound.readf(block.data(), blockFrames));
    mixDown(std::span(block).first(frames * sound.channels()), sound.channels(), stereo);
    resampler.add(stereo, song.samples);
    seconds = static_cast<double>(song.samples.size()) / 2 / sampleRate;
    if (seconds > longestSong + 0.5) throw tooLong(file);
    checkpoint(seconds / std::max(stated, seconds + 1));
  } while (!stereo.empty());
  // An Ogg file's length is in its last page, and an MP3's may be nowhere.
  song.cutOff =
      lengthIsKnown ? seconds < stated - 1 : (sound.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
  return song;
}

}  // namespace heartline
