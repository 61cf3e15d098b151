#version 330 core
// The picture at half its size, with the land that flies past smeared and the far land a little out
// of focus. It is multiplied by its alpha, which is the share of it that is to be seen.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec3 rush;      // See rushPast.
uniform float farBlur;  // In picture heights.

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 middle = place * size;
  vec2 off = (place - 0.5) * size / size.y;
  float pace = 1.0 - texelFetch(source, ivec2(middle), 0).a;  // See lit.frag.
  vec2 smear = pace * size.y * (rush.z * off - rush.xy) *
               smoothstep(0.34, 0.95, length(off));
  // Behind what is sharp its range is not known, and is taken to be far.
  vec2 way = vec2(farBlur * size.y * smoothstep(0.13, 0.04, pace), 0.0);
  float share = max(smoothstep(0.5, 2.0, way.x), smoothstep(2.0, 6.0, length(smear)));
  if (share < 0.02) discard;
  // Neighbours take their taps at other places, or a post would show as a row of ghosts.
  float jitter = 0.25 + 0.5 * mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < TAPS; ++i) {
    float swept = (float(i) + jitter) / float(TAPS);
    vec4 tap = textureLod(source, (middle + smear * (swept - 0.5) + way * sqrt(swept)) / size, 0.0);
    sum += vec4(tap.rgb, 1.0) * (tap.a < 0.995 ? 1.0 : 0.02);  // What is sharp leaves no trail.
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
  }
  colour = share * vec4(sum.rgb / sum.a, 1.0);
}
