#version 330 core
// Smears what focus.frag gives, the track and all. It all moves along one line at any one place, so
// what is near spreads over what is far from one row of taps.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform vec3 rush;  // See rushPast.

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 smear = size.y * (rush.z * (place - 0.5) * size / size.y - rush.xy) / size;
  vec4 own = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
  float jitter = 0.25 + 0.5 * mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0);
  vec4 level = vec4(own.rgb * own.rgb, 1.0) * 1e-3;
  vec4 nearer = vec4(0.0, 0.0, 0.0, 1e-6);
  for (int i = 0; i < 2 * TAPS; ++i) {
    // They crowd the middle, which is all that a slow thing reaches.
    float swept = (float(i) + jitter) / float(TAPS) - 1.0;
    float along = swept * (0.3 + 0.7 * abs(swept));
    vec4 tap = textureLod(source, place + 0.5 * along * smear, 0.0);
    float reach = max(max(tap.a, own.a), 0.01);
    float share = (0.15 + 0.7 * abs(swept)) / (float(TAPS) * reach) * clamp(3.0 - 2.5 * abs(along) / reach, 0.0, 1.0) * step(0.005, tap.a);
    vec4 light = share * vec4(tap.rgb * tap.rgb, 1.0);
    float near = clamp(4.0 - 4.4 * own.a / reach, 0.0, 1.0);
    nearer += near * light;
    level += (1.0 - near) * light;
  }
  colour = vec4(sqrt(mix(level.rgb / level.a, nearer.rgb / nearer.a, min(1.0, nearer.a))), 1.0);
}
