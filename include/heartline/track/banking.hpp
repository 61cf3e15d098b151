// Frame modes: the ways of choosing which way is up along a centreline. See docs/frames.md.
#pragma once

#include <optional>
#include <vector>

#include "heartline/track/motion.hpp"
#include "heartline/track/names.hpp"
#include "heartline/track/roll.hpp"
#include "heartline/track/track.hpp"

namespace heartline {

enum class FrameMode { Force, Rider, Authored, Frenet, ThreeJs, Transport, FixedUp, Rider2 };

inline constexpr Names<FrameMode, 8> frameModes{{{FrameMode::Force, "force"},
                                                 {FrameMode::Rider, "rider"},
                                                 {FrameMode::Rider2, "rider-2"},
                                                 {FrameMode::Authored, "authored"},
                                                 {FrameMode::Frenet, "frenet"},
                                                 {FrameMode::ThreeJs, "three-js"},
                                                 {FrameMode::Transport, "transport"},
                                                 {FrameMode::FixedUp, "fixed-up"}}};

/// Whether it works out all of the roll from the line and the speed.
inline bool isRiders(FrameMode mode) {
  return mode == FrameMode::Rider || mode == FrameMode::Rider2;
}

/// What `force` counts as vertical curvature: all that lies in the tangent's vertical plane, or
/// only its world Y component.
enum class Split { Plane, World };

inline constexpr Names<Split, 2> splits{{{Split::Plane, "plane"}, {Split::World, "world"}}};

inline constexpr double defaultSpacing = 0.875;
inline constexpr int minSamples = 2;
inline constexpr int maxSamples = 1'000'000;

struct FrameSettings {
  FrameMode mode = FrameMode::Force;
  std::optional<int> samples{};  ///< Unset: one every defaultSpacing.
  double verticalWeight = 26;    ///< Metres: the radius at which a bend's pull equals gravity's.
  double horizontalWeight = 1;
  int smoothing = 25;  ///< Samples.
  Split split = Split::Plane;

  bool operator==(const FrameSettings&) const = default;
};

/// What some modes need besides the curve.
struct Banking {
  std::span<const Vec3> ups{};       ///< For `authored`: one for each of the shape's points.
  std::span<const RollKey> rolls{};  ///< Added in any mode.
  const Motion* motion = nullptr;    ///< For `rider` and `rider-2`.
  double gravity = Physics{}.gravity;
};

/// A mode that lacks what it needs gives `force` frames.
Track buildTrack(const Curve& curve, const FrameSettings& settings, const Banking& banking = {});

}  // namespace heartline
