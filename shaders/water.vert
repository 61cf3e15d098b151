#version 330 core
// Gives water its own colour and that of the sky that it mirrors. water.frag chooses.
layout(location = 0) in vec3 position;
layout(location = 2) in vec4 paint;  // Linear colour, and glow.
layout(location = 3) in vec4 traits;  // In y, its depth: 127 for 3 m or more.

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 sky;
uniform vec3 horizon;
uniform vec3 glare;
uniform vec3 eyeInGrain;
uniform float night;
uniform float sundown;

out vec4 ownColour;  // And its depth, from 0 to 1.
out vec3 mirrored;
out vec4 waves;  // Its place among the ripples; how clearly they show; and how much they glitter.
out vec2 outwards;  // From the eye, on the map.

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 gloomAt(vec3 place, float shine);
float nearShare(vec3 place, float sunless, vec2 least);
float sinkAt(vec3 place);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);
vec3 setBack(vec3 seen);

void main() {
  vec3 place = position + origin;
  float range = length(place);
  vec4 fog = gloomAt(place, 0.0);
  float grazing = 1.0 + min(0.0, place.y) / range;
  vec3 light = 0.8 * skylight + 0.7 * sunlight + lampsOn(place, vec3(0.0, 1.0, 0.0));
  light *= nearShare(place, 0.0, vec2(0.78, 0.4));  // As its shore is, or it would seem to stand proud.
  // The sun's path is narrow, and runs from the horizon almost to the eye.
  float sunward = max(0.0, dot(normalize(place.xz), normalize(toSun.xz)));
  sunward = pow(sunward + 1e-4, 24.0 - 8.0 * sundown) * smoothstep(0.3 - 0.2 * sundown, 0.9 - 0.1 * sundown, grazing) * (1.0 - 0.6 * night);
  // At sundown it turns to the sky's gold, by way of rose, since a plain blend would be grey.
  float mirror = mix(0.2 * grazing * grazing * grazing * grazing, (0.36 + 0.6 * sunward) * smoothstep(0.5 - 0.25 * sunward, 0.98, grazing), sundown);
  vec3 gold = mix(horizon, glare, sunward) * mix(vec3(0.9, 0.2, 0.7), vec3(1.0, 0.7, 0.5), max(sunward, smoothstep(0.7, 1.0, grazing)));
  vec3 heavens = mix(mix(mix(sky, fog.rgb, 0.3), glare, sunward), gold, sundown);
  float gleam = min(1.0, 0.14 + mirror + (0.22 + 0.58 * sundown) * sunward);
  ownColour = vec4(setBack(finish(paint, light, vec4(mirror * heavens, 1.0 - mirror), fog)), traits.y / 127.0);
  mirrored = setBack(finish(paint, 1.5 * light, vec4(gleam * mix(heavens, glare, sunward), 1.0 - mix(mirror, gleam, sundown)), fog));
  waves = vec4((place + eyeInGrain).xz / 24.0, 1.0 - smoothstep(20.0, 140.0, range), sunward);
  outwards = place.xz / (length(place.xz) + 2.0) + 0.2;
  // After dark the ripples near by catch the ride's own light, and the rest lies still for the lamps.
  float glow = night * (1.0 - smoothstep(6.0, 60.0, range));
  waves.z *= 1.0 - 0.7 * (night - glow);
  ownColour.rgb += glow * vec3(0.01, 0.03, 0.08);
  mirrored += glow * vec3(0.02, 0.17, 0.25);
  place.y -= sinkAt(place);
  gl_Position = viewProjection * vec4(place, 1.0);
}
