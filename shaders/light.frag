#version 330 core
in vec2 across;
in vec3 tint;
out vec4 colour;

void main() {
  float inside = max(0.0, 1.0 - dot(across, across));
  colour = vec4(tint * (inside * inside), 0.0);
}
