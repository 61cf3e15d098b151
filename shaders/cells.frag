#version 330 core
// The mean luminance of each cell of a small copy of the picture.
out vec4 colour;

uniform sampler2D source;

const ivec2 texels = ivec2(16, 9);  // Of a cell. See Dimmer.

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) * texels;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < texels.x * texels.y; ++i) {
    vec3 seen = texelFetch(source, first + ivec2(i % texels.x, i / texels.x), 0).rgb;
    sum += seen * seen * (0.75 + 0.25 * seen);  // To the power of 2.2, within 0.01.
  }
  colour = vec4(dot(sum, vec3(0.2126, 0.7152, 0.0722)) / float(texels.x * texels.y));
}
