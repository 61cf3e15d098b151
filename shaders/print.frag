#version 330 core
// The last pass. It smooths the edges, and lays on what is blurred, the glow and the grade.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D air;   // From shafts.frag.
uniform sampler2D soft;  // From soften.frag.

#ifdef FILMED
uniform sampler2D nooks;      // From nooks.frag.
const float eagerness = 1.1;  // To take what is soft, for each part of alpha that a pixel lacks.
const float spared = 0.55;
#else
const float eagerness = 100.0;
const float spared = 0.0;
#endif

const vec3 brightness = vec3(0.3, 0.55, 0.15);

#if defined(JAGGED) && !defined(FILMED)
// A filter would cost a software renderer four fetches. Neighbours take turns at the texels instead,
// which is too grainy for a film's long smears.
vec4 enlarged(sampler2D small, vec2 turn) {
  vec2 size = vec2(textureSize(small, 0));
  return texelFetch(small, ivec2(min(place * size + turn, size - 1.0)), 0);
}
#else
vec4 enlarged(sampler2D small, vec2 turn) { return textureLod(small, place, 0.0); }
#endif

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 own = texelFetch(source, texel, 0);
  vec2 turn = 0.5 * vec2(texel.yx & 1) - 0.25;
#ifdef JAGGED
  // It blends along the edge, the farther the nearer that is to level or upright.
  // Each of four neighbours fetches the texel beyond its own corner, and they share what they find.
  ivec2 last = textureSize(source, 0) - 1;
  vec2 outwards = vec2(2 * (texel & 1) - 1);
  float beyond = dot(brightness, texelFetch(source, clamp(texel + ivec2(outwards), ivec2(0), last), 0).rgb);
  vec2 slope = vec2(dFdx(beyond), dFdy(beyond));
  vec2 along = 2.0 * vec2(-slope.y, slope.x);
  along /= min(abs(along.x), abs(along.y)) + 0.03 + 0.12 * max(abs(along.x), abs(along.y));
  along *= 0.3 / vec2(last);
  vec3 seen = 0.4 * (textureLod(source, place + along, 0.0).rgb + textureLod(source, place - along, 0.0).rgb) + 0.2 * own.rgb;
#else
  vec3 seen = own.rgb;
#endif
  vec4 blurred = enlarged(soft, 1.2 * turn);
  seen = seen + (blurred.rgb - blurred.a * seen) * min(1.0, eagerness * (1.0 - own.a));
#ifdef FILMED
  vec2 apart = 0.5 / vec2(textureSize(nooks, 0));
  float nook = 0.5 * (textureLod(nooks, place + apart, 0.0).r + textureLod(nooks, place - apart, 0.0).r);
  // Its own colour bounces round in a nook, so that deepens and does not turn grey.
  seen *= mix(vec3(1.0), vec3(0.26, 0.16, 0.3) + 0.42 * seen, nook * min(1.0, 0.3 + 1.5 * dot(seen, brightness)));
#endif
  // What is sharp takes less of the glow, or the rider would be bleached by her own.
  seen += enlarged(air, turn).rgb * (1.0 - seen) * (1.0 - spared * own.a);

  // Darker corners.
  vec2 off = place - 0.5;
  seen *= 1.03 - 0.22 * dot(off, off);
  // The noise hides bands in the sky.
  colour = vec4(seen + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}
