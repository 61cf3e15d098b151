#version 330 core
// All that is soft, at half the size: the glow, and the sides of the picture smeared away from the
// point that the cart is heading for. Alpha is the share of the sharp picture that is left.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D glow;
uniform float bloom;
uniform float rush;

void main() {
  const vec2 heading = vec2(0.5, 0.56);
  // Hazards come down the middle, from top to bottom, so only the sides blur.
  float side = smoothstep(0.25, 0.5, abs(place.x - 0.5));
  float share = smoothstep(0.0, 0.3, rush * side);
  vec2 size = vec2(textureSize(source, 0));
  vec3 light = vec3(0.0);
  for (int i = 0; i < TAPS; ++i) {
    vec2 at = mix(place, heading, 0.036 * rush * side * float(i) / float(TAPS));
    light += texelFetch(source, ivec2(at * size) - i % 2, 0).rgb;
  }
  colour = vec4(light * (share / float(TAPS)) + bloom * textureLod(glow, place, 0.0).rgb, 1.0 - share);
}
