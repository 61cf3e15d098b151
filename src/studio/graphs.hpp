// The studio's stack of graphs, on which the keys of a force piece are dragged.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "desk.hpp"
#include "graph.hpp"

namespace heartline {

/// When the cart is where, in one piece.
struct PieceClock {
  PieceClock(const Ride& ride, const Piece& piece);

  double distanceAt(double time) const;
  double timeAt(double distance) const;

  double seconds;
  std::vector<double> distances;  ///< At even times, from its start to its end.
};

class Graphs {
 public:
  /// Fills the rest of the current window.
  void draw(const Ride& ride, std::span<const Plot> plots, const Findings& problems,
            const TrackAxis& axis, Desk& desk);

 private:
  /// All is as it was when the key was taken, or the graph would move under the mouse.
  struct Grip {
    Forces forces;
    PieceClock clock;
    Graph graph;
  };

  void press(const Ride& ride, const Graph& graph, Measure measure, std::optional<KeyPlace> key,
             Desk& desk);
  void dragKey(Desk& desk) const;

  std::optional<Grip> grip_;
};

}  // namespace heartline
