#version 330 core
in vec2 place;
out vec4 colour;

uniform sampler2D sheet;
uniform float night;

void main() {
  colour = textureLod(sheet, place, 0.0);
  colour.rgb *= 1.0 - (colour.a - colour.rgb) * ((1.0 - night) * vec3(0.28, 0.22, 0.1));  // As setBack in air.vert.
}
