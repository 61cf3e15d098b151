// A park's band and its tunes, as values. The files in assets/music/ fill them in.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "heartline/track/names.hpp"

namespace heartline {

// clang-format off
enum class Instrument {
  Kick, Snare, Clap, Tom,  // These four rest in airtime.
  Hat, OpenHat, Shaker, Block, SleighBells, Cymbal, Swell, Boom,
  FingerBass, UprightBass, DeepBass, AcidBass,
  Strings, Choir, Organ, Haze,
  Guitar, Banjo, Harp, Marimba, Bell, Pluck,
  Whistle, Flute, Brass, Horn, Twang, Harmonica, Supersaw, Chip,
  Whoop, Chatter, Applause  // No band has these: they are the rider and the crowd.
};
inline constexpr Names<Instrument, 34> instrumentNames{{
  {Instrument::Kick, "kick"}, {Instrument::Snare, "snare"}, {Instrument::Clap, "clap"},
  {Instrument::Tom, "tom"}, {Instrument::Hat, "hat"}, {Instrument::OpenHat, "open-hat"},
  {Instrument::Shaker, "shaker"}, {Instrument::Block, "block"},
  {Instrument::SleighBells, "sleigh-bells"}, {Instrument::Cymbal, "cymbal"},
  {Instrument::Swell, "swell"}, {Instrument::Boom, "boom"},
  {Instrument::FingerBass, "finger-bass"}, {Instrument::UprightBass, "upright-bass"},
  {Instrument::DeepBass, "deep-bass"}, {Instrument::AcidBass, "acid-bass"},
  {Instrument::Strings, "strings"}, {Instrument::Choir, "choir"}, {Instrument::Organ, "organ"},
  {Instrument::Haze, "haze"}, {Instrument::Guitar, "guitar"}, {Instrument::Banjo, "banjo"},
  {Instrument::Harp, "harp"}, {Instrument::Marimba, "marimba"}, {Instrument::Bell, "bell"},
  {Instrument::Pluck, "pluck"}, {Instrument::Whistle, "whistle"}, {Instrument::Flute, "flute"},
  {Instrument::Brass, "brass"}, {Instrument::Horn, "horn"}, {Instrument::Twang, "twang"},
  {Instrument::Harmonica, "harmonica"}, {Instrument::Supersaw, "supersaw"},
  {Instrument::Chip, "chip"}}};
// clang-format on

/// The parts of a tune. A build leads up to a drop, over the bridge's chords.
enum class TunePart { Verse, Chorus, Bridge, Build };
inline constexpr Names<TunePart, 4> tunePartNames{{{TunePart::Verse, "verse"},
                                                   {TunePart::Chorus, "chorus"},
                                                   {TunePart::Bridge, "bridge"},
                                                   {TunePart::Build, "build"}}};

/// What starts on one step of a pattern.
struct PatternStep {
  int degree = 0;  ///< Of the scale, from 1. With 0, nothing starts.
  int length = 0;  ///< In steps.
  bool soft = false;
};
using Pattern = std::vector<PatternStep>;

/// What a player makes of each step.
enum class Plays {
  Hits,     ///< A drum.
  Notes,    ///< Counted from the root of the bar's chord.
  Chords,   ///< The bar's.
  Melody,   ///< The tune's own, in place of a pattern.
  Harmony,  ///< A note of the chord, just under the melody.
};
inline constexpr Names<Plays, 5> playsNames{{{Plays::Hits, "hits"},
                                             {Plays::Notes, "notes"},
                                             {Plays::Chords, "chords"},
                                             {Plays::Melody, "melody"},
                                             {Plays::Harmony, "harmony"}}};

/// One player's line in one part of any tune.
struct BandLine {
  Instrument instrument = Instrument::Kick;
  Plays plays = Plays::Hits;
  Pattern pattern{};  ///< In semiquavers. It repeats.
  double level = 1;
  int octave = 0;
  double pan = 0;
  int layer = 1;  ///< It is heard once the run has earned so many, up to 5.
};

struct Strain {
  std::vector<int> chords{};  ///< A degree for each bar.
  Pattern melody{};           ///< In quavers, eight to each of those bars.
};

struct Composition {
  std::string name{};
  int root = 60;             ///< A MIDI note.
  std::vector<int> scale{};  ///< Seven, in semitones above the root.
  Instrument lead = Instrument::Whistle;
  std::array<Strain, 3> strains{};  ///< Verse, chorus and bridge.
};

struct Repertoire {
  std::array<std::vector<BandLine>, tunePartNames.size()> band{};  ///< By part.
  std::vector<Composition> tunes{};
  double level = 1;  ///< Evens out the parks.
  double pump = 0;   ///< How far the kick drum pushes the other instruments down, up to 1.
};

}  // namespace heartline
