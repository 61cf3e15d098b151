// What each guard wears over the red coat and white cross that all of them share.
#pragma once

#include "scowl.hpp"

namespace heartline {

struct GuardKit {
  Paint arm;
  double girth;  ///< Of the arm, as a share of a sleeve's.
  /// On a shoulder of radius 1, whose outside is towards +y.
  void (*drawShoulder)(const Pen& pen, Carving carving);
  /// Where the belts cross, facing +z. It is about 1 in radius.
  void (*drawBadge)(const Pen& pen, Carving carving);
};

/// A `brawny` guard is its park's beast.
GuardKit guardKitOf(Build build, bool brawny);

Paint beastFur(int build);

}  // namespace heartline
