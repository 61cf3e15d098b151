#version 330 core
centroid in vec2 onSheet;
out vec4 colour;

uniform sampler2D sheet;  // See paintSprites.
uniform float thinnest;   // The least cover that is drawn.

uniform float firmness;  // Of its edges.

#ifndef CASTER
flat in vec4 dark;  // See sprite.vert.
flat in vec4 light;
flat in vec3 secondDark;
flat in vec3 secondLight;
#endif

void main() {
  vec4 texel = texture(sheet, onSheet);
#ifdef CASTER
  if (texel.a < 0.5) discard;
  colour = vec4(1.0);
#else
  if (texel.a <= thinnest) discard;
  vec3 own = texel.rgb / texel.a;
  float lit = clamp(own.r + 0.62 * light.a * (own.g - 0.5), 0.0, 1.0);
  colour = vec4(mix(mix(dark.rgb, secondDark, own.b), mix(light.rgb, secondLight, own.b), lit),
                dark.a * min(1.0, (texel.a - thinnest) * firmness));
#endif
}
