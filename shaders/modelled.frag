#version 330 core
// The cast on the high preset, in the light of the park's own sun, sky and lamps.
centroid in vec3 fromEye;
centroid in vec4 surface;  // See cast.vert.
centroid in vec4 tint;
centroid in vec3 lamps;
centroid in vec4 fog;
out vec4 colour;

uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 sky;
uniform vec3 horizon;
uniform vec3 toKeyLight;  // See setCartoonLight for these.
uniform vec3 keyLight;
uniform vec3 toRimLight;
uniform vec3 rimLight;
uniform vec3 toRailLight;
uniform vec3 railLight;
uniform vec3 underglow;
uniform float backlit;
uniform float night;
uniform float against;  // See cast.vert.
uniform float washed;
uniform float fleeting;  // A hazard keeps its own colour. See cast.vert.
uniform float wild;  // How far it is a beast by day, and not one of the players.
uniform float ink;
uniform sampler2DShadow maps;  // See lit.frag.
uniform mat4 toNearMap;
uniform vec2 mapTexel;

#ifdef PEEPHOLES
float opacity();
#else
float opacity() { return 1.0; }  // Never blurred. See lit.frag.
#endif

// From air.vert.
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);

float shareOfSun(vec3 normal) {
  vec3 at = (toNearMap * vec4(fromEye + 0.04 * normal + 0.04 * toSun, 1.0)).xyz;
  const vec2 taps[4] = vec2[](vec2(0.9, 0.3), vec2(-0.9, -0.3), vec2(-0.3, 0.9), vec2(0.3, -0.9));
  float sun = 0.0;
  for (int i = 0; i < TAPS; ++i)
    sun += textureLod(maps, at * vec3(0.25, 0.5, 0.5) + vec3(0.25, 0.5, 0.5) + vec3(taps[i] * mapTexel, 0.0), 0.0);
  return mix(1.0, sun / float(TAPS), clamp(5.0 - 5.2 * max(max(abs(at.x), abs(at.y)), at.z), 0.0, 1.0));
}

// A hard spot on lacquer, in a soft sheen of the paint's own colour.
vec3 glintOf(float aim, float spot, float gloss, vec3 hue) {
  float sheen = aim * aim * aim;
  return gloss * gloss * smoothstep(spot, spot + 0.016, aim) + (0.04 + 0.2 * gloss) * max(0.0, sheen * sheen * sheen) * (hue + 0.1);
}

void main() {
  vec3 normal = normalize(surface.xyz);
  vec3 way = normalize(fromEye);
  vec3 bounce = reflect(way, normal);
  float edge = clamp(1.0 + dot(way, normal), 0.0, 1.0);
  float chrome = max(0.0, surface.w - 1.0);
  float gloss = min(1.0, surface.w);
  vec3 hue = tint.rgb / (max(tint.r, max(tint.g, tint.b)) + 1e-4);
  vec3 sun = sunlight * shareOfSun(normal);

  // The key stands in for the sun when that is behind, or has set.
  vec3 light = 0.34 * mix(0.7 * groundlight, skylight, 0.5 + 0.5 * normal.y) + 0.16 * hue * hue + vec3(0.05, 0.0, 0.04) + lamps +
               keyLight * (smoothstep(-0.02, 0.78, dot(normal, toKeyLight)) * mix(mix(0.58, 1.04, backlit), 0.74, night)) +
               sun * (smoothstep(-0.05, 0.6, dot(normal, toSun)) * mix(mix(0.56, 0.8, backlit), 0.3, night));

  // A beast stands in the park's own light: blue sky above, the land's glow below, and a hard sun.
  float sunward = dot(normal, normalize(toSun + 0.6 * toKeyLight));
  light = mix(light, 0.55 * mix(groundlight, skylight, 0.55 + 0.45 * normal.y) + 0.1 * hue * hue + lamps +
                     1.15 * mix(sunlight, sun, 0.6) * smoothstep(0.0, 0.55, sunward), wild);

  // It mirrors dark land under a bright horizon, and a band of sky with a firm edge.
  float rise = bounce.y;
  vec3 around = mix(0.5 * underglow * underglow, mix(1.2 * horizon + 0.45, 0.8 * sky + 0.1, smoothstep(0.0, 0.55, rise)), smoothstep(-0.03, 0.05, rise));
  float mirror = mix(gloss * gloss * (0.02 + 0.16 * edge * edge * edge * edge + 0.09 * smoothstep(0.3, 0.36, rise) * (1.0 - rise)), 0.5, chrome);
  vec3 shine = mirror * around * mix(vec3(1.0), hue, 0.7 + 0.3 * chrome) + 1.6 * sun * glintOf(dot(bounce, toSun), 0.975, gloss, hue) +
               0.7 * keyLight * glintOf(dot(bounce, toKeyLight), 0.957, gloss, hue) +
               0.3 * (1.0 - wild) * gloss * gloss * gloss * smoothstep(0.955, 0.97, dot(bounce, toRimLight));  // On what is seen from behind.

  // Coloured lights take the place of some of the paint, or they would only bleach it.
  float rim = (1.4 - 0.4 * night) * smoothstep(0.5 - 0.18 * against, 0.74 - 0.14 * against, edge) * smoothstep(-0.1 - 0.5 * against, 0.6 - 0.3 * against, dot(normal, toRimLight)) * (1.0 - tint.a) * (1.0 - 0.5 * fleeting);
  float uplit = smoothstep(0.45, 0.95, dot(normal, toRailLight)) * (1.0 - tint.a) * (1.0 - fleeting);
  shine += rim * rimLight * rimLight * mix(0.3 + 1.3 * tint.rgb, 0.75 + tint.rgb, max(night, 0.6 * against)) + 2.5 * uplit * railLight * railLight;
  // That light may also wash broadly over the side that faces it.
  float wash = washed * (1.0 - tint.a) * smoothstep(0.25, 0.75, smoothstep(0.1, 0.55, edge) * smoothstep(-0.1, 0.7, dot(normal, toRimLight)));
  shine += wash * rimLight * rimLight * (0.8 + 0.3 * tint.rgb);
  float kept = (1.0 - 0.75 * wash) * (1.0 - mirror) * (1.0 - 0.55 * night * rim) * (1.0 - uplit * min(0.55, 4.0 * railLight.g));
  colour = vec4(mix(finish(tint, light, vec4(shine * (1.0 - 0.7 * tint.a), kept), fog), tint.rgb, ink), opacity());
}
