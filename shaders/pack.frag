#version 330 core
// Gives each texel the shade at its four corners, with the soil's pattern in it. baked.frag can then
// blend them from one fetch, which takes a software renderer half as long as a filtered one.
in vec2 place;
out vec4 colour;

uniform sampler2D source;  // Half a texel wider all round.
uniform float texels;
uniform sampler2DArray grains;
uniform vec2 grainCorner;
uniform float grainSpan;

float corner(float x, float y) {
  vec2 at = place * texels + vec2(x, y);
  float soil = textureLod(grains, vec3(grainCorner + (at - 0.5) * (grainSpan / texels), 1.0), 0.0).r;
  return mix(1.0 - soil, texture(source, at / (texels + 1.0)).r, 0.81);
}

void main() { colour = vec4(corner(0.0, 0.0), corner(1.0, 0.0), corner(0.0, 1.0), corner(1.0, 1.0)); }
