#version 330 core
in vec3 litColour;
out vec4 colour;

#ifdef SHADED
uniform sampler2D shade;  // From pack.frag.
uniform float shadeTexels;
flat in vec3 shadeLoss;
in vec2 shadePlace;
#endif

#ifndef BANDED
vec3 surface() { return litColour; }
#else
in vec3 bands;
// Wavering beds, each of its own tone, and dark under the lip of the next.
vec3 surface() {
  float across = bands.x + 0.7 * abs(fract(bands.y) - 0.5);
  float up = fract(across);
  vec2 tones = fract(0.375 * (across - up) + vec2(0.0, 0.375));
  float tone = mix(tones.x - 0.5 * up * up * up, tones.y, clamp(14.0 * up - 13.0, 0.0, 1.0));
  return litColour * (1.0 + bands.z * (tone - 0.3) * vec3(0.75, 1.0, 1.0));
}
#endif



void main() {
#ifdef SHADED
  vec4 corners = texture(shade, shadePlace);
  vec2 within = fract(shadePlace * shadeTexels);
  vec2 sides = mix(corners.xy, corners.zw, within.y);
  // Two steps give the soil's patches and the shadows an edge that is finer than a texel.
  vec2 steps = clamp((mix(sides.x, sides.y, within.x) - vec2(0.1, 0.33)) * vec2(50.0, 3.0), 0.0, 1.0);
  colour = vec4(surface() * (1.0 - shadeLoss * dot(steps, vec2(0.22, 0.78))), 1.0);
#else
  colour = vec4(surface(), 0.98);  // Far off. See lit.frag.
#endif
}
