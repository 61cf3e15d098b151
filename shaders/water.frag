#version 330 core
// Water as a painter draws it. A wave's near face shows the water's own colour and its far face the
// sky's, in a few flat tones, with a glint on the steepest. Lines of foam lap towards the shore.
in vec4 ownColour;  // See water.vert.
in vec3 mirrored;
in vec4 waves;
in vec2 outwards;
out vec4 colour;

uniform sampler2D ripples;  // See paintRipples.
uniform vec2 swell;  // A point that goes round the unit circle, and so moves the waves.
uniform float lapping;  // It rises by 1 as each line of foam comes in.
uniform float foamTone;

void main() {
  vec4 texel = texture(ripples, waves.xy) - 0.5;
  vec2 slope = swell.x * texel.xy + swell.y * texel.zw;
  float tilt = dot(slope, outwards) * waves.z;
  vec3 tones = clamp((tilt + vec3(0.09, -0.05, 0.16 * waves.w - 0.21)) * vec3(14.0, 22.0, 50.0) + 0.5, 0.0, 1.0);
  vec3 seen = mix(ownColour.rgb, mirrored, dot(tones.xy, vec2(0.42, 0.4)) + 0.9 * tilt - 0.12);
  float depth = ownColour.a + 0.15 * slope.x;
  float foam = clamp(12.0 * (0.5 - 0.75 * depth - abs(2.0 * fract(3.0 * depth + lapping) - 1.0)), 0.0, 1.0);
  seen += tones.z * waves.z * (0.25 + 0.75 * waves.w) * mirrored * (1.3 - seen);
  colour = vec4(seen + foamTone * foam * (1.0 - seen), 0.9);  // It is blurred a little. See lit.frag.
}
