#version 330 core
// The picture at half its size, with the land that flies past smeared and what lies far behind the
// rider out of focus. It is multiplied by its alpha, which is the share of it that is to be seen.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D depths;
uniform vec3 rush;   // See Exposure,
uniform vec2 focus;  // and for this too.

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 middle = place * size;
  float ahead = 0.25 / (1.0000758 - texelFetch(depths, ivec2(middle), 0).r);
  float haze = focus.y * size.y * smoothstep(1.6 * focus.x, 9.0 * focus.x, ahead);
  vec2 off = (place - 0.5) * size / size.y;
  vec2 smear = (1.0 - texelFetch(source, ivec2(middle), 0).a) * size.y * (rush.z * off - rush.xy) *
               smoothstep(0.25, 0.8, length(off));
  float share = max(smoothstep(2.0, 6.0, length(smear)), smoothstep(0.5, 1.6, haze));
  if (share < 0.02) discard;
  // Neighbours take their taps at other places, or a post would show as a row of ghosts.
  float jitter = 0.25 + 0.5 * mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0);
  vec4 sum = vec4(0.0);
  vec2 way = vec2(haze, 0.0);
  for (int i = 0; i < TAPS; ++i) {
    float swept = (float(i) + jitter) / float(TAPS);
    vec4 tap = textureLod(source, (middle + smear * (swept - 0.5) + way * sqrt((float(i) + 0.5) / float(TAPS))) / size, 0.0);
    sum += vec4(tap.rgb, 1.0) * (tap.a < 0.995 ? 1.0 : 0.02);  // What is sharp leaves no trail.
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
  }
  colour = share * vec4(sum.rgb / sum.a, 1.0);
}
