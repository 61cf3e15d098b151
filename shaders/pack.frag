#version 330 core
// Gives each texel the shade at its four corners. baked.frag can then blend them from one fetch,
// which takes a software renderer half as long as a filtered one.
in vec2 place;
out vec4 colour;

uniform sampler2D source;  // Half a texel wider all round.
uniform float texels;

float corner(float x, float y) {
  return texture(source, (place * texels + vec2(x, y)) / (texels + 1.0)).r;
}

void main() { colour = vec4(corner(0.0, 0.0), corner(1.0, 0.0), corner(0.0, 1.0), corner(1.0, 1.0)); }
