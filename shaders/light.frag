#version 330 core
in vec2 across;
in vec3 tint;
out vec4 colour;

void main() {
  float inside = max(0.0, 1.0 - dot(across, across));
  vec3 light = tint * (inside * inside);
  colour = vec4(light, min(1.0, 1.5 * light.g));  // What is bright stays sharp. See print.frag.
}
