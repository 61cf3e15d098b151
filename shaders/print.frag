#version 330 core
// The last pass. Its few taps smooth the edges in the middle of the picture, and at speed they
// smear its sides away from where the cart is heading. Then come the glow and the grade.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D air;  // From shafts.frag.
uniform float rush;

void main() {
  const vec2 heading = vec2(0.5, 0.56);
  const vec2 corners[4] = vec2[](vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0));
  vec2 size = vec2(textureSize(source, 0));
  // Hazards come down the middle, from top to bottom, so only the sides blur.
  float side = rush * smoothstep(0.22, 0.5, abs(place.x - 0.5));
  float share = smoothstep(0.0, 0.25, side);
  vec2 smear = 0.025 * side * (heading - place) * size;
  float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));

  vec3 smeared = vec3(0.0);
  vec4 tones = vec4(0.0);
  for (int i = 0; i < TAPS; ++i) {
    vec2 at = gl_FragCoord.xy + mix(corners[i % 4], smear * ((float(i) + 0.85 + 0.3 * jitter) / float(TAPS)), share);
    vec3 tap = texelFetch(source, ivec2(clamp(at, vec2(0.0), size - 1.0)), 0).rgb;
    smeared += tap;
    tones[i % 4] = dot(tap, vec3(0.3, 0.55, 0.15));
  }
#ifdef JAGGED
  vec2 slopes = tones.xz - tones.yw;
  vec2 along = vec2(slopes.x + slopes.y, slopes.y - slopes.x);
  along /= min(abs(along.x), abs(along.y)) + 0.04 + 0.15 * max(abs(along.x), abs(along.y));
  along *= 0.26 / size;
  vec3 seen = 0.5 * (textureLod(source, place + along, 0.0).rgb + textureLod(source, place - along, 0.0).rgb);
#else
  vec3 seen = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
  seen = mix(seen, (smeared + seen) / float(TAPS + 1), share);
  seen += textureLod(air, place, 0.0).rgb * (1.0 - seen);

  // Darker corners, cool shade and warm light.
  vec2 off = place - 0.5;
  seen *= 1.04 - 0.26 * dot(off, off);
  float tone = dot(seen, vec3(0.3, 0.55, 0.15));
  seen += vec3(0.07, 0.01, -0.09) * ((tone - 0.45) * (1.0 - tone * tone));
  colour = vec4(seen + (jitter - 0.5) / 255.0, 1.0);  // The noise hides bands in the sky.
}
