#version 330 core
// Swells a line into a ribbon that faces the eye, which tube.frag paints to look round.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;   // Its direction, and gloss: -1 for a trail of light.
layout(location = 2) in vec4 paint;   // Linear colour, and glow.
layout(location = 3) in vec4 traits;  // See Vertex.

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 underCar;
uniform float haloes;      // 1 to draw the haloes of what shines, and nothing else.
uniform float overMirror;  // The height of the eye over the water, or 0 for the tube itself.
uniform vec3 travel;       // The way that the car is going, or 0 for tubes that must never fade.
uniform float zoom;        // See zoomOf.
uniform float calm;        // See air.vert.
uniform float night;
uniform vec3 toDisc;  // See air.vert.
uniform float sundown;
uniform float dazzle;  // See world.vert.
uniform float pixel;       // Metres across one, a metre ahead.

out vec3 litColour;
// Across the ribbon from -1 to 1; pixels from its middle to its edge; opacity; and where the glint lies.
out vec4 ribbon;
flat out vec3 style;  // How much it glints; whether it has shade and a line; and whether a halo.
#ifdef SHADOWED
uniform mat4 toNearMap;
out vec3 onMap;
#endif

// From air.vert.
vec3 lampsOn(vec3 place, vec3 normal);
vec4 fogAt(vec3 place);
vec4 gloomAt(vec3 place, float shine);
float sinkAt(vec3 place);
float nearShare(vec3 place, float sunless, vec2 least);
vec3 finish(vec4 tint, vec3 light, vec4 sheen, vec4 fog);

void main() {
  vec3 place = position + origin;
  vec3 along = shape.xyz;
  if (overMirror > 0.0) {
    place.y = -2.0 * overMirror - place.y;
    along.y = -along.y;
  }
  vec3 across = normalize(cross(along, -normalize(place)) + 1e-6);
  vec3 normal = cross(across, along);

  // One thinner than a pixel keeps that width, and fades instead.
  float unlit = step(paint.a, 0.99);
  float radius = 0.005 * abs(traits.w);
  // Rails and spines swell with distance, or the track ahead would be a tangle of wires.
  radius += step(0.6, shape.w) * min(clamp(0.03 * (length(place) / zoom - 9.0), 0.0, 1.3) * min(radius, 0.14), 0.1 + 0.6 * radius);
  float halo = max(haloes, step(shape.w, -0.5));
  float blur = max(1e-5, pixel * (viewProjection * vec4(place, 1.0)).w);
  float reach = max(radius, 0.5 * blur) * (1.0 + 1.2 * halo) + 0.5 * blur;
  place += (1.0 - haloes * unlit) * sign(traits.w) * reach * across + (0.7 - haloes) * radius * normal;
  vec3 bright = normalize(toSun + vec3(0.0, 1.0, 0.0));
  float glintAt = dot(across, bright) / length(vec2(dot(across, bright), 1.0 + dot(normal, bright)));
  ribbon = vec4(sign(traits.w), reach / blur, 2.0 * radius / max(2.0 * radius, blur), 0.62 * glintAt * unlit);
  ribbon.z *= 1.0 - haloes * smoothstep(14.0, 26.0, length(place));
  // A bright hoop would flash as it swept past the lens. Under reduced motion ties and posts fade too.
  float crosses = max(1.0 - unlit, 0.66 * calm) * smoothstep(0.8, 0.95, length(cross(along, travel)));
  ribbon.z *= 1.0 - crosses * (1.0 - smoothstep(5.5, 10.5, length(place)));
  style = vec3(max(0.15, shape.w * abs(shape.w)), unlit, halo);

  vec3 offCar = place - underCar;
  vec4 colour = vec4(paint.rgb * min(1.0, 0.3 + 0.35 * dot(offCar, offCar)) * nearShare(place, traits.y, vec2(1.0, 0.3)), paint.a);
  // That of its brighter side.
  normal = normalize(normal + glintAt * across);
  vec3 light = 0.82 * mix(groundlight, skylight, 0.5 + 0.5 * normal.y) + lampsOn(place, normal) +
               sunlight * ((1.0 - traits.y / 127.0) * smoothstep(-0.5, 0.7, dot(normal, toSun)));
  light = mix(light, vec3(dot(light, vec3(0.4, 0.4, 0.2))), 0.5);  // Or a blue sky would turn yellow rails green.
  light *= mix(vec3(1.0), vec3(0.62, 0.72, 1.0), night);
  // A low sun warms them, and against it they are in their own shade. Over snow that would flash.
  float against = smoothstep(0.0, 0.9, dot(normalize(place), toDisc));
  light *= mix(vec3(1.0), mix(vec3(1.0, 0.8, 0.7), vec3(0.7, 0.42, 0.42), against), sundown * (1.0 - dazzle));
  light *= 1.0 + 0.2 * dazzle;  // The snow lights them too.
  // Rails, which are polished, stay out of the gloom.
  vec4 fog = shape.w > 0.99 ? fogAt(place) * vec4(1.0, 1.0, 1.0, 0.3 + 0.7 * unlit) : gloomAt(place, 0.0);
  litColour = finish(colour, 0.95 * light, vec4(0.0, 0.0, 0.0, 1.0), fog);
#ifdef SHADOWED
  // From well off it, or the next tube would speckle it.
  onMap = (toNearMap * vec4(place + 0.35 * toSun, 1.0)).xyz;
#endif

  place.y -= sinkAt(place);
  // A reflection is brought along its line of sight to the surface, so that the land hides it.
  if (overMirror > 0.0) {
    place *= 0.995 * overMirror / max(-place.y, overMirror);
    ribbon.yz = vec2(1.0, ribbon.z * (0.2 + 0.35 * paint.a) * (1.0 - 0.85 * halo));
  }
  gl_Position = viewProjection * vec4(place, 1.0);
}
