#version 330 core
// The high preset's surfaces, in linear light: shadows, gloss and water.
centroid in vec3 fromEye;
centroid in vec4 surface;  // Normal and gloss. Water's gloss is -1.
centroid in vec4 tint;     // Colour and glow.
centroid in vec4 haze;
out vec4 colour;

uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 sky;
uniform vec2 eyeOnMap;
uniform float clock;

uniform sampler2DShadow maps;  // The near one on the left, the far one on the right.
uniform mat4 toNearMap;
uniform mat4 toFarMap;
uniform vec2 mapTexel;

// Falls from 1 to 0 towards the edge of a map.
float trustAt(vec3 at) { return 1.0 - smoothstep(0.8, 0.98, max(abs(at.x), abs(at.y))); }

// How much of the sun reaches the surface. Three taps soften the edge, and they change to the far
// map one by one, which hides the join at no cost.
float sunOn(vec3 normal) {
  // Looking from a little off the surface keeps it from shadowing itself.
  vec3 fine = (toNearMap * vec4(fromEye + 0.05 * normal + 0.03 * toSun, 1.0)).xyz;
  vec3 wide = (toFarMap * vec4(fromEye + 0.33 * normal + 0.2 * toSun, 1.0)).xyz;
  float fineTaps = 3.0 * trustAt(fine);
  const vec2 taps[3] = vec2[](vec2(0.9, 0.25), vec2(-0.67, 0.65), vec2(-0.23, -0.9));
  float sun = 0.0;
  for (int i = 0; i < 3; ++i) {
    vec3 at = fineTaps > float(i) + 0.5 ? fine - vec3(1.0, 0.0, 0.0) : wide + vec3(1.0, 0.0, 0.0);
    sun += textureLod(maps, at * vec3(0.25, 0.5, 0.5) + 0.5 + vec3(taps[i] * mapTexel, 0.0), 0.0);
  }
  return mix(1.0, sun / 3.0, trustAt(wide));
}

vec3 rippled(vec2 place) {
  vec2 slope = vec2(0.8, 0.6) * sin(dot(place, vec2(1.1, 0.8)) + 1.7 * clock + 2.0 * sin(0.4 * place.y)) +
               vec2(-0.5, 0.9) * sin(dot(place, vec2(-0.9, 1.7)) + 2.3 * clock + 2.0 * sin(0.5 * place.x));
  slope *= 0.05 / (1.0 + 0.02 * length(fromEye));
  return normalize(vec3(slope.x, 1.0, slope.y));
}

#ifdef PEEPHOLES
float opacity();
#else
float opacity() { return 1.0; }
#endif

void main() {
  bool water = surface.w < -0.5;
  vec3 normal = water ? rippled(fromEye.xz + eyeOnMap) : normalize(surface.xyz + 1e-5);
  float gloss = min(1.0, abs(surface.w));

  float sun = sunOn(normal);
  float facing = max(0.0, dot(normal, toSun));
  vec3 light = mix(groundlight, skylight, 0.5 + 0.5 * normal.y) + 1.12 * sunlight * facing * sun;
  // Lamps are brighter than white, so that they bloom.
  float lamp = 1.0 + 1.8 * smoothstep(0.92, 1.0, tint.a);
  vec3 lit = tint.rgb * mix(light, vec3(lamp), tint.a);

  vec3 toEye = -normalize(fromEye);
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  float highlight = pow(max(0.0, dot(normal, normalize(toEye + toSun))), water ? 300.0 : 48.0);
  vec3 mirrored = mix(haze.rgb, sky, clamp(2.5 * reflect(-toEye, normal).y, 0.0, 1.0));
  lit = mix(lit, mirrored, gloss * (water ? 0.8 : 0.3) * grazing * grazing * grazing);
  lit += sunlight * (gloss * highlight * sun * min(1.0, 8.0 * facing) * (water ? 2.5 : 0.9));
  colour = vec4(max(mix(lit, haze.rgb, haze.a), 0.0), opacity());
}
