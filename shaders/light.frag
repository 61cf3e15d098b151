#version 330 core
in vec2 across;
in vec3 tint;
flat in float disc;
flat in float heart;
out vec4 colour;

void main() {
  float inside = max(0.0, 1.0 - dot(across, across));
  float square = inside * inside;
  float bulb = heart * clamp(14.0 * inside - 12.6, 0.0, 1.0);
  vec3 light = tint * (square * mix(1.0, 0.3 + 0.5 * square, heart) + bulb) + 0.45 * bulb;
  light = mix(light, 1.25 * tint * tint * tint * (clamp(7.0 * inside - 2.6, 0.0, 1.0) * (1.0 - 0.3 * inside)), disc);
  colour = vec4(light, min(1.0, 1.5 * light.g) * (1.0 - disc));  // What is bright stays sharp. See print.frag.
}
