#version 330 core
// Places and fogs each vertex. Positions are from the eye. It lights the vertex too, which a
// software renderer can afford, unless PER_PIXEL leaves the sun and sky to lit.frag.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;   // Normal, or a tube's direction; and gloss.
layout(location = 2) in vec4 paint;   // Linear colour, and glow.
layout(location = 3) in vec4 traits;  // See Vertex.
#ifdef PLACED
layout(location = 4) in mat3x4 placement;
layout(location = 7) in vec4 livery;
#endif

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform float leastGlow;
uniform float rimLight;
uniform vec3 toKeyLight;  // Of the car. It stands beside the camera.
uniform vec3 underCar;
uniform vec3 carUp;
uniform vec3 underglow;

#ifdef PER_PIXEL
centroid out vec3 fromEye;
centroid out vec4 surface;
centroid out vec4 tint;
centroid out vec4 haze;
centroid out vec4 lamplight;  // And the share of the sun that can reach it.
uniform bool bedded;  // The park's rock is.
flat out vec4 grain;  // Its layer, its repeats in a span, and whether it has ledges, or is chrome.
#else
uniform float fullSunAt;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 sky;
out vec3 litColour;
#ifdef BANDED
uniform vec3 eyeInGrain;
uniform float clock;
uniform bool bedded;
out vec3 bands;  // Across them, along them, and how strong they are. See baked.frag.
#endif
#endif

#ifdef SHADED
uniform vec2 shadeOrigin;
uniform float perShadeSpan;
uniform float shadeRange;
flat out vec3 shadeLoss;  // The share of the lit colour that shade takes away.
out vec2 shadePlace;
#endif

#ifdef TUBES
uniform float overMirror;  // The height of the eye over the water, or 0 for the tube itself.
uniform float pixel;  // Metres across one, a metre ahead.
// Across the ribbon from -1 to 1; the same share of a pixel; opacity; and where the glint lies.
out vec4 ribbon;
#ifdef PER_PIXEL
centroid out vec3 sideways;
#endif
#endif

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 fogAt(vec3 place);
float sinkAt(vec3 place);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);

void main() {
#ifdef PLACED
  vec3 place = vec4(position, 1.0) * placement + origin;
  vec3 normal = normalize(vec4(shape.xyz, 0.0) * placement + 1e-6);
  vec4 colour = mix(paint, vec4(paint.rgb * livery.rgb, max(paint.a, livery.a)), traits.z);
  colour.a = max(colour.a, leastGlow);
#else
  vec3 place = position + origin;
  vec3 normal = shape.xyz;
  vec4 colour = paint;
#endif
#ifdef TUBES
  if (overMirror > 0.0) {
    place.y = -2.0 * overMirror - place.y;
    normal.y = -normal.y;
  }
#endif
  vec3 toEye = -normalize(place);

#ifdef TUBES
  // The ribbon faces the eye. One thinner than a pixel keeps that width, and fades instead.
  vec3 across = normalize(cross(normal, toEye) + 1e-6);
  normal = cross(across, normal);
  float radius = 0.005 * abs(traits.w);
  float blur = pixel * (viewProjection * vec4(place, 1.0)).w;
  float reach = max(radius, 0.5 * blur) + 0.5 * max(blur, 0.0);
  place += sign(traits.w) * reach * across + 0.7 * radius * normal;
  vec3 bright = normalize(toSun + vec3(0.0, 1.0, 0.0));
  float glintAt = dot(across, bright) / length(vec2(dot(across, bright), 1.0 + dot(normal, bright)));
  ribbon = vec4(sign(traits.w), blur / reach, 2.0 * radius / max(2.0 * radius, blur), 0.8 * glintAt * step(colour.a, 0.99));
#ifdef PER_PIXEL
  sideways = across;
#else
  normal = 0.6 * normal + 0.8 * sign(traits.w) * across;
#endif
#endif

  vec4 fog = fogAt(place);
  vec3 offCar = place - underCar;
  colour.rgb *= min(1.0, 0.4 + 0.3 * dot(offCar, offCar));
  // Indoors, what is close flies past too fast for the eye, and would flash if it were bright.
  if (traits.y == 127.0) colour.rgb *= mix(0.22, 1.0, smoothstep(6.0, 26.0, length(place)));
  vec3 lamps = lampsOn(place, normal);
  float sun = 1.0 - traits.y / 127.0;
#ifdef PLACED
  float edge = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  float key = dot(normal, toKeyLight);
  // Paint and skin deepen in colour as they turn from that light.
  vec3 hue = colour.rgb / (max(colour.r, max(colour.g, colour.b)) + 1e-4);
  colour.rgb *= mix(vec3(1.0), 0.8 * hue, 0.6 * rimLight * (1.0 - colour.a) * (1.0 - smoothstep(0.0, 0.95, key)));
  lamps *= 1.0 - 0.75 * rimLight;  // Or they would flatten the car.
  // The ground, or the rails if they are lit, throw their colour up at it.
  float beneath = 1.0 - smoothstep(-0.7, 0.3, dot(normal, carUp));
  colour.rgb = mix(colour.rgb, underglow, 0.3 * rimLight * beneath * edge * edge);
  lamps += rimLight * beneath * underglow;
  lamps += rimLight * (edge * edge * edge * (0.7 + 0.6 * normal.y) * vec3(0.8, 0.9, 1.0) +
                       smoothstep(-0.1, 0.9, key) * vec3(0.62, 0.52, 0.4));
  sun *= 1.0 - 0.4 * rimLight;
#endif

#ifdef PER_PIXEL
  fromEye = place;
  surface = vec4(normal, shape.w);
  tint = colour;
  haze = fog;
  lamplight = vec4(lamps, sun);
  const float repeats[10] = float[](0.0, 2.0, 3.0, 20.0, 7.0, 4.0, 5.0, 0.0, 3.0, 2.0);
  float layer = shape.w < -0.5 ? 9.0 : (bedded && traits.x == 2.0 ? 8.0 : traits.x);
  grain = vec4(layer, repeats[int(layer)], traits.x == 2.0 && !bedded && traits.y < 127.0, traits.x == 7.0);
#else
  vec3 ambient = 0.82 * mix(groundlight, skylight, 0.5 + 0.5 * normal.y) + lamps;
  vec3 direct = 1.1 * sunlight * (sun * smoothstep(-0.08, mix(fullSunAt, 0.95, rimLight), dot(normal, toSun)));
#ifdef TUBES
  vec4 sheen = vec4(0.0, 0.0, 0.0, 1.0);
  ribbon.w += 9.0 * step(shape.w, 0.5);  // A matt tube's glint lies off it.
#else
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  float mirror = (shape.w < -0.5 ? 0.5 : 0.3 * shape.w) * grazing * grazing * grazing;
#ifdef PLACED
  float glint = max(0.0, dot(normal, normalize(toEye + mix(toSun, toKeyLight, rimLight))));
  glint *= glint;
#else
  float glint = max(0.0, dot(normal, normalize(toEye + toSun)));
#endif
  glint *= glint * glint;
  glint *= glint * glint;
  vec4 sheen = vec4(mirror * mix(fog.rgb, sky, 0.5) + sunlight * (0.3 * abs(shape.w) * sun * glint * glint), 1.0 - mirror);
#endif
  litColour = finish(colour, ambient + direct, sheen, fog);
#ifdef BANDED
  // Swell on water, boards and courses on what is built, and beds in rock. Each repeats within the
  // grain's span.
  vec3 at = place + eyeInGrain;
  float away = length(place);
  if (shape.w < -0.5) {
    vec2 drift = sin(at.zx * 0.2618 + 0.6 * clock);
    bands = vec3(at.x / 2.0 + at.z / 3.0 + 1.3 * drift.x + 0.4 * clock, at.z / 24.0 - at.x / 48.0 + 0.4 * drift.y, -0.09 * (1.0 - smoothstep(15.0, 70.0, away)));
  } else if (traits.x == 5.0 || traits.x == 6.0) {
    bands = vec3(vec2(normal.y > 0.62 ? at.x : at.y, 0.0) / 0.75, 0.16 * (1.0 - smoothstep(15.0, 90.0, away)));
  } else {
    float bare = traits.x == 2.0 ? 1.0 : float(bedded && traits.x == 1.0) * (1.0 - smoothstep(0.8, 0.96, normal.y));
    bands = vec3(at.y / (bedded ? 1.5 : 3.0), (at.x + at.z) / 24.0, bare * (bedded ? 0.36 : 0.16) * (1.0 - smoothstep(70.0, 115.0, away)));
  }
#endif
#endif
#ifdef SHADED
  float gone = smoothstep(0.6 * shadeRange, shadeRange, length(place.xz));
  shadeLoss = (1.0 - finish(colour, 0.85 * ambient, sheen, fog) / litColour) * (1.0 - gone);
  shadePlace = shadeOrigin + (place.xz - toSun.xz * (place.y / toSun.y)) * perShadeSpan;
#endif

  place.y -= sinkAt(place);
#ifdef TUBES
  // A reflection is brought along its line of sight to the surface, so that the land hides it.
  if (overMirror > 0.0) {
    place *= 0.995 * overMirror / max(-place.y, overMirror);
    ribbon.yz = vec2(1.0, ribbon.z * (0.2 + 0.35 * colour.a));
  }
#endif
  gl_Position = viewProjection * vec4(place, 1.0);
}
