// What the car is finished in.
#pragma once

#include "actor_shapes.hpp"

namespace heartline {

inline Paint carSteel() {
  return {rgb(0x2c3246), 0.1, 0.5};
}
inline Paint carChrome() {
  return chromePaint(rgb(0xe4eaf4), 0.1);
}
inline Paint carCream() {
  return {rgb(0xfff2dc), 0.08, 1};
}
inline Paint carNavy() {
  return {rgb(0x1c2c58), 0.15, 1};
}
inline Paint carLacquer(double tone = 1) {
  return Paint::livery(0.78 * tone, 1);
}

}  // namespace heartline
