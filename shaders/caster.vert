#version 330 core

layout(location = 0) in vec3 position;

uniform mat4 viewProjection;
uniform vec3 origin;

void main() { gl_Position = viewProjection * vec4(position + origin, 1.0); }
