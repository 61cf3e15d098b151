#version 330 core
// One cell of the picture, with the share of its light that is kept at each corner. A cell that keeps
// it all is not drawn.
out vec3 kept;

uniform sampler2D source;  // From spread.frag.

float lostAt(ivec2 corner) { return texelFetch(source, corner, 0).r; }

void main() {
  int across = textureSize(source, 0).y - 1;
  ivec2 cell = ivec2(gl_InstanceID % across, gl_InstanceID / across);
  ivec2 corner = cell + ivec2(gl_VertexID & 1, gl_VertexID >> 1);
  bool dimmed = lostAt(cell) + lostAt(cell + ivec2(1, 0)) + lostAt(cell + ivec2(0, 1)) + lostAt(cell + 1) > 0.0;
  // Snow turns blue as it is dimmed, or it would look dirty.
  kept = pow(vec3(1.0 - lostAt(corner)), vec3(1.2, 1.0, 0.62) / 2.2);
  gl_Position = vec4(2.0 * vec2(dimmed ? corner : cell) / float(across) - 1.0, 0.0, 1.0);
}
