#version 330 core
// The last pass. Its few taps smear the land that flies past, or else they smooth the edges.
// Then come the glow and the grade.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D air;  // From shafts.frag.
uniform vec3 rush;  // See Exposure.

void main() {
  const vec2 corners[4] = vec2[](vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0));
  vec2 size = vec2(textureSize(source, 0));
  vec4 own = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
  vec2 smear = (1.0 - own.a) * (rush.z * (place - 0.5) * size - rush.xy * size.y);
  float share = smoothstep(2.0, 4.0, length(smear));
  float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));

  vec4 smeared = vec4(own.rgb, 1.0) * 0.25;
  vec4 tones = vec4(0.0);
  for (int i = 0; i < TAPS; ++i) {
    vec2 at = gl_FragCoord.xy + mix(corners[i % 4], smear * ((float(i) + jitter) / float(TAPS) - 0.5), share);
    vec4 tap = texelFetch(source, ivec2(clamp(at, vec2(0.0), size - 1.0)), 0);
    smeared += vec4(tap.rgb, 1.0) * step(tap.a, 0.97);  // What is sharp leaves no trail.
    tones[i % 4] = dot(tap.rgb, vec3(0.3, 0.55, 0.15));
  }
#ifdef JAGGED
  vec2 slopes = tones.xz - tones.yw;
  vec2 along = vec2(slopes.x + slopes.y, slopes.y - slopes.x);
  along /= min(abs(along.x), abs(along.y)) + 0.04 + 0.15 * max(abs(along.x), abs(along.y));
  along *= 0.26 / size;
  vec3 seen = 0.5 * (textureLod(source, place + along, 0.0).rgb + textureLod(source, place - along, 0.0).rgb);
#else
  vec3 seen = own.rgb;
#endif
  seen = mix(seen, smeared.rgb / smeared.a, share);
  seen += textureLod(air, place, 0.0).rgb * (1.0 - seen);

  // Darker corners, cool shade and warm light.
  vec2 off = place - 0.5;
  seen *= 1.04 - 0.26 * dot(off, off);
  float tone = dot(seen, vec3(0.3, 0.55, 0.15));
  seen += vec3(0.07, 0.01, -0.09) * ((tone - 0.45) * (1.0 - tone * tone));
  colour = vec4(seen + (jitter - 0.5) / 255.0, 1.0);  // The noise hides bands in the sky.
}
