#version 330 core
// Four filtered taps, keeping only the light above a threshold. Alpha is the plain brightness.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 texel;
uniform float threshold;

vec3 tap(float x, float y) { return textureLod(source, place + texel * vec2(x, y), 0.0).rgb; }

void main() {
  vec3 light = 0.25 * (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0));
  float peak = max(light.r, max(light.g, light.b));
  // A glow is deeper in colour than its source.
  vec3 glow = light * light * light * smoothstep(threshold, 1.0, peak);
  colour = vec4(threshold > 0.0 ? glow : light, dot(light, vec3(0.45, 0.45, 0.1)));
}
