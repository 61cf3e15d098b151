#version 330 core
// Smears the picture away from the point that the cart is heading for.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform float smear;

void main() {
  const vec2 heading = vec2(0.5, 0.56);
  vec3 light = vec3(0.0);
  for (int i = 0; i < 5; ++i) light += textureLod(source, mix(place, heading, 0.25 * smear * float(i)), 0.0).rgb;
  colour = vec4(0.2 * light, 1.0);
}
