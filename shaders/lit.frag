#version 330 core
// The park on the high preset, with the sun's shadows and the relief of its grain.
centroid in vec4 inShade;  // See world.vert.
centroid in vec4 inLight;
in vec3 fromEye;
in vec3 onNearMap;
in vec3 onFarMap;
flat in vec4 across;
flat in vec4 along;
flat in vec3 grain;
out vec4 colour;

uniform sampler2DArray grains;
uniform sampler2DShadow maps;  // The near one on the left, the far one on the right.
uniform vec2 mapTexel;
uniform float rushing;  // 1 for the park, and 0 for what must stay sharp.

// Falls from 1 to 0 towards the edge of a map.
float trustAt(vec3 at) { return clamp(3.8 - 3.88 * max(max(abs(at.x), abs(at.y)), 4.0 * at.z - 3.0), 0.0, 1.0); }

// The taps soften a shadow's edge, and they change to the far map one by one, which hides the join
// at no cost.
float shareOfSun() {
  float nearTaps = float(TAPS) * trustAt(onNearMap);
  const vec2 taps[4] = vec2[](vec2(0.5, 0.3), vec2(-0.5, -0.3), vec2(-0.6, 1.0), vec2(0.6, -1.0));
  float sun = 0.0;
  for (int i = 0; i < TAPS; ++i) {
    vec3 at = nearTaps > float(i) + 0.5 ? onNearMap - vec3(1.0, 0.0, 0.0) : onFarMap + vec3(1.0, 0.0, 0.0);
    sun += textureLod(maps, at * vec3(0.25, 0.5, 0.5) + 0.5 + vec3(taps[i] * mapTexel, 0.0), 0.0);
  }
  return mix(1.0, sun / float(TAPS), trustAt(onFarMap));
}

// Cracks show on it, and again from deep inside, where they shift as the eye moves. Each facet
// gleams as it turns edge on.
vec3 asIce(vec3 seen, vec3 normal, float cracked) {
  vec3 way = normalize(fromEye);
  float facing = abs(dot(way, normal));
  vec4 within = vec4(fromEye + way * (0.5 / (0.25 + facing)), 1.0);
  vec2 deep = 2.0 * textureLod(grains, vec3(dot(within, along), dot(within, across), grain.z), 1.0).xy - 1.0;
  seen = seen * mix(seen, vec3(1.0), 0.62 + 0.6 * deep.x) + 0.4 * deep.y * seen.b * vec3(0.2, 0.9, 1.0);
  float gleam = 0.55 * cracked + 0.45 * smoothstep(0.34, 0.08, facing) * seen.g;
  return seen + gleam * (vec3(0.8, 1.0, 1.0) - seen);
}

void main() {
  vec4 place = vec4(fromEye, 1.0);
  vec4 relief = 2.0 * texture(grains, vec3(dot(place, across), dot(place, along), grain.z)) - 1.0;
  float facing = clamp(inShade.a + dot(relief.zw, grain.xy), 0.0, 1.0);
  vec3 seen = mix(inShade.rgb, inLight.rgb, facing * (2.0 - facing) * shareOfSun());
  seen += inLight.a * ((relief.x + 0.9 * relief.w) * seen * vec3(1.25, 1.0, 0.5) + relief.y * seen.r * vec3(0.5, 1.0, 0.9));
#ifdef ICY  // A software renderer would work it out for every pixel, and then drop it.
  vec3 facet = cross(dFdx(fromEye), dFdy(fromEye));
  if (grain.z == 7.0) seen = asIce(seen, normalize(facet), relief.y);
#endif
  // Nothing solid blends, so alpha tells soften.frag how fast it flies past: 0 is the fastest, and 1
  // is never blurred.
  colour = vec4(seen, 1.0 - rushing * clamp(7.0 * inversesqrt(dot(fromEye, fromEye)), 0.02, 1.0));
}
