// Every size that the rules, the checks and the picture share. Metres; heights are above the rails.
#pragma once

namespace heartline::size {

inline constexpr double lanePitch = 1.5;
inline constexpr double trackWidth = 4.8;

inline constexpr double carWidth = 1.1;
inline constexpr double carLength = 1.9;
inline constexpr double duckDrop = 0.3;  ///< How far the car sinks on its suspension.
inline constexpr double seatedHead = 1.7;
inline constexpr double duckedHead = 1.0;
inline constexpr double raisedHands = 2.3;

inline constexpr double hazardWidth = 1.3;
inline constexpr double hazardDepth = 0.4;
inline constexpr double barrierHeight = 1.4;
inline constexpr double beamUnderside = 1.25;
inline constexpr double beamTop = 1.75;
inline constexpr double coinHeight = 1.55;
inline constexpr double coinRadius = 0.36;
inline constexpr double starHeight = 2.45;
inline constexpr double lowHeight = 0.8;  ///< Of a pick-up that is ducked for.
inline constexpr double hurdleHeight = 0.7;
inline constexpr double runawayHeight = 1.4;
/// The sign over the lip of a hole or a gap. A crest hides the track itself until too late.
inline constexpr double signBottom = 2.5;
inline constexpr double signTop = 3.5;

inline constexpr double jumpRise = 1.1;
inline constexpr double narrowJumpShare = 0.25;  ///< Of the rise, as a narrow section draws it.
inline constexpr double holeGrace = 0.7;  ///< How far past each lip the car's centre is still safe.
inline constexpr double shortestHole = 2;
inline constexpr double longestHole = 200;
inline constexpr double usualHole = 10;

/// Hit boxes, as shares of what is drawn. Both err on the player's side.
inline constexpr double hazardShare = 0.75;
inline constexpr double pickupShare = 1.3;

/// How near, along the track, the car's centre must come for the two boxes to overlap.
inline constexpr double hazardReach = hazardShare * (carLength + hazardDepth) / 2;
inline constexpr double pickupReach = pickupShare * (carLength / 2 + coinRadius);

/// The box round the track that nothing else may enter.
inline constexpr double envelopeWidth = 5.2;
inline constexpr double envelopeBottom = -0.8;
inline constexpr double envelopeTop = 2.6;
inline constexpr double jumpingEnvelopeTop = 3.6;  ///< From rules 2 on, but for narrow sections.

/// In a narrow section. The track tapers to it just before the section, and opens just after.
inline constexpr double narrowTrackWidth = 1.4;
inline constexpr double narrowEnvelopeWidth = 1.8;
inline constexpr double taperLength = 8;
inline constexpr double narrowCameraAbove = 2.25;

inline constexpr double cameraBehind = 6;
inline constexpr double cameraAbove = 3;
inline constexpr double cameraRise = 0.7;  ///< At the top of a jump.

}  // namespace heartline::size
