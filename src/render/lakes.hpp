// The park's water.
#pragma once

#include "workbench.hpp"

namespace heartline {

class Lakes {
 public:
  explicit Lakes(bool forProcessor);
  void draw(Workbench& bench, const Shot& shot) const;

 private:
  Program program_;
};

}  // namespace heartline
