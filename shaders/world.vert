#version 330 core
// Places, lights and fogs each vertex of the park, which a software renderer can afford. Positions
// are from the eye. With PER_PIXEL it gives both the sunlit and the shaded colour, and lit.frag
// chooses.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;   // Normal, and gloss.
layout(location = 2) in vec4 paint;   // Linear colour, and glow.
layout(location = 3) in vec4 traits;  // See Vertex.

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform vec3 underCar;
uniform float fullSunAt;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 sky;
uniform float night;
uniform vec3 eyeInGrain;  // Where the eye is, within the span after which every grain repeats.
uniform float dazzle;     // From 0 to 1, as the eye races over sunlit snow.
uniform bool bedded;       // The park's rock is.

#ifdef PER_PIXEL
uniform mat4 toNearMap;
uniform mat4 toFarMap;
centroid out vec4 inShade;  // And how squarely it faces the sun.
centroid out vec4 inLight;  // And how much of its grain shows.
out vec3 fromEye;
out vec3 onNearMap;
out vec3 onFarMap;
flat out vec4 across;  // These two take a place to its grain.
flat out vec4 along;
flat out vec3 grain;  // How far the sun lies along each of those, and its layer.
#else
out vec3 litColour;
#endif

#ifdef BANDED
out vec4 bands;  // Across them, along them, how strong they are, and how fine a crack is: negative if they are built.
#endif

#ifdef SHADED
uniform vec2 shadeOrigin;
uniform float perShadeSpan;
uniform float shadeRange;
out vec3 shadeLoss;  // The share of the lit colour that shade takes away.
flat out vec3 patchLoss;  // And that a dark patch of soil does.
out vec2 shadePlace;
#endif

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 gloomAt(vec3 place, float shine);
float sinkAt(vec3 place);
float pastClouds(vec3 place);
vec3 sunlightOn(vec3 paint, vec3 sunlight);
float nearShare(vec3 place, float sunless, vec2 least);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);
vec3 setBack(vec3 seen);

vec3 seenAs(vec4 tint, vec3 light, vec4 sheen, vec4 fog) { return setBack(finish(tint, light, sheen, fog)); }

void main() {
  vec3 place = position + origin;
  vec3 normal = shape.xyz;
  vec3 toEye = -normalize(place);
  vec4 fog = gloomAt(place, paint.a);
  vec3 offCar = place - underCar;
  // Grass, snow and ice turn blue as they are dimmed, and rock warm, or they would look dirty. What
  // shines is dimmed less.
  bool indoors = traits.y == 127.0;
  vec3 dimming = traits.x == 7.0 ? vec3(1.2, 0.75, 0.35) : indoors ? vec3(0.8, 1.05, 0.72) : bedded ? vec3(0.95, 1.0, 0.8) : vec3(1.25, 1.0, 0.45);
  float kept = nearShare(indoors && paint.a > 0.99 ? 1.9 * place : place, traits.y, vec2(0.76 + 0.24 * night * paint.a, 0.15));
  vec4 colour = vec4(paint.rgb * min(1.0, 0.4 + 0.3 * dot(offCar, offCar)) * pow(vec3(kept), dimming), paint.a);

  // Shade is lit by the sky, and by what the surface's own kind throws back into it.
  vec3 hue = paint.rgb / (max(paint.r, max(paint.g, paint.b)) + 1e-4);
  // That comes from the sunlit slopes across the way, and so gives shade a shape of its own.
  float thrown = (bedded ? 0.22 : 0.13) * (1.0 - dot(normal.xz, toSun.xz)) * step(traits.y, 126.0);
  vec3 ambient = mix(vec3(0.68, 0.75, 0.84), vec3(0.8), night) * mix(groundlight, skylight, 0.6 + 0.4 * normal.y) + thrown * hue * sunlight + lampsOn(place, normal);
  float sun = (1.0 - traits.y / 127.0) * (1.15 - 0.15 * night) * pastClouds(place);
  vec3 direct = sunlightOn(paint.rgb, sunlight);
  float facing = (dot(normal, toSun) + 0.03) / fullSunAt;

  // Sun and shade on snow that flies past would flash, so close by they run together.
  float even = 0.85 * dazzle * (1.0 - smoothstep(14.0, 40.0, length(place))) * step(traits.y, 126.0);

  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  float mirror = 0.3 * shape.w * grazing * grazing * grazing;
  float glint = max(0.0, dot(normal, normalize(toEye + toSun)));
  glint *= glint * glint;
  glint *= glint * glint;
  vec4 sheen = vec4(mirror * mix(fog.rgb, sky, 0.5) + sunlight * (0.3 * shape.w * sun * glint * glint), 1.0 - mirror);
  // No light could turn red rock or grass blue, so in shade the sky's colour lies over them.
  vec4 shaded = sheen + vec4((1.0 - night) * (1.0 - paint.a) * step(traits.y, 126.0) * kept * (0.6 + 0.4 * normal.y) * (bedded ? vec3(0.0, 0.008, 0.06) : vec3(0.0, 0.004, 0.025)), 0.0);

#ifdef PER_PIXEL
  inShade = vec4(seenAs(colour, ambient + 0.45 * even * sunlight, shaded, fog), facing);
  inLight = vec4(seenAs(colour, ambient + mix(1.1 * sun, 0.45, even) * direct, sheen, fog), (traits.x == 1.0 ? 0.095 : 0.24) * (1.0 - 1.3 * fog.a));
  fromEye = place;
  // Looking from a little off the surface keeps it from shadowing itself.
  onNearMap = (toNearMap * vec4(place + 0.07 * normal + 0.06 * toSun, 1.0)).xyz;
  onFarMap = (toFarMap * vec4(place + 0.33 * normal + 0.3 * toSun, 1.0)).xyz;

  // The pattern lies square to the nearest axis. On a roof it runs level.
  const float repeats[10] = float[](0.0, 2.0, 3.0, 20.0, 0.0, 4.0, 5.0, 5.0, 5.0, 3.0);
  float layer = bedded && traits.x == 2.0 ? 9.0 : traits.x;
  bool level = layer == 1.0 || abs(normal.y) > (layer == 6.0 || layer == 9.0 ? 0.97 : 0.78);
  vec3 right = level || abs(normal.z) > abs(normal.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
  vec3 up = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  across = repeats[int(layer)] / 48.0 * vec4(right, dot(right, eyeInGrain));
  along = repeats[int(layer)] / 48.0 * vec4(up, dot(up, eyeInGrain));
  grain = vec3(vec2(dot(right, toSun), dot(up, toSun)) / fullSunAt, layer);
#else
  float lit = sun * smoothstep(0.0, 1.0, facing);
  litColour = seenAs(colour, ambient + 1.1 * direct * mix(lit, 0.45, even), mix(shaded, sheen, min(1.0, lit)), fog);
#endif

#ifdef BANDED
  // Boards and courses on what is built, and beds in rock. Each repeats within the grain's span.
  vec3 at = place + eyeInGrain;
  float away = length(place);
  if (traits.x == 5.0 || traits.x == 6.0)
    bands.xyz = vec3(normal.y > 0.9 ? at.xz / 1.5 : vec2(at.y, 0.5 * (at.x + at.z)) / 0.75, (0.15 + 0.12 * night) * (1.0 - smoothstep(15.0, 90.0, away)));
  else
    bands.xyz = vec3(at.y / (bedded ? 1.5 : 3.0), (at.x + at.z) / 24.0, float(traits.x == 2.0) * (bedded ? 0.26 : 0.18) * (1.0 - smoothstep(70.0, 115.0, away)));
  // In the dark they must be bolder to show at all.
  if (traits.y == 127.0 && traits.x == 2.0) bands.xyz = vec3(at.y / 0.75, (at.x + at.z) / 6.0, 0.42);
  // Ice has slanting veins, which are pale where a rock's cracks are dark.
  if (traits.x == 7.0) bands.xyz = vec3((at.y + at.x - 0.5 * at.z) / 1.5, (at.z + at.x - at.y) / 6.0, -0.26 * (1.0 - smoothstep(40.0, 100.0, away)));
  bands.w = (traits.x == 2.0 || traits.x == 7.0 ? (bedded ? 1.0 : 2.0) : -0.8) / (0.03 + 0.0016 * away);
#endif
#ifdef SHADED
  float gone = smoothstep(0.6 * shadeRange, shadeRange, length(place.xz));
  shadeLoss = (1.0 - seenAs(colour, vec3(0.84, 0.92, 1.02) * ambient, shaded, fog) / litColour) * (1.0 - gone) * (1.0 - even);
  patchLoss = (bedded ? vec3(0.09, 0.12, 0.08) : vec3(0.13, 0.1, 0.035)) * (1.0 - gone) * (1.0 - 0.5 * even) * (1.0 - 1.5 * fog.a);
  shadePlace = shadeOrigin + (place.xz - toSun.xz * (place.y / toSun.y)) * perShadeSpan;
#endif

  place.y -= sinkAt(place);
  gl_Position = viewProjection * vec4(place, 1.0);
}
