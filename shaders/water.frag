#version 330 core
// Water as a cartoonist draws it: ribbons of light that come and go with the swell, and lines of
// foam that lap towards the shore.
in vec4 ownColour;  // See water.vert.
in vec3 mirrored;
in vec4 waves;
out vec4 colour;

uniform sampler2D ripples;
uniform vec2 swell;  // A point that goes round the unit circle, and so changes their shapes.
uniform float lapping;  // It rises by 1 as each line of foam comes in.
uniform float foamTone;

void main() {
  vec4 texel = texture(ripples, waves.xy);
  float height = dot(texel.xy - 0.5, swell);
  float lace = clamp(14.0 * (0.03 + 0.75 * height + 0.2 * waves.w - texel.z), 0.0, 1.0);
  float light = 0.3 + 0.9 * height + 0.7 * (texel.w - 0.5) * texel.z + 1.15 * lace;
  vec3 seen = mix(ownColour.rgb, mirrored, mix(0.3, light, waves.z));
  float depth = ownColour.a + 0.25 * height;
  float foam = clamp(12.0 * (0.5 - 0.75 * depth - abs(2.0 * fract(3.0 * depth + lapping) - 1.0)), 0.0, 1.0);
  colour = vec4(seen + foamTone * foam * (1.0 - seen), 0.9);  // It is blurred a little. See lit.frag.
}
