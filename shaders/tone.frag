#version 330 core
// From linear light to the window. Below the knee a theme's colours come through as they are.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D glow;
uniform float bloom;

void main() {
  const float knee = 0.8;
  vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb + bloom * texture(glow, place).rgb;
  vec2 off = place - 0.5;
  light *= 1.1 - 0.42 * dot(off, off);

  // Rolling off by the brightest channel keeps a lamp's hue; by each channel, it keeps snow white.
  float peak = max(light.r, max(light.g, light.b)) + 1e-5;
  vec4 both = vec4(light, peak);
  vec4 over = max(both - knee, 0.0);
  both -= over * over / (over + 1.0 - knee);
  light = mix(light * (both.a / peak), both.rgb, mix(0.9, 0.25, clamp(peak - 1.4, 0.0, 1.0)));

  // Half a step of noise hides the bands in the sky.
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  colour = vec4(pow(light, vec3(1.0 / 2.2)) + grain / 255.0, 1.0);
}
