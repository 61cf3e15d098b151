#version 330 core
// How much is kept of the picture under it.
in vec2 place;
out vec4 colour;

uniform float closed;  // From 0 to 1.

void main() {
  vec2 off = 2.0 * place - vec2(1.0, 1.1);
  colour = vec4(1.0 - closed * smoothstep(0.2, 1.1, dot(off, off)) * vec3(0.4, 0.38, 0.3), 1.0);
}
