#version 330 core
// Lights and fogs each vertex, which a software renderer can afford. Positions are from the eye.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;  // Linear colour, and glow.

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 fogColour;
uniform float perViewRange;

out vec3 litColour;

#ifdef SHADED
uniform vec2 shadeOrigin;
uniform float perShadeSpan;
uniform float shadeRange;
out vec3 shadedColour;
out vec2 shadePlace;
#endif

vec3 finish(vec3 light, float fog) {
  vec3 colour = paint.rgb * mix(light, vec3(1.0), paint.a);
  return pow(mix(colour, fogColour, fog) + 1e-6, vec3(1.0 / 2.2));
}

void main() {
  vec3 place = position + origin;
  float range = length(place.xz);
  float away = range * perViewRange;
  float fog = min(1.0, away * away * (0.75 + 0.25 * away));
  vec3 ambient = mix(groundlight, skylight, 0.5 + 0.5 * normal.y);
  vec3 direct = sunlight * max(0.0, dot(normal.xyz, toSun));
  litColour = finish(ambient + direct, fog);

#ifdef SHADED
  shadedColour = finish(ambient + direct * smoothstep(0.6 * shadeRange, shadeRange, range), fog);
  shadePlace = shadeOrigin + (place.xz - toSun.xz * (place.y / toSun.y)) * perShadeSpan;
#endif

  // The far land curves down behind the horizon, so its edge never shows.
  float sink = max(0.0, away - 0.7);
  place.y -= 700.0 * sink * sink;
  gl_Position = viewProjection * vec4(place, 1.0);
}
