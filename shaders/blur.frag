#version 330 core
// Four filtered taps, keeping only the light above a threshold.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 texel;
uniform float threshold;

vec3 tap(float x, float y) {
  vec3 light = min(texture(source, place + texel * vec2(x, y)).rgb, 8.0);
  float peak = max(light.r, max(light.g, light.b));
  return light * (max(0.0, peak - threshold) / (peak + 1e-5));
}

void main() {
  colour = vec4(0.25 * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)), 1.0);
}
