#version 330 core
in vec2 toEdges;  // See outline.vert.
flat in vec4 ink;
out vec4 colour;

void main() { colour = vec4(ink.rgb, ink.a * clamp(min(toEdges.x, toEdges.y), 0.0, 1.0)); }
