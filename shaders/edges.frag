#version 330 core
// Blurs each edge along its length, where there are no samples to smooth it. Alpha is brightness.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 texel;

float toneAt(float x, float y) { return textureLod(source, place + texel * vec2(x, y), 0.0).a; }

void main() {
  float rising = toneAt(0.5, 0.5) - toneAt(-0.5, -0.5);
  float falling = toneAt(-0.5, 0.5) - toneAt(0.5, -0.5);
  vec2 along = vec2(rising + falling, falling - rising);
  along /= min(abs(along.x), abs(along.y)) + 0.03 + 0.25 * max(abs(along.x), abs(along.y));
  along *= 0.3 * texel;
  colour = vec4(0.5 * (textureLod(source, place + along, 0.0).rgb + textureLod(source, place - along, 0.0).rgb), 1.0);
}
