#version 330 core
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec2 shift;  // Half a texel blends four into one.

void main() { colour = textureLod(source, place + shift, 0.0); }
