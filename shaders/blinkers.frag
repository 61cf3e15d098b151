#version 330 core
// How much is kept of the picture under it: all round, or with FOOT in a strip along its foot.
in vec2 place;
out vec4 colour;

uniform float closed;  // From 0 to 1.
uniform float width;   // 1 for a picture of 16 by 9.

void main() {
#ifdef FOOT
  float aside = (2.0 * place.x - 1.0) * width;
  aside = min(1.0, aside * aside);
  float deep = clamp((0.7 + 0.3 * aside - place.y) * 1.7, 0.0, 1.0);
  vec3 lost = deep * deep * (3.0 - 2.0 * deep) * (0.72 + 0.4 * aside) * vec3(0.28, 0.26, 0.13);
#else
  vec2 off = 2.0 * place - vec2(1.0, 1.1);
  vec3 lost = smoothstep(0.2, 1.1, dot(off, off)) * vec3(0.4, 0.38, 0.3);
#endif
  colour = vec4(1.0 - closed * lost, 1.0);
}
