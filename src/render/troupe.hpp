// The passes that draw the train, the objects, the landmarks' moving parts and the giant.
#pragma once

#include <optional>
#include <vector>

#include "cartoon.hpp"
#include "cast.hpp"
#include "heartline/scenery/peepholes.hpp"
#include "inker.hpp"
#include "workbench.hpp"

namespace heartline {

class Troupe {
 public:
  explicit Troupe(const Workbench& bench);

  /// Poses them all for the frame. `hurried` is as in Thrift.
  void pose(const Workbench& bench, const Shot& shot, bool hurried);
  const Cast& cast() const { return cast_; }

  /// Their models. The train is left out if a hazard has to show through it,
  void draw(Workbench& bench, const Shot& shot) const;
  /// and is then drawn by this, once all that is solid is there. So is a line that blends.
  void finish(Workbench& bench, const Shot& shot);

 private:
  void drawSolidTrain(Workbench& bench, const Shot& shot, Coat coat) const;
  void drawGlassTrain(Workbench& bench, const Shot& shot) const;

  Program glass_;
  Program models_;
  std::optional<Inker> inker_;  ///< On high the line is the back of each model, swollen.
  Cast cast_;
  std::vector<Peephole> peepholes_;
};

}  // namespace heartline
