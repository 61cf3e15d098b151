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

uniform sampler2DShadow nearMap;
uniform sampler2DShadow farMap;
uniform mat4 toNearMap;
uniform mat4 toFarMap;
uniform float mapTexel;

// How much sun reaches the point, and how far the map can be trusted there.
vec2 sunIn(sampler2DShadow map, mat4 toMap, vec3 point, const bool soft) {
  vec3 at = (toMap * vec4(point, 1.0)).xyz;
  float trust = 1.0 - smoothstep(0.8, 0.98, max(abs(at.x), abs(at.y)));
  if (trust == 0.0) return vec2(1.0, 0.0);
  at = 0.5 * at + 0.5;
  vec3 a = vec3(0.9, 0.4, 0.0) * mapTexel;
  vec3 b = vec3(-0.4, 0.9, 0.0) * mapTexel;
  float sun = textureLod(map, at + a, 0.0) + textureLod(map, at - a, 0.0);
  if (!soft) return vec2(0.5 * sun, trust);
  return vec2(0.25 * (sun + textureLod(map, at + b, 0.0) + textureLod(map, at - b, 0.0)), trust);
}

vec3 rippled(vec2 place) {
  vec2 slope = vec2(0.8, 0.6) * sin(dot(place, vec2(1.1, 0.8)) + 1.7 * clock + 2.0 * sin(0.4 * place.y)) +
               vec2(-0.5, 0.9) * sin(dot(place, vec2(-0.9, 1.7)) + 2.3 * clock + 2.0 * sin(0.5 * place.x));
  slope *= 0.05 / (1.0 + 0.02 * length(fromEye));
  return normalize(vec3(slope.x, 1.0, slope.y));
}

void main() {
  bool water = surface.w < -0.5;
  vec3 normal = water ? rippled(fromEye.xz + eyeOnMap) : normalize(surface.xyz + 1e-5);
  float gloss = min(1.0, abs(surface.w));

  // Looking from a little off the surface keeps it from shadowing itself.
  vec2 fine = sunIn(nearMap, toNearMap, fromEye + 0.05 * normal + 0.03 * toSun, true);
  vec2 wide = vec2(0.0);
  if (fine.y < 1.0) wide = sunIn(farMap, toFarMap, fromEye + 0.33 * normal + 0.2 * toSun, false);
  float sun = mix(mix(1.0, wide.x, wide.y), fine.x, fine.y);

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
  colour = vec4(max(mix(lit, haze.rgb, haze.a), 0.0), 1.0);
}
