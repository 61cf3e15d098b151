#version 330 core
// Ripples as a cartoonist draws them: pools of sky with firm edges, and a lace of light between.
in vec3 ownColour;  // See water.vert.
in vec3 mirrored;
in vec4 waves;
out vec4 colour;

uniform sampler2D ripples;
uniform vec2 swell;  // A point that goes round the unit circle, and so changes their shapes.

void main() {
  vec4 texel = texture(ripples, waves.xy) - 0.5;
  float height = dot(texel.xy, swell);
  float pool = clamp(30.0 * (height + 0.14 * waves.w) - 3.0, 0.0, 1.0);
  float lace = clamp(1.5 - 60.0 * abs(dot(texel.zw, swell.yx)), 0.0, 1.0) * clamp(-9.0 * height, 0.0, 1.0);
  vec3 seen = mix(ownColour, mirrored, mix(0.3, (0.7 - 0.4 * waves.w) * pool + 0.9 * height + 0.9 * lace, waves.z));
  colour = vec4(seen, 0.9);  // It is blurred a little. See lit.frag.
}
