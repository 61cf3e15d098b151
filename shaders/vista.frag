#version 330 core
in vec2 place;
out vec4 colour;

uniform sampler2D sheet;

void main() { colour = textureLod(sheet, place, 0.0); }
