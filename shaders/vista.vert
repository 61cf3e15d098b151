#version 330 core
// The ring on which the vista hangs. From high up it sinks, and its plain stretches down to meet
// the edge of the park's land.
layout(location = 0) in vec3 position;  // Turns round the horizon, and slope from the eye.

uniform mat4 viewProjection;
uniform vec2 slopes;  // Of the painting's lowest and highest rows.
uniform float drop;
uniform float stretch;
out vec2 place;

void main() {
  place = vec2(position.x, (position.y - slopes.x) / (slopes.y - slopes.x));
  float bearing = 6.2831853 * fract(position.x);
  float slope = position.y * (position.y < 0.0 ? stretch : 1.0) - drop;
  gl_Position = viewProjection * vec4(cos(bearing), slope, sin(bearing), 0.0);
  gl_Position.z = 0.999999 * gl_Position.w;  // Behind everything.
}
