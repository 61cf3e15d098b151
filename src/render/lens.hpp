// What a film's camera does to the picture on the high preset. The park is out of focus and smeared
// by its speed, and the cast stays sharp and has shade in its nooks.
#pragma once

#include <optional>

#include "gl.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/scene.hpp"

namespace heartline {

/// The player's own camera, and the designer's, keep the track sharp.
bool hasLens(const Scene& scene);

struct Focus {
  double range = 1;  ///< Metres to what is sharp.
  double blur = 0;   ///< Far behind that, in picture heights.
};

Focus focusOf(const Scene& scene);

/// How what is close by smears while the shutter is open, as a share of its range: across and up in
/// picture heights, and outwards.
Vec3 rushPast(const Scene& scene);

inline constexpr int nooksUnit = 1;

class Lens {
 public:
  /// It blurs at that `part` of the picture's width and height.
  explicit Lens(int part);
  /// The picture's depths must be on `depthUnit`. It leaves the blurred park there, and the shade
  /// in the nooks on `nooksUnit`.
  void expose(const TextureTarget& picture, const Scene& scene);

 private:
  int part_;
  Program focus_;
  Program shutter_;
  Program nooks_;
  std::optional<TextureTarget> scratch_;
  std::optional<TextureTarget> soft_;
  std::optional<TextureTarget> shade_;
};

}  // namespace heartline
