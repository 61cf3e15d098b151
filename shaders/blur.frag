#version 330 core
// Four filtered taps, keeping only the light above a threshold. Alpha is the plain brightness.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 texel;
uniform float threshold;

vec4 tap(float x, float y) {
  vec3 light = textureLod(source, place + texel * vec2(x, y), 0.0).rgb;
  float peak = max(light.r, max(light.g, light.b));
  // A glow is deeper in colour than its source.
  vec3 glow = light * light * light * smoothstep(threshold, 1.0, peak);
  return vec4(threshold > 0.0 ? glow : light, dot(light, vec3(0.45, 0.45, 0.1)));
}

void main() {
  colour = 0.25 * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0));
}
