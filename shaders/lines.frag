#version 330 core
// Lays surroundings.frag's work on the picture, and draws a line along each edge and ridge of what
// is near. Alpha is the share of the picture that is kept.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D depths;
uniform vec2 shift;
uniform vec3 shade;  // The colour of a line.
uniform bool skyToo;  // Its colour is kept either way.

void main() {
  ivec2 size = textureSize(depths, 0);
  int reach = 1 + size.y / 1000;
  ivec2 texel = clamp(ivec2(gl_FragCoord.xy), ivec2(reach), size - 1 - reach);
  // It goes as one over the distance, and so changes evenly across a flat face.
  float nearness = 1.0000758 - texelFetch(depths, texel, 0).r;
  bool sky = nearness < 1e-4;
  if (sky && !skyToo) discard;
  float around = 4.0003032 - texelFetch(depths, texel + ivec2(reach, 0), 0).r - texelFetch(depths, texel - ivec2(reach, 0), 0).r -
                 texelFetch(depths, texel + ivec2(0, reach), 0).r - texelFetch(depths, texel - ivec2(0, reach), 0).r;
  float proud = 4.0 - around / nearness;
  float line = (0.22 * smoothstep(0.0008, 0.003, proud) + 0.52 * smoothstep(0.008, 0.04, proud)) *
               smoothstep(0.25 / 220.0, 0.25 / 45.0, nearness);
  colour = sky ? vec4(0.0, 0.0, 0.0, 1.0) : mix(textureLod(source, place + shift, 0.0), vec4(0.7 * shade, 0.3), line);
}
