#version 330 core
in vec3 kept;
out vec4 colour;

void main() { colour = vec4(kept, 1.0); }
