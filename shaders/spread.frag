#version 330 core
// The share of its light that each corner of a cell loses. It fades out over two cells beyond a
// dimmed patch, so that it has no edge.
out vec4 colour;

uniform sampler2D source;  // From flashes.frag.

void main() {
  int across = textureSize(source, 0).y;
  ivec2 corner = ivec2(gl_FragCoord.xy);
  float lost = 0.0;
  for (int i = 0; i < 25; ++i) {
    ivec2 at = clamp(corner + ivec2(i % 5, i / 5) - 3, 0, across - 1);
    float beyond = length(max(abs(vec2(corner - at - 1)) - 1.0, 0.0));
    lost = max(lost, texelFetch(source, at + ivec2(across, 0), 0).x * (1.0 - smoothstep(0.0, 2.0, beyond)));
  }
  colour = vec4(lost);
}
