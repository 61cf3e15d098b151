#version 330 core
// Blurs each edge along its length, where there are no samples to smooth it. Alpha is brightness.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 texel;

float toneAt(int x, int y) {
  return texelFetch(source, clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(source, 0) - 1), 0).a;
}

void main() {
  float rising = toneAt(1, 1) - toneAt(-1, -1);
  float falling = toneAt(-1, 1) - toneAt(1, -1);
  vec2 along = vec2(rising + falling, falling - rising);
  along /= min(abs(along.x), abs(along.y)) + 0.04 + 0.15 * max(abs(along.x), abs(along.y));
  along *= 0.26 * texel;
  colour = vec4(0.5 * (textureLod(source, place + along, 0.0).rgb + textureLod(source, place - along, 0.0).rgb), 1.0);
}
