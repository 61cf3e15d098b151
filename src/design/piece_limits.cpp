#include "piece_limits.hpp"

#include "heartline/course/course.hpp"
#include "homeward.hpp"

namespace heartline {
namespace {

/// Keeps the first fault.
struct Judge {
  std::optional<Sentence> fault{};

  void within(const std::string& name, double value, double low, double high) {
    if (!fault && !(value >= low && value <= high))
      fault = say(Say::OutOfRange, name, low, high, value);
  }

  void operator()(const Element& element) {
    const bool byHeight = isSizedByHeight(element.kind);
    within("length", element.length, byHeight ? 0 : 2, 5000);
    within("height", element.height, byHeight ? 2 : -1000, 1000);
    within("turn", element.turn, -3600, 3600);
    within("bank", element.bank, 0, 180);
    within("speed", element.speed, 0, maxSpeed);
  }

  void operator()(const Forces& forces) {
    within("seconds", forces.seconds, 0.1, 120);
    for (const auto& [member, name, limit] : channels) {
      const Keys& keys = forces.*member;
      within(std::string("the number of keys of ") + name, static_cast<double>(keys.size()), 1,
             maxKeys);
      double last = 0;
      for (const Vec2& key : keys) {
        within(name, key.y, -limit, limit);
        if (!fault && !(key.x >= last && key.x <= forces.seconds))
          fault = say(Say::KeysOutOfOrder, name, forces.seconds, key.x);
        last = key.x;
      }
    }
  }

  void operator()(const FreePoints& free) {
    within("the number of points", static_cast<double>(free.points.size()), 1, maxPoints);
    if (!free.ups.empty() && free.ups.size() != free.points.size())
      fault = say(Say::UpsDoNotMatch, free.points.size(), free.ups.size());
    for (const auto* list : {&free.points, &free.ups}) {
      for (const Vec3& point : *list) {
        if (!(glm::length(point) < maxCoordinate)) fault = say(Say::PointOutOfReach);
      }
    }
  }

  void operator()(const WayHome& home) {
    within("radius", home.radius, 8, 1000);
    within("height", home.height, -200, 200);
    within("speed", home.speed, 1, maxSpeed);
    within("way", home.way, 1, mostWaysHome);
  }
};

}  // namespace

std::optional<Sentence> limitPassedBy(const PieceShape& shape) {
  Judge judge;
  std::visit(judge, shape);
  return judge.fault;
}

}  // namespace heartline
