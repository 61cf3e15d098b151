#version 330 core
in vec3 litColour;
out vec4 colour;

#ifdef SHADED
uniform sampler2D shade;
in vec3 shadedColour;
in vec2 shadePlace;
#endif

void main() {
#ifdef SHADED
  colour = vec4(mix(litColour, shadedColour, texture(shade, shadePlace).r), 1.0);
#else
  colour = vec4(litColour, 1.0);
#endif
}
