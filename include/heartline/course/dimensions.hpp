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

/// In a narrow section. The track tapers to it just before the section, and opens just after.
inline constexpr double narrowTrackWidth = 1.4;
inline constexpr double narrowEnvelopeWidth = 1.8;
inline constexpr double taperLength = 8;
inline constexpr double narrowCameraAbove = 2.25;

inline constexpr double cameraBehind = 6;
inline constexpr double cameraAbove = 3;

}  // namespace heartline::size
