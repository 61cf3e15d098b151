#include "patch.hpp"

namespace heartline {
namespace {

using enum Wave;
using enum Passes;

constexpr Fading steadily{1, 1e3};

// In the order of `Instrument`. The loudnesses make those of one job about equally loud.
// clang-format off
constexpr std::array patches{
  // Kick, snare, clap and tom.
  Patch{.loudness = 0.5, .envelope = {0.001, 0.085}, .pitch = 32, .bend = {26, 0.02},
        .noise = {0.5, 0.003}, .drive = 0.8, .room = 0.02},
  Patch{.loudness = 0.36, .envelope = {0.001, 0.06}, .tone = {Low, 7500}, .pitch = 54,
        .bend = {7, 0.012}, .overtone = 1.6, .bite = {0.15, 0.02}, .body = 0.6, .noise = {1.3, 1},
        .room = 0.3},
  Patch{.loudness = 0.8, .envelope = {0.001, 0.045}, .tone = {Band, 1500, {}, 0.9}, .body = 0,
        .noise = steadily, .strikes = 3, .room = 0.4},
  Patch{.loudness = 0.34, .envelope = {0.001, 0.13}, .pitch = 43, .bend = {9, 0.05},
        .overtone = 1.5, .bite = {0.12, 0.04}, .noise = {0.5, 0.008}, .room = 0.3},
  // Hat, open hat, shaker, block and sleigh bells.
  Patch{.wave = Metal, .loudness = 0.19, .envelope = {0.001, 0.018}, .tone = {High, 7000},
        .pitch = 64, .noise = {0.6, 1}, .room = 0.06},
  Patch{.wave = Metal, .loudness = 0.12, .envelope = {0.002, 0.085}, .tone = {High, 6500},
        .pitch = 64, .noise = {0.6, 1}, .room = 0.1},
  Patch{.loudness = 0.2, .envelope = {0.008, 0.025}, .tone = {Band, 6500, {}, 0.7}, .body = 0,
        .noise = steadily},
  Patch{.loudness = 0.2, .envelope = {0.001, 0.02}, .pitch = 81, .overtone = 2.4,
        .bite = {0.2, 0.005}, .noise = {0.4, 0.002}, .room = 0.2},
  Patch{.wave = Metal, .loudness = 0.21, .envelope = {0.003, 0.06}, .tone = {Band, 7200, {}, 0.35},
        .pitch = 91, .noise = {0.5, 0.03}, .strikes = 2, .room = 0.3},
  // Cymbal, swell and boom.
  Patch{.wave = Metal, .loudness = 0.1, .envelope = {0.002, 0.55}, .tone = {High, 4500, {-1, 0.1}},
        .pitch = 67, .noise = steadily, .room = 0.35},
  Patch{.loudness = 0.28, .envelope = {3.5, 1, 1, 0.04}, .tone = {Band, 7000, {-4, 2.2}, 0.6},
        .body = 0, .noise = steadily, .room = 0.3},
  Patch{.loudness = 0.3, .envelope = {0.002, 0.4}, .tone = {Low, 200, {4, 0.12}}, .pitch = 28,
        .bend = {12, 0.15}, .noise = {1.2, 0.3}, .room = 0.4},
  // The basses: finger, upright, deep and acid.
  Patch{.wave = Saw, .loudness = 0.27, .envelope = {0.004, 0.3, 0.6, 0.03},
        .tone = {Low, 330, {2, 0.08}, 1}, .room = 0.02},
  Patch{.loudness = 0.25, .envelope = {0.005, 0.3, 0.25, 0.05}, .bend = {0.5, 0.03},
        .bite = {0.3, 0.25}, .noise = {0.12, 0.008}, .drive = 0.4, .room = 0.05},
  Patch{.wave = Saw, .loudness = 0.22, .envelope = {0.008, 0.4, 0.8, 0.05},
        .tone = {Low, 260, {1, 0.15}}, .drive = 0.5, .room = 0.02},
  Patch{.wave = Saw, .loudness = 0.24, .envelope = {0.002, 0.15, 0.6, 0.02},
        .tone = {Low, 380, {2.8, 0.06}, 0.45}, .drive = 0.7, .room = 0.02},
  // The pads: strings, choir, organ and haze.
  Patch{.wave = Saw, .loudness = 0.06, .envelope = {0.12, 1, 0.9, 0.18},
        .tone = {Low, 2800, {-1.5, 0.4}}, .detune = 0.1, .vibrato = 0.05, .room = 0.5},
  Patch{.wave = Saw, .loudness = 0.12, .envelope = {0.16, 1, 1, 0.2},
        .tone = {Band, 680, {-0.6, 0.4}, 0.4, 1150}, .detune = 0.09, .vibrato = 0.13,
        .noise = {0.08, 1e3}, .room = 0.65},
  Patch{.loudness = 0.05, .envelope = {0.01, 0.1, 0.8, 0.05}, .detune = 0.04, .vibrato = 0.09,
        .overtone = 2, .bite = {0.22, 1e3}, .room = 0.35},
  Patch{.wave = Saw, .loudness = 0.06, .envelope = {0.05, 1, 1, 0.15},
        .tone = {Low, 4200, {-2.6, 0.7}, 0.7}, .detune = 0.19, .room = 0.45},
  // Plucked and struck: guitar, banjo, harp, marimba, bell and pluck.
  Patch{.wave = String, .loudness = 0.2, .envelope = {0.001, 0.7, 0, 0.07}, .tone = {Low, 3800},
        .room = 0.2},
  Patch{.wave = String, .loudness = 0.3, .envelope = {0.001, 0.16}, .tone = {High, 420, {}, 0.7},
        .room = 0.18},
  Patch{.wave = String, .loudness = 0.3, .envelope = {0.002, 0.45}, .tone = {Low, 1700, {1, 0.05}},
        .room = 0.45, .echo = 0.12},
  Patch{.loudness = 0.15, .envelope = {0.001, 0.14}, .overtone = 4, .bite = {0.22, 0.025},
        .room = 0.25, .echo = 0.1},
  Patch{.loudness = 0.15, .envelope = {0.001, 0.45}, .overtone = 3.5, .bite = {0.2, 0.18},
        .room = 0.45, .echo = 0.25},
  Patch{.wave = Saw, .loudness = 0.15, .envelope = {0.001, 0.11},
        .tone = {Low, 900, {3, 0.05}, 0.8}, .detune = 0.08, .room = 0.25, .echo = 0.35},
  // The leads: whistle, flute, brass, horn, twang, harmonica, supersaw and chip.
  Patch{.loudness = 0.11, .envelope = {0.02, 0.3, 0.85, 0.05}, .tone = {Low, 4500},
        .bend = {-1.2, 0.03}, .vibrato = 0.22, .bite = {0.04, 1e3}, .noise = {0.12, 0.3},
        .room = 0.4, .echo = 0.25},
  Patch{.wave = Square, .loudness = 0.1, .envelope = {0.025, 0.2, 0.8, 0.06},
        .tone = {Low, 1700, {0.7, 0.06}}, .vibrato = 0.14, .noise = {0.6, 0.08}, .room = 0.4,
        .echo = 0.2},
  Patch{.wave = Saw, .loudness = 0.16, .envelope = {0.015, 0.2, 0.75, 0.05},
        .tone = {Low, 3300, {-2.2, 0.04}, 1}, .bend = {-0.7, 0.025}, .detune = 0.05,
        .vibrato = 0.1, .room = 0.3, .echo = 0.12},
  Patch{.wave = Saw, .loudness = 0.16, .envelope = {0.035, 0.4, 0.85, 0.09},
        .tone = {Low, 1300, {-1.2, 0.08}}, .bend = {-0.4, 0.04}, .detune = 0.05, .vibrato = 0.06,
        .room = 0.55, .echo = 0.1},
  Patch{.wave = String, .loudness = 0.22, .envelope = {0.001, 1.2, 0, 0.1},
        .tone = {Low, 3000, {}, 0.7}, .pitch = -12, .drive = 1.5, .room = 0.4, .echo = 0.35},
  Patch{.wave = Saw, .loudness = 0.24, .envelope = {0.02, 0.3, 0.8, 0.04},
        .tone = {Band, 1100, {-0.8, 0.07}, 0.8, 2600}, .bend = {-1, 0.06}, .vibrato = 0.16,
        .noise = {0.15, 0.2}, .room = 0.3, .echo = 0.2},
  Patch{.wave = Saw, .loudness = 0.16, .envelope = {0.004, 0.2, 0.7, 0.06},
        .tone = {Low, 4200, {1.2, 0.1}}, .detune = 0.2, .room = 0.35, .echo = 0.35},
  Patch{.wave = Square, .loudness = 0.1, .envelope = {0.002, 0.12, 0.65, 0.025},
        .tone = {Low, 5500}, .bend = {2, 0.008}, .vibrato = 0.2, .room = 0.2, .echo = 0.35},
  // Whoop, chatter and applause.
  Patch{.wave = Saw, .loudness = 0.3, .envelope = {0.06, 0.6, 0.7, 0.1},
        .tone = {Band, 640, {-0.9, 0.12}, 0.45, 1080}, .bend = {-8, 0.09}, .droop = 2.5,
        .vibrato = 0.3, .noise = {0.35, 1e3}, .room = 0.35, .echo = 0.08},
  Patch{.wave = Saw, .loudness = 0.085, .envelope = {0.04, 0.2, 0.6, 0.05},
        .tone = {Band, 480, {0.8, 0.1}, 0.5, 1500}, .bend = {2, 0.08}, .droop = 9,
        .noise = {0.7, 1e3}, .room = 0.9},
  Patch{.loudness = 0.4, .envelope = {0.001, 0.012}, .tone = {Band, 1700, {}, 0.8}, .body = 0,
        .noise = steadily, .room = 0.7},
};
// clang-format on
static_assert(patches.size() == 1 + static_cast<std::size_t>(Instrument::Applause));

}  // namespace

const Patch& patchOf(Instrument instrument) {
  return patches.at(static_cast<std::size_t>(instrument));
}

}  // namespace heartline
