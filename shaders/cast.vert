#version 330 core
// The car, the rider and the objects. For cast.frag this works out the two tones of a cartoon. With
// PER_PIXEL it leaves all the light to modelled.frag, and draws the line round them too.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;   // Normal, and gloss.
layout(location = 2) in vec4 paint;   // Linear colour, and glow.
layout(location = 3) in vec4 traits;  // See Vertex.
layout(location = 4) in mat3x4 placement;
layout(location = 7) in vec4 livery;

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toKeyLight;
uniform vec3 keyLight;
uniform vec3 fillLight;
uniform vec3 carUp;
uniform vec3 railLight;
uniform vec3 dusk;  // What the hour leaves of each colour.
uniform float against;  // From 0 to 1, as a low sun comes to lie ahead.

uniform float inkRange;
uniform float inkWeight;
uniform float zoom;  // See zoomOf.
uniform float ownLight;  // The share of its glow that is kept by all but a lamp.
uniform float fleeting;  // 1 for what flies past the lens, and is dimmed there under reduced motion.
uniform float calm;      // See air.vert.
uniform float ink;  // 1 for the line, which is the model's back, swollen. Else 0.

invariant gl_Position;  // Glass and paint are two programs, whose depths must be equal.
centroid out vec3 fromEye;
centroid out vec4 surface;  // Normal, and gloss: 2 for chrome.
#ifdef PER_PIXEL
centroid out vec4 tint;   // As `paint`. For the line it is the colour that is seen.
centroid out vec3 lamps;
centroid out vec4 fog;
#else
centroid out vec3 inShade;
centroid out vec4 inLight;  // And how much of its rim shines.
#endif

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 fogAt(vec3 place);
float sinkAt(vec3 place);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);

void main() {
  vec3 place = vec4(position, 1.0) * placement + origin;
  vec3 normal = normalize(vec4(shape.xyz, 0.0) * placement + 1e-6);
  vec4 colour = mix(paint, vec4(paint.rgb * livery.rgb, max(paint.a, livery.a)), traits.z);
  float range = length(place);
  colour.rgb *= 1.0 - 0.8 * fleeting * calm * (1.0 - smoothstep(3.0, 6.0, range));
  // Lamps keep their colour, a hazard keeps most of its own, and a face is lit by the dash.
  vec3 hour = dusk * mix(vec3(1.0), vec3(0.77, 0.54, 0.58), against * (1.0 - 0.7 * fleeting));
  colour.rgb *= mix(hour, vec3(1.0), colour.a > 0.85 ? 1.0 : 0.45 * smoothstep(0.25, 0.45, colour.a) * step(colour.b, 0.6 * colour.r));
  // Paint and skin deepen in colour in the shade.
  vec3 hue = colour.rgb / (max(colour.r, max(colour.g, colour.b)) + 1e-4);
  const vec4 matt = vec4(0.0, 0.0, 0.0, 1.0);
  fromEye = place;
  surface = vec4(normal, traits.x == 4.0 ? 2.0 : shape.w);

#ifdef PER_PIXEL
  fog = fogAt(place);
  lamps = (0.4 - 0.25 * fleeting) * lampsOn(place, normal);
  // Faces keep most of their glow, and paint gives it up.
  colour.a *= colour.a < 0.6 ? mix(ownLight * ownLight, sqrt(ownLight), smoothstep(0.25, 0.45, colour.a)) : 1.0;
  tint = mix(colour, vec4(finish(vec4(colour.rgb, 0.0), 0.1 * hue + 0.02, vec4(0.0, 0.0, 0.004, 1.0), fog), 0.0), ink);
  // The line is set back, so that it shows round a whole shape and not round each stud. Far off it
  // thins to nothing, and what shines has none.
  float width = ink * 0.6 * inkWeight * min(0.0042 * range, 0.013 + 0.0012 * range / zoom) * (1.0 - smoothstep(0.7 * inkRange, inkRange, range));
  place += paint.a > 0.99 ? ink * place : width * (normal + 3.0 * place / range);
  surface.w *= 1.0 - ink;
#else
  colour.a *= colour.a < 0.6 ? ownLight : 1.0;
  vec4 fog = fogAt(place);
  vec3 lamps = 0.25 * lampsOn(place, normal);
  vec3 shade = finish(colour, fillLight * (0.55 + 0.9 * hue * hue) + lamps, matt, fog);
  vec3 light = finish(colour, keyLight * (0.86 + 0.3 * dot(normal, toKeyLight)) + lamps, matt, fog);
  // Lit rails shine up at it, on whatever colour it has.
  vec3 uplight = railLight * (smoothstep(0.05, 0.9, -dot(normal, carUp)) * (1.0 - colour.a));
  inShade = shade + uplight * (1.0 - shade);
  light += uplight * (1.0 - light);
  inLight = vec4(light, (1.0 - colour.a) * (1.0 - fog.a) * min(1.0, 0.2 + dot(light, light)));
#endif

  place.y -= sinkAt(place);
  gl_Position = viewProjection * vec4(place, 1.0);
}
