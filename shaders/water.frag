#version 330 core
// Water as a painter draws it. A wave's near face shows the water's own colour and its far face the
// sky's, in a few flat tones, with a glint on the steepest. Lines of foam lap towards the shore.
in vec4 ownColour;  // See water.vert.
in vec3 mirrored;
in vec4 waves;
in vec2 outwards;
out vec4 colour;

uniform float lapping;  // It rises by 1 as each line of foam comes in.
uniform float foamTone;

uniform float swell;  // From 0 to 1, over and over.

// Its counts of crests are in halves, so that it wraps as the grain does.
float wave(vec2 crests, float shift) {
  float phase = fract(dot(waves.xy, crests) + shift) - 0.5;
  return phase * (1.0 - 2.0 * abs(phase));  // Near enough an eighth of a sine.
}

// A filtered texture would cost a software renderer more than these few waves, of which the long
// ones bend the short.
vec2 slopeHere() {
  float bend = wave(vec2(0.5, 1.0), 0.0) + wave(vec2(-1.5, 0.5), 0.3);
  float a = wave(vec2(4.0, 1.0), swell + 4.0 * bend);
  float b = wave(vec2(-2.0, 5.0), swell - 3.0 * bend);
  float c = wave(vec2(7.0, -6.0), swell + 2.2 * b);
  float d = wave(vec2(5.0, 11.0), 2.6 * a - swell);
  float e = wave(vec2(-17.0, 3.0), swell + 3.0 * (a - b));
  vec2 slope = vec2(0.8 * a + 0.6 * c - 0.6 * e + 0.3 * d, 0.9 * b - 0.5 * c + 0.7 * d);
#ifdef FINE
  slope += vec2(0.45, -0.35) * wave(vec2(19.0, -14.0), 2.0 * swell + 3.0 * (d + a)) + vec2(0.1, 0.45) * wave(vec2(3.0, 23.0), swell + 3.0 * (c + e));
  slope *= 0.9 * (1.0 - smoothstep(0.015, 0.08, length(fwidth(waves.xy))));  // Or far off they would shimmer.
#endif
  return slope;
}

void main() {
  vec2 slope = slopeHere();
  float tilt = dot(slope, outwards) * waves.z;
  vec3 tones = clamp((tilt + vec3(0.09, -0.05, 0.16 * waves.w - 0.21)) * vec3(14.0, 22.0, 50.0) + 0.5, 0.0, 1.0);
  vec3 seen = mix(ownColour.rgb, mirrored, dot(tones.xy, vec2(0.42, 0.4)) + 0.9 * tilt - 0.12);
  float depth = ownColour.a + 0.15 * slope.x;
  float foam = clamp(12.0 * (0.5 - 0.75 * depth - abs(2.0 * fract(3.0 * depth + lapping) - 1.0)), 0.0, 1.0);
  seen += tones.z * waves.z * (0.25 + 0.75 * waves.w) * mirrored * (1.3 - seen);
  colour = vec4(seen + foamTone * foam * (1.0 - seen), 0.9);  // It is blurred a little. See lit.frag.
}
