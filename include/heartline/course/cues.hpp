// The short sounds, by what they stand for. The synthesiser gives each its notes.
#pragma once

namespace heartline {

enum class CueKind {
  Coin,
  Star,
  Help,
  Close,
  Hit,
  ShieldBreak,
  BarrierAhead,
  BeamAhead,
  SweeperAhead,
  Slide,
  Duck,
  Count,
  Go,
  Finish,
  GameOver,
  Move,
  Select,
  HurdleAhead,
  HoleAhead,
  GapAhead,
  RunawayAhead,
  Ring,
  RingSet,
  Gem,
  Jump,
  Slam,
  Land,
  Good,
  Perfect,
  MeterFull,
  Heartbeat,
  Shatter,
  Crash,
  Dodge
};

}  // namespace heartline
