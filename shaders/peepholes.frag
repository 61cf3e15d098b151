#version 330 core
// Linked into the cart's program: it turns to glass wherever a hazard lies behind it.
const int mostPeepholes = 16;
uniform int peepholeCount;
uniform vec4 peepholes[mostPeepholes];  // The middle and half the size, in pixels.
uniform float clearness[mostPeepholes];
uniform float feather;  // Pixels over which an edge closes.

float opacity() {
  float clear = 0.0;
  for (int i = 0; i < peepholeCount; ++i) {
    float outside = length(max(abs(gl_FragCoord.xy - peepholes[i].xy) - peepholes[i].zw, 0.0));
    clear = max(clear, clearness[i] * (1.0 - smoothstep(0.0, feather, outside)));
  }
  return 1.0 - clear;
}
