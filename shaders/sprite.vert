#version 330 core
// Turns each sprite to face the eye, and works out its colours in full shade and in full light.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;  // Its corner, its size as in light.vert, and its opacity.
layout(location = 2) in vec4 paint;
// Its place on the sheet in x and z; lack of sun; and its second colour, plus 4 if it is upright.
// That is negative if it is mirrored.
layout(location = 3) in vec4 traits;

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
centroid out vec2 onSheet;

#ifndef CASTER
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 glowShade;  // What is left of a glowing colour, on its dark side.
uniform float deepening;  // 1 if that is deeper in its own colour instead, as fire and spray are.
uniform float firmness;
uniform vec3 bark;
uniform vec3 grass;
uniform float clock;
uniform float stir;  // 1 for what moves in the wind or the crowd, unless motion is reduced.
flat out vec4 dark;   // And its opacity.
flat out vec4 light;  // And how far the sun stands to its right.
flat out vec3 secondDark;
flat out vec3 secondLight;

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 gloomAt(vec3 place, float shine);
float nearShare(vec3 place, float sunless, vec2 least);
float sinkAt(vec3 place);
float pastClouds(vec3 place);
vec3 sunlightOn(vec3 paint, vec3 sunlight);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);
vec3 setBack(vec3 seen);
#endif

void main() {
  vec3 place = position + origin;
  onSheet = traits.xz / vec2(64.0, 72.0);
#ifdef CASTER
  vec3 toEye = toSun;
#else
  vec3 toEye = -normalize(place);
#endif
  vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-6);
  vec3 up = cross(toEye, right) * (abs(traits.w) > 4.0 ? 1.0 - 0.42 * toEye.y * toEye.y : 1.0);
  float radius = exp2(shape.z * 127.0 / 12.0);

#ifndef CASTER
  vec4 fog = gloomAt(place, paint.a);
  vec3 ambient = 0.82 * skylight + lampsOn(place, toEye);
  // With the sun behind it, only its rim is lit.
  vec3 direct = sunlightOn(paint.rgb, sunlight) * (1.0 - traits.y / 127.0) * (0.95 + 0.25 * dot(toEye, toSun)) * pastClouds(place);
  int accent = int(abs(traits.w)) & 3;
  vec4 second = accent == 2 ? vec4(0.92, 0.95, 1.0, paint.a * paint.g) : vec4(accent == 1 ? bark : grass, 0.0);
  float luck = fract(dot(position, vec3(7.31, 0.0, 5.17)));  // Its corners all have the same.
  // Skin, and hair in its shade.
  if (accent == 0) second = vec4(mix(vec3(1.0, 0.66, 0.45), vec3(0.5, 0.2, 0.08), luck * luck), 0.9);
  // Guests jump for joy, and gusts run through the leaves.
  float gust = sin(1.9 * clock + 0.11 * (position.x + position.z) + 2.0 * luck);
  place += stir * (accent == 0 ? 0.22 * max(0.0, sin((6.0 + 3.0 * luck) * clock + 40.0 * luck)) * up
                               : min(0.08, 0.012 + 0.06 / radius) * radius * gust * max(0.0, shape.y + 0.5) * right);
  const vec4 matt = vec4(0.0, 0.0, 0.0, 1.0);
  vec3 depths = vec3(0.34, 0.4, 0.52) * ambient;
  dark = vec4(finish(vec4(paint.rgb * mix(vec3(1.0), mix(glowShade, 0.8 * paint.rgb * paint.rgb, deepening), paint.a), paint.a), depths, matt, fog), shape.w);
  light = vec4(finish(paint, ambient + direct * vec3(1.25, 1.15, 0.9), matt, fog), sign(traits.w) * clamp(1.6 * dot(right, toSun), -1.0, 1.0));
  secondDark = finish(accent == 0 ? vec4(0.035, 0.008, 0.008, 1.0) : second, accent == 2 ? 0.7 * ambient : depths, matt, fog);
  secondLight = finish(second, ambient + direct, matt, fog);
  float kept = sqrt(nearShare(place, 0.0, vec2(1.0, 0.25)));
  dark.rgb = mix(setBack(dark.rgb), dark.rgb, paint.a);
  light.rgb = kept * mix(setBack(light.rgb), light.rgb, paint.a);
  secondLight *= kept;
  // The house lights are down, and the crowd close by is little more than its outline.
  vec3 gloom = traits.y == 127.0 && accent == 0 ? mix(vec3(0.42, 0.24, 0.6), vec3(1.05, 0.8, 0.85), smoothstep(7.0, 17.0, length(place))) : vec3(1.0);
  dark.rgb *= gloom;
  light.rgb *= gloom;
  secondLight *= gloom;
  if (firmness > 99.0) dark.a = 1.0 - clamp(7.0 / length(place), 0.02, 1.0);  // It does not blend. See lit.frag.
  place.y -= sinkAt(place);
#endif
  gl_Position = viewProjection * vec4(place + radius * (shape.x * right + shape.y * up), 1.0);
}
