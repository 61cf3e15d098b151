#version 330 core
// One triangle over the whole target, from no vertex data. It lies as deep as the sky.
out vec2 place;

void main() {
  place = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * place - 1.0, 0.999999, 1.0);
}
