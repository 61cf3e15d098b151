#version 330 core
// What the lamps and the air do to anything in the park. Places are from the eye.
uniform vec3 toSun;
uniform vec3 sky;
uniform vec3 horizon;
uniform vec3 glare;
uniform float perViewRange;
uniform float calm;  // 1 under reduced motion.
uniform float night;
uniform float gloomDepth;  // The share of its light that the land far below loses.
uniform float overWater;  // The eye's height.
uniform vec3 toDisc;      // Of the sun, which may stand lower than its light comes from.
uniform vec3 sunVeil;     // The colour that the air takes round it.
uniform float sundown;    // 1 if it is low enough for that.
uniform vec3 underClouds;  // Where the eye is among their shadows, and how deep those are.

const int mostLamps = 12;
uniform int lampCount;
uniform vec4 lampPlaces[mostLamps];  // And 1 over the square of the reach.
uniform vec4 lampColours[mostLamps];

vec3 lampsOn(vec3 place, vec3 normal) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < lampCount; ++i) {
    vec3 toLamp = lampPlaces[i].xyz - place;
    float square = dot(toLamp, toLamp) + 0.01;
    float near = max(0.0, 1.0 - square * lampPlaces[i].w);
    light += lampColours[i].rgb * (near * near * (0.6 + 0.4 * dot(normal, toLamp) * inversesqrt(square)));
  }
  return light;
}

// Its colour, and its share.
vec4 fogAt(vec3 place) {
  float range = length(place.xz);
  float away = range * perViewRange;
  float facing = 0.5 + 0.5 * dot(place.xz, normalize(toSun.xz)) / (range + 1e-3);
  facing *= facing * facing;
  // The air is clear as far as a hazard matters. Beyond that it takes the sky's colour, and sets the
  // park back from the track.
  // Mist lies in the valleys.
  // After dark it is thicker, or the lamps would hide the track.
  float thickness = 0.17 + 0.21 * night + 0.15 * exp2(-0.09 * max(0.0, place.y + overWater));
  float near = thickness * (1.0 - exp2(-0.0085 * max(0.0, range - 22.0))) * min(1.0, 1e4 * perViewRange);
  float share = min(0.55, mix(near, 0.55, away * away * away * away));
  vec3 air = mix(mix(sky, horizon, min(1.0, 1.9 * share)), glare, facing * facing);
  // A low sun's glow lies over all that stands towards it, and so ties near things to far ones.
  float into = max(0.0, dot(place, toDisc) / (length(place) + 1e-3));
  into *= into * into;
  float veil = sundown * into * into * (0.4 - 0.385 * exp2(-0.011 * range)) * (1.0 - 1.5 * share) * min(1.0, 1e4 * perViewRange);
  float both = mix(share, 1.0, veil);
  return vec4(mix(air * share, sunVeil, veil) / (both + 1e-9), both);
}

// The sun's strength: less under a cloud, and a little more between them. What is close flies past
// too fast for that, and would flash.
float pastClouds(vec3 place) {
  vec2 at = (place.xz + underClouds.xy) * (6.2831853 / 1200.0);  // As in setCloudShadows.
  vec2 waves = sin(vec2(dot(at, vec2(7.0, 3.0)), dot(at, vec2(-4.0, 8.0))) + 1.3 * sin(vec2(13.0, 11.0) * at.yx));
  return 1.0 + underClouds.z * (0.2 - 1.2 * smoothstep(0.3, 0.8, waves.x + waves.y)) * smoothstep(35.0, 85.0, length(place));
}

// The same for the park. After dark what lies far below sinks into gloom, so that the track stands
// out over it. What shines by itself keeps more of its light.
vec4 gloomAt(vec3 place, float shine) {
  vec4 fog = fogAt(place);
  fog.a *= 1.0 - 0.55 * night * shine * shine * (1.0 - smoothstep(0.4, 0.55, fog.a));
  float gloom = gloomDepth * (1.0 - shine * shine) * smoothstep(4.0, 22.0, -place.y) * (1.0 - smoothstep(0.15, 0.6, length(place.xz) * perViewRange)) * min(1.0, 1e4 * perViewRange);
  float both = mix(fog.a, 1.0, gloom);
  return vec4(mix(fog.rgb * fog.a, 0.16 * sky, gloom) / (both + 1e-9), both);
}

// A low sun shines through leaves and grass, and turns them to gold.
vec3 sunlightOn(vec3 paint, vec3 sunlight) {
  float green = clamp((paint.g - max(paint.r, paint.b)) / (paint.g + 1e-4) * 2.0, 0.0, 1.0);
  return sunlight * (1.0 + sundown * green * vec3(1.5, 0.55, 0.0));
}

// The far land curves down behind the horizon, so its edge never shows. See horizon.cpp.
float sinkAt(vec3 place) {
  float beyond = max(0.0, length(place.xz) * perViewRange - 0.7);
  return 800.0 * beyond * beyond;
}

// What is close flies past too fast for the eye, and would flash if it were bright. Outdoors it
// keeps the `least` share of its light, in play and under reduced motion.
float nearShare(vec3 place, float sunless, vec2 least) {
  float range = length(place);
  return sunless == 127.0 ? mix(0.22, 1.0, smoothstep(6.0, 26.0, range))
                          : mix(mix(least.x, least.y, calm), 1.0, smoothstep(8.0, 40.0 + 15.0 * calm, range));
}

vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog) {
  // Sunlit snow is brighter than white, and would lose its shape without this shoulder.
  vec3 lit = tint.rgb * light;
  vec3 over = max(lit - 0.75, 0.0);
  vec3 colour = mix(lit - over * over / (over + 0.25), tint.rgb, tint.a) * sheen.a + sheen.rgb;
  colour = mix(colour, fog.rgb, fog.a);
  // It is encoded for the window, to within 1% of a power of 1 / 2.2, and given contrast.
  vec3 seen = sqrt(min(1.06 * colour, 1.0));
  seen = mix(seen, sqrt(seen), 0.14);
  seen = mix(seen, seen * seen * (3.0 - 2.0 * seen), 0.3);
  // Cool shade, and warm light.
  float tone = dot(seen, vec3(0.3, 0.55, 0.15));
  seen += vec3(0.07, 0.04, -0.13) * ((tone - 0.52) * (1.0 - tone * tone));
  return clamp(mix(vec3(tone), seen, 1.13), 1e-6, 1.0);
}

// The park is a little greyer, and by day its middle tones are deepened, so that the cast and the
// track stand out from it.
vec3 setBack(vec3 seen) {
  seen = mix(seen, vec3(dot(seen, vec3(0.3, 0.55, 0.15))), min(0.08, 1e4 * perViewRange));  // Not the sky.
  return seen * mix(vec3(1.0), seen, (1.0 - night) * vec3(0.28, 0.22, 0.1));
}
