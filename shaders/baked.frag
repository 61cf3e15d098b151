#version 330 core
in vec3 litColour;
out vec4 colour;

#ifdef SHADED
uniform sampler2D shade;  // From pack.frag.
uniform float shadeTexels;
in vec3 shadeLoss;
flat in vec3 patchLoss;
in vec2 shadePlace;
#endif

#ifndef BANDED
vec3 surface() { return litColour; }
#else
in vec4 bands;
// Wavering beds, each of its own tone, with a broken line under the next; or courses of stones.
vec3 surface() {
  bool built = bands.w < 0.0;
  float across = bands.x + (built ? 0.0 : 0.9 * abs(fract(bands.y) - 0.5) + 0.3 * abs(fract(5.0 * bands.y) - 0.5));
  float up = fract(across);
  float stones = bands.y + 0.5 * (across - up);
  float tone = fract(0.375 * (across - up) + (built ? 0.625 * floor(stones) : 0.0));
  float gap = built ? min(min(up, 1.0 - up), 1.5 * fract(stones))
                    : min(up, 1.0 - up) + 0.2 * abs(fract(2.0 * bands.y + 2.7 * tone) - 0.5);
  float crack = clamp(1.2 - abs(bands.w) * gap, 0.0, 1.0);
  // Some beds of sandstone are cream.
  vec3 bed = litColour + litColour.r * step(0.7, tone) * clamp(bands.z - 0.18, 0.0, 0.08) * vec3(0.9, 3.0, 2.6);
  return bed * (1.0 + bands.z * (1.1 * tone - 0.5 * up * up - 0.25 - 1.3 * crack) * vec3(0.8, 1.0, 0.9));
}
#endif

void main() {
#ifdef SHADED
  vec4 corners = texture(shade, shadePlace);
  vec2 within = fract(shadePlace * shadeTexels);
  vec2 sides = mix(corners.xy, corners.zw, within.y);
  // Steps give an edge that is finer than a texel: to the soil's patches in the sun, to the shadows,
  // and to the patches within those, which must be bolder to show.
  vec3 steps = clamp((mix(sides.x, sides.y, within.x) - vec3(0.1, 0.33, 0.91)) * vec3(50.0, 3.0, 50.0), 0.0, 1.0);
  colour = vec4(surface() * (1.0 - shadeLoss * steps.y) * (1.0 - patchLoss * dot(steps, vec3(1.0, -2.0, 1.7))), 1.0);
#else
  colour = vec4(surface(), 0.98);  // Far off. See lit.frag.
#endif
}
