#version 330 core
// From linear light to the window. Below the knee a theme's colours come through as they are.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D soft;  // From rush.frag.

void main() {
  const float knee = 0.8;
  vec2 off = place - 0.5;
  vec4 blurred = textureLod(soft, place, 0.0);
  vec3 light = blurred.a * texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb + blurred.rgb;
  light *= 1.1 - 0.5 * dot(off, off);

  // Rolling off by the brightest channel keeps a lamp's hue; by each channel, it keeps snow white.
  float peak = max(light.r, max(light.g, light.b)) + 1e-5;
  vec4 both = vec4(light, peak);
  vec4 over = max(both - knee, 0.0);
  both -= over * over / (over + 1.0 - knee);
  light = mix(light * (both.a / peak), both.rgb, mix(0.9, 0.25, clamp(peak - 1.4, 0.0, 1.0)));
  vec3 seen = sqrt(light);
  seen = mix(seen, sqrt(seen), 0.14);  // Within 1% of a power of 1 / 2.2, and cheaper.

  // The grade: more contrast, with cool shade and warm light.
  seen = mix(seen, seen * seen * (3.0 - 2.0 * seen), 0.25);
  float tone = dot(seen, vec3(0.3, 0.55, 0.15));
  seen += vec3(0.07, 0.01, -0.09) * ((tone - 0.45) * (1.0 - tone * tone));

  // Half a step of noise hides the bands in the sky.
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  colour = vec4(seen + grain / 255.0, tone);
}
