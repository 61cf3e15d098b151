#version 330 core
// Watches each patch of two cells by two. Once it has brightened three times in a second, it is dimmed
// by as much as keeps it from doing so again. Its light then comes back slowly.
// Each patch has a texel in the left half and one in the right. Zeroes are a patch at rest.
out vec4 colour;

uniform sampler2D source;   // What this gave for the last frame,
uniform sampler2D corners;  // and what spread.frag made of that.
uniform sampler2D lastCells;
uniform sampler2D cells;
uniform float seconds;      // Between those two.

// WCAG counts a swing of 0.1. The margin is for the small copy's error, and for patches between these.
const float counted = 0.08;
const float allowed = 0.065;
const float deepest = 0.95;

void main() {
  int across = textureSize(source, 0).y;
  ivec2 at = ivec2(gl_FragCoord.xy) % across;
  // Seconds until each of the last three rises is forgotten, oldest first.
  vec3 rises = max(texelFetch(source, at, 0).xyz - seconds, 0.0);
  vec3 was = texelFetch(source, at + ivec2(across, 0), 0).xyz;
  float lost = max(0.0, was.x - 0.7 * seconds);  // The share of its light.
  float extreme = was.y;                         // Of the present swing.
  bool falling = was.z > 0.0;

  // Its neighbours may be dimming it too, so what was seen is known only a frame later.
  float seen = 0.0;
  float coming = 0.0;
  float undimmed = 0.0;
  for (int i = 0; i < 4; ++i) {
    ivec2 cell = at + ivec2(i & 1, i >> 1);
    float kept = 1.0 - textureLod(corners, vec2(cell + 1) / float(across + 2), 0.0).r;
    seen += 0.25 * kept * texelFetch(lastCells, cell, 0).r;
    coming += 0.25 * kept * texelFetch(cells, cell, 0).r;
    undimmed += 0.25 * texelFetch(cells, cell, 0).r;
  }

  float back = falling ? seen - extreme : extreme - seen;
  if (back >= counted) {
    if (falling) rises = vec3(rises.yz, 1.0);
    falling = !falling;
    extreme = seen;
  } else if (back < 0.0) {
    if (!falling) rises.z = 1.0;  // A rise is remembered from its end.
    extreme = seen;
  }
  if (falling && rises.x > 0.0 && coming > extreme + allowed)
    lost = clamp(1.0 - (extreme + allowed) / undimmed, lost, deepest);
  colour = int(gl_FragCoord.x) < across ? vec4(rises, 0.0) : vec4(lost, extreme, float(falling), 0.0);
}
