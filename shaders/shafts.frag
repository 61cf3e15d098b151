#version 330 core
// All the light that the air adds, at a quarter of the size: the glow, and the sun's shafts.
in vec2 place;
out vec4 colour;

uniform sampler2D source;  // The first step of blur.frag,
uniform sampler2D spread;  // and the sum of the others.
uniform float bloom;
uniform vec2 sunPlace;
uniform vec3 shafts;  // Their colour.
uniform vec3 veil;    // See Exposure.

void main() {
  const int taps = 12;
  vec2 size = vec2(textureSize(source, 0));
  vec2 toSun = sunPlace - place;
  float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
  // The bright sky round the sun shines through whatever stands between it and here.
  float open = 0.0;
  for (int i = 0; i < taps && shafts.r > 0.0; ++i) {
    vec2 at = place + toSun * (0.3 + 0.7 * (float(i) + jitter) / float(taps));
    open += smoothstep(0.66, 0.9, texelFetch(source, ivec2(clamp(at, 0.0, 0.999) * size), 0).a);
  }
  open /= float(taps);
  vec2 off = toSun * size / size.y;
  vec2 way = normalize(off + 1e-5);
  float rays = 0.8 + 0.2 * sin(11.0 * way.x + 5.0 * way.y) * cos(17.0 * way.y - 3.0 * way.x);
  vec3 glow = mix(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, textureLod(spread, place, 0.0).rgb, 0.8);
  colour = vec4(bloom * glow + veil * (rays * exp2(-2.2 * dot(off, off))) + shafts * (open * open * rays / (1.0 + 5.0 * dot(off, off))), 1.0);
}
