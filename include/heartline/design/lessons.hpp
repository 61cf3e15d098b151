// Three small experiments, simulated live. They are not rides, so a cart may roll back.
#pragma once

#include <vector>

#include "heartline/track/banking.hpp"

namespace heartline {

enum class Topic { Slope, Losses, Frames };
inline constexpr Names<Topic, 3> topicNames{{{Topic::Slope, "A slope"},
                                             {Topic::Losses, "Friction and drag"},
                                             {Topic::Frames, "Through the vertical"}}};

struct Runner {
  const char* name;
  FrameMode mode;
  bool losses;
  CartState cart{};
};

/// Its track lies in the plane z = 0.
struct Lesson {
  Topic topic;
  CurveShape shape;
  Physics physics;
  std::vector<Runner> runners;
  double owed = 0;  ///< Seconds, short of a whole tick.
};

Lesson lessonOn(Topic topic);

/// A cart that leaves either end starts again.
void advance(Lesson& lesson, double seconds);
void restart(Lesson& lesson);

}  // namespace heartline
