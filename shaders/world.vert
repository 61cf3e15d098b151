#version 330 core
// Places and fogs each vertex. Positions are from the eye. It lights the vertex too, which a
// software renderer can afford, unless PER_PIXEL leaves that to lit.frag.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;  // And gloss.
layout(location = 2) in vec4 paint;   // Linear colour, and glow.

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform vec3 horizon;
uniform vec3 glare;
uniform float perViewRange;

#ifdef PER_PIXEL
centroid out vec3 fromEye;
centroid out vec4 surface;
centroid out vec4 tint;
centroid out vec4 haze;
#else
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform float encoding;  // The power that takes linear light to the target's colours.
out vec3 litColour;

vec3 finish(vec3 light, vec4 fog) {
  // Sunlit snow is brighter than white, and would lose its shape without this shoulder.
  vec3 lit = paint.rgb * light;
  vec3 over = max(lit - 0.75, 0.0);
  vec3 colour = mix(lit - over * over / (over + 0.25), paint.rgb, paint.a);
  return pow(mix(colour, fog.rgb, fog.a) + 1e-6, vec3(encoding));
}
#endif

#ifdef SHADED
uniform vec2 shadeOrigin;
uniform float perShadeSpan;
uniform float shadeRange;
flat out vec3 shadeLoss;  // The share of the lit colour that shade takes away.
out vec2 shadePlace;
#endif

void main() {
  vec3 place = position + origin;
  float range = length(place.xz);
  float away = range * perViewRange;
  float facing = 0.5 + 0.5 * dot(place.xz, normalize(toSun.xz)) / (range + 1e-3);
  facing *= facing * facing;
  vec4 fog = vec4(mix(horizon, glare, facing * facing), min(1.0, away * away * (0.3 + 0.7 * away)));

#ifdef PER_PIXEL
  fromEye = place;
  surface = normal;
  tint = paint;
  haze = fog;
#else
  vec3 ambient = mix(groundlight, skylight, 0.5 + 0.5 * normal.y);
  vec3 direct = sunlight * max(0.0, dot(normal.xyz, toSun));
  litColour = finish(ambient + direct, fog);
#endif
#ifdef SHADED
  shadeLoss = 1.0 - finish(ambient + direct * smoothstep(0.6 * shadeRange, shadeRange, range), fog) / litColour;
  shadePlace = shadeOrigin + (place.xz - toSun.xz * (place.y / toSun.y)) * perShadeSpan;
#endif

  // The far land curves down behind the horizon, so its edge never shows. See horizon.cpp.
  float sink = max(0.0, away - 0.7);
  place.y -= 800.0 * sink * sink;
  gl_Position = viewProjection * vec4(place, 1.0);
}
