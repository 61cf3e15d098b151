#version 330 core
// The line round the cast, in a deep shade of what it goes round. See traceOutline.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;
layout(location = 2) in vec4 paint;

uniform mat4 viewProjection;
uniform vec3 origin;

out vec2 toEdges;   // Pixels.
flat out vec4 ink;  // And its opacity.

// From air.vert.
vec4 fogAt(vec3 place);
float sinkAt(vec3 place);

void main() {
  vec3 place = position + origin;
  vec4 fog = fogAt(place);
  toEdges = shape.xy * (127.0 / 8.0);
  ink = vec4(mix(sqrt(paint.rgb) * vec3(0.26, 0.15, 0.2) + vec3(0.04, 0.02, 0.08), sqrt(fog.rgb), fog.a), shape.w);
  place.y -= sinkAt(place);
  gl_Position = viewProjection * vec4(place, 1.0);
}
